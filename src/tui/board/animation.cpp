#include "tui/board/animation.hpp"

#include <algorithm>
#include <stdexcept>

#include "millstack/support/overloaded.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;

/// A settled cascade stays for a moment, so that a late key meant for it doesn't reach the game.
constexpr Animation::Offset settling = 450ms;

Animation::Offset duration_of(const Event& happened) {
    return std::visit(
        Overloaded{[](const event::Placed&) { return 200ms; }, [](const event::StackFull&) { return 0ms; },
                   [](const event::Toppled&) { return 450ms; }, [](const event::Dealt&) { return 340ms; },
                   [](const event::Returned&) { return 560ms; }, [](const event::Slid&) { return 340ms; },
                   [](const event::MillClosed&) { return 450ms; }, [](const event::Taken&) { return 550ms; }},
        happened);
}

bool deals_a_piece(const Event& happened) {
    return std::holds_alternative<event::Dealt>(happened) ||
           std::holds_alternative<event::Returned>(happened);
}

/// Notes that an event has begun.
void begin(Moment& moment, const Event& happened) {
    if (const auto* full = std::get_if<event::StackFull>(&happened)) moment.waiting.push_back(full->at);
    if (const auto* mill = std::get_if<event::MillClosed>(&happened)) moment.mills.push_back(*mill);
    if (const auto* topple = std::get_if<event::Toppled>(&happened)) {
        moment.waiting.erase(std::ranges::find(moment.waiting, topple->at));
        moment.toppling = topple->at;
        ++moment.topple_number;
        moment.piece_number = 0;
    }
    if (deals_a_piece(happened)) ++moment.piece_number;
}

}  // namespace

bool is_cascade(const Events& events) {
    return std::ranges::any_of(events, deals_a_piece);
}

Animation::Animation(Tableau before, Events events) : before_(std::move(before)), events_(std::move(events)) {
    for (const Event& happened : events_) {
        if (deals_a_piece(happened)) stops_.push_back(length_);
        length_ += duration_of(happened);
    }
    if (is_cascade()) {
        stops_.push_back(length_);
        length_ += settling;
    }
}

Side Animation::mover() const {
    return std::visit(
        Overloaded{[](const event::Placed& placed) { return placed.owner; },
                   [](const event::Slid& slid) { return slid.owner; },
                   [](const event::Taken& taken) { return opponent(taken.owner); },
                   [](const auto&) -> Side { throw std::logic_error("no move begins like that"); }},
        events_.front());
}

Moment Animation::at(Offset offset) const {
    Moment moment{before_};
    for (const Event& happened : events_) {
        begin(moment, happened);
        const Offset duration = duration_of(happened);
        if (offset < duration) {
            moment.event = happened;
            moment.progress = offset / duration;
            if (moment.in_flight()) moment.table.depart(happened);
            return moment;
        }
        moment.table.apply(happened);
        offset -= duration;
    }
    moment.toppling.reset();
    return moment;
}

Animation::Offset Animation::stop_after(Offset offset) const {
    const auto next = std::ranges::upper_bound(stops_, offset);
    return next == stops_.end() ? length_ : *next;
}

Animation::Offset Animation::stop_before(Offset offset) const {
    const auto next = std::ranges::lower_bound(stops_, offset);
    return next == stops_.begin() ? stops_.front() : *(next - 1);
}

}  // namespace millstack::tui

#include "tui/board/animation.hpp"

#include <algorithm>
#include <stdexcept>
#include "millstack/controller/referee/pacer.hpp"
#include "millstack/support/overloaded.hpp"

namespace millstack::tui {

std::optional<Deal> deal_of(const Event& happened) {
    if (const auto* piece = std::get_if<event::Dealt>(&happened))
        return Deal{piece->owner, piece->from, piece->direction, piece->to};
    if (const auto* piece = std::get_if<event::Returned>(&happened))
        return Deal{piece->owner, piece->from, piece->direction};
    return std::nullopt;
}

Chain chain_of(const Events& events) {
    Chain chain;
    for (const Event& happened : events) {
        if (const auto* topple = std::get_if<event::Toppled>(&happened)) chain.push_back({topple->at});
        if (const auto deal = deal_of(happened)) chain.back().deals.push_back(*deal);
    }
    return chain;
}

namespace {

/// Updates `moment` for the start of an event.
void begin(Moment& moment, const Event& happened, const Chain& chain) {
    if (const auto* full = std::get_if<event::StackFull>(&happened)) moment.waiting.push_back(full->at);
    if (const auto* mill = std::get_if<event::MillClosed>(&happened)) moment.mills.push_back(*mill);
    if (const auto* topple = std::get_if<event::Toppled>(&happened)) {
        moment.waiting.erase(std::ranges::find(moment.waiting, topple->at));
        moment.toppling = topple->at;
        moment.to_deal = chain[moment.topple_number++].deals;
    }
}

void complete(Moment& moment, const Event& happened) {
    moment.board.apply(happened);
    if (const auto deal = deal_of(happened)) {
        moment.just_dealt = deal;
        moment.to_deal.erase(moment.to_deal.begin());
        ++moment.deals_done;
    }
}

}  // namespace

double ease_in_out(double time) {
    const double part = std::clamp(time, 0.0, 1.0);
    return part * part * (3 - 2 * part);  // Smoothstep.
}

bool is_cascade(const Events& events) {
    return !chain_of(events).empty();
}

Animation::Animation(BoardState before, Events events)
    : before_(std::move(before)), events_(std::move(events)), chain_(chain_of(events_)) {
    for (const Event& happened : events_) {
        if (deal_of(happened)) piece_stops_.push_back(length_);
        length_ += controller::show_time(happened);
        if (std::holds_alternative<event::Toppled>(happened)) topple_stops_.push_back(length_);
    }
    if (is_cascade()) {
        piece_stops_.push_back(length_);
        topple_stops_.push_back(length_);
    }
    length_ = controller::show_time(events_);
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
        begin(moment, happened, chain_);
        const Offset duration = controller::show_time(happened);
        if (offset < duration) {
            moment.event = happened;
            moment.progress = offset / duration;
            if (moment.under_way()) moment.board.depart(happened);
            return moment;
        }
        complete(moment, happened);
        offset -= duration;
    }
    moment.toppling.reset();
    return moment;
}

Animation::Offset Animation::stop_after(Offset offset, Stride stride) const {
    const auto next = std::ranges::upper_bound(stops(stride), offset);
    return next == stops(stride).end() ? length_ : *next;
}

Animation::Offset Animation::stop_before(Offset offset, Stride stride) const {
    const auto next = std::ranges::lower_bound(stops(stride), offset);
    return next == stops(stride).begin() ? *next : *(next - 1);
}

}  // namespace millstack::tui

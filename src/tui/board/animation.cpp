#include "tui/board/animation.hpp"

#include <algorithm>
#include <cmath>
#include <span>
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

bool is_cascade(const Events& events) {
    return !chain_of(events).empty();
}

double ease_in_out(double time) {
    const double part = std::clamp(time, 0.0, 1.0);
    return part * part * (3 - 2 * part);  // Smoothstep.
}

namespace {

using namespace std::chrono_literals;

// The times of a flowing cascade's first topple.
constexpr auto tremble_time = 480ms;
constexpr auto time_between_pieces = 290ms;
constexpr auto flight_time = 600ms;
constexpr auto flight_home_time = 760ms;

/// The factor for those times in the topple with this index: 1, 0.78, 0.62 and so on, towards 0.3.
double quickening(int topple) {
    return 0.3 + 0.7 * std::pow(0.68, topple);
}

Animation::Offset duration_of(const Event& happened, Tempo tempo, int topple) {
    if (tempo == Tempo::Flowing) {
        if (std::holds_alternative<event::Toppled>(happened)) return tremble_time * quickening(topple);
        if (const auto deal = deal_of(happened))
            return (deal->to ? flight_time : flight_home_time) * quickening(topple);
    }
    return controller::show_time(happened);
}

/// The deal with this number, if it belongs to one of the first `topples` topples.
std::optional<Deal> deal_numbered(const Chain& chain, int topples, int number) {
    for (const Topple& topple : std::span(chain).first(topples)) {
        if (number < std::ssize(topple.deals)) return topple.deals[number];
        number -= static_cast<int>(topple.deals.size());
    }
    return std::nullopt;
}

void complete(Moment& moment, const Event& happened) {
    moment.board.arrive(happened);
    if (const auto deal = deal_of(happened)) {
        ++moment.deals_landed;
        if (!deal->to) ++moment.returned[deal->owner];
    }
}

}  // namespace

Animation::Animation(BoardState before, Events events, Tempo tempo, int first_piece)
    : before_(std::move(before)), events_(std::move(events)), chain_(chain_of(events_)) {
    spans_.resize(first_event_of(first_piece));  // Earlier events take no time.
    std::optional<Offset> next_launch;           // When the next piece of this topple may leave.
    int topple = -1;
    for (std::size_t index = 0; index < events_.size(); ++index) {
        const Event& happened = events_[index];
        if (std::holds_alternative<event::Toppled>(happened)) {
            ++topple;
            next_launch.reset();
        }
        if (index < spans_.size()) continue;

        const bool overlaps = tempo == Tempo::Flowing && deal_of(happened);
        const Offset start = overlaps ? next_launch.value_or(length_) : length_;
        if (overlaps) next_launch = start + time_between_pieces * quickening(topple);
        length_ = start + duration_of(happened, tempo, topple);
        spans_.push_back({start, length_});
    }
    if (!chain_.empty()) length_ += controller::settling_time;
}

Side Animation::mover() const {
    return std::visit(
        Overloaded{[](const event::Placed& placed) { return placed.owner; },
                   [](const event::Slid& slid) { return slid.owner; },
                   [](const event::Taken& taken) { return opponent(taken.owner); },
                   [](const auto&) -> Side { throw std::logic_error("no move begins like that"); }},
        events_.front());
}

std::size_t Animation::first_event_of(int piece) const {
    if (piece == 0) return 0;
    for (std::size_t index = 0; index < events_.size(); ++index) {
        if (deal_of(events_[index]) && --piece == 0) return index;
    }
    return events_.size();
}

Animation::Offset Animation::offset_of(int piece) const {
    const std::size_t index = first_event_of(piece);
    return index < spans_.size() ? spans_[index].start : spans_.back().end;
}

void Animation::begin(Moment& moment, const Event& happened) const {
    moment.board.depart(happened);
    if (const auto* full = std::get_if<event::StackFull>(&happened)) moment.waiting.push_back(full->at);
    if (const auto* mill = std::get_if<event::MillClosed>(&happened)) moment.mills.push_back(*mill);
    if (const auto* topple = std::get_if<event::Toppled>(&happened)) {
        std::erase(moment.waiting, topple->at);
        const bool is_last = ++moment.topples_begun == std::ssize(chain_);
        moment.falls_next = is_last ? std::nullopt : std::optional(chain_[moment.topples_begun].square);
    }
}

Moment Animation::at(Offset offset) const {
    Moment moment{.board = before_, .elapsed = offset};
    for (std::size_t index = 0; index < events_.size(); ++index) {
        const Event& happened = events_[index];
        const auto [start, end] = spans_[index];
        if (offset <= start && offset < end) continue;
        begin(moment, happened);
        if (offset >= end) {
            complete(moment, happened);
        } else {
            const auto deal = deal_of(happened);
            const int level = deal ? moment.board.at(deal->from).height() : 0;
            moment.motions.push_back({happened, (offset - start) / (end - start), level});
        }
    }
    moment.deal = deal_numbered(chain_, moment.topples_begun, moment.deals_landed);
    return moment;
}

}  // namespace millstack::tui

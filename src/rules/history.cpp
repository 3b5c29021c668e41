#include "millstack/rules/history.hpp"

namespace millstack {

History::History(const Position& start, bool draws, int quiet_turns)
    : draws_(draws), positions_{start}, quiet_turns_{quiet_turns}, occurrences_{{start.key(), 1}} {}

int History::occurrences() const {
    return occurrences_.at(position().key());
}

std::optional<Outcome> History::outcome() const {
    if (const auto win = position().outcome()) return win;
    if (!draws_) return std::nullopt;
    if (occurrences() >= occurrences_for_draw) return Outcome{std::nullopt, Ending::Repetition};
    if (quiet_turns() >= quiet_turns_for_draw) return Outcome{std::nullopt, Ending::NoProgress};
    return std::nullopt;
}

void History::push(const Move& move) {
    const bool quiet = move.from && !move.take;
    quiet_turns_.push_back(quiet ? quiet_turns() + 1 : 0);
    positions_.push_back(position().after(move));
    moves_.push_back(move);
    ++occurrences_[position().key()];
}

void History::pop() {
    if (--occurrences_[position().key()] == 0) occurrences_.erase(position().key());
    quiet_turns_.pop_back();
    positions_.pop_back();
    moves_.pop_back();
}

History History::prefix(int length) const {
    History shorter(start(), draws_, quiet_turns_at_start());
    for (const Move& move : moves().first(length)) shorter.push(move);
    return shorter;
}

std::optional<History> History::with_draws(bool draws) const {
    History other(start(), draws, quiet_turns_at_start());
    for (const Move& move : moves_) {
        if (other.outcome()) return std::nullopt;
        other.push(move);
    }
    return other;
}

bool draws_by_default(const Position& start, bool computer_plays) {
    return computer_plays || start.variant_facts().draws_by_custom;
}

}  // namespace millstack

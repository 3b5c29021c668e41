#pragma once

#include <algorithm>

#include "millstack/records/record.hpp"

namespace millstack::test {

inline bool same_game(const History& one, const History& other) {
    return one.start() == other.start() && one.draws() == other.draws() &&
           one.quiet_turns_at_start() == other.quiet_turns_at_start() &&
           std::ranges::equal(one.moves(), other.moves());
}

inline bool same_record(const records::Record& one, const records::Record& other) {
    return same_game(one.history, other.history) && one.players == other.players &&
           one.declared == other.declared && one.seed == other.seed &&
           one.time_control == other.time_control && one.time_left == other.time_left &&
           one.capture_due == other.capture_due && one.other_tags == other.other_tags &&
           one.assistance == other.assistance && one.first_result == other.first_result;
}

}  // namespace millstack::test

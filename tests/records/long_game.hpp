#pragma once

#include <vector>

#include "millstack/rules/history.hpp"
#include "millstack/support/random.hpp"

namespace millstack::test {

/// A game without draws in which both sides move at random, but neither captures nor wins.
inline History long_game(const Position& start, int length) {
    Random random(1);
    History history(start, false);
    while (history.length() < length) {
        const Move move = random.pick(history.position().moves());
        if (!move.take && !history.position().after(move).outcome()) {
            history.push(move);
        } else if (history.length() > 0 && random.below(4) == 0) {
            history.pop();  // There may be no other way out of this position.
        }
    }
    return history;
}

}  // namespace millstack::test

#pragma once

#include <algorithm>
#include <array>

#include "engine/search/node.hpp"

namespace millstack::engine {

inline constexpr int deepest_ply = 120;

/// The killer and history heuristics: a move that caused cutoffs elsewhere in the tree is tried early.
class MoveHistory {
public:
    /// To be added to a move's priority. It is never enough to outrank a forcing move.
    int bonus(int ply, MoveCode code) const {
        return scores_[ply % 2][code % history_slots] + (code == killers_[ply] ? forcing / 2 : 0);
    }

    void reward(int ply, MoveCode code, int depth) {
        killers_[ply] = code;
        change(ply, code, depth, 1);
    }

    /// For a move that was tried before the one that caused the cutoff.
    void penalise(int ply, MoveCode code, int depth) { change(ply, code, depth, -1); }

private:
    /// The step shrinks as the score nears its limit ("history gravity").
    void change(int ply, MoveCode code, int depth, int sign) {
        constexpr int limit = forcing / 4;
        const int step = std::min(8 * depth * depth, limit / 4);
        std::int16_t& score = scores_[ply % 2][code % history_slots];
        score = static_cast<std::int16_t>(score + sign * step - score * step / limit);
    }

    std::array<MoveCode, deepest_ply> killers_{};
    std::array<std::array<std::int16_t, history_slots>, 2> scores_{};
};

}  // namespace millstack::engine

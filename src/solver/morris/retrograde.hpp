#pragma once

#include <deque>
#include <functional>
#include <stop_token>

#include "engine/avx2.hpp"
#include "engine/morris/stage.hpp"
#include "solver/morris/workbench.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Solves Morris backwards from the end, one stage at a time, for positions with at most `pieces` a side.
///
/// It asks only whether one side, the attacker, can force a win. wins() has the answer with the attacker to
/// move, and losses() with the defender to move. A position that neither side can win is a draw.
class Retrograde {
public:
    using Tell = std::function<void(double done)>;

    static std::uint64_t bytes_needed(int pieces);

    Retrograde(morris::Rules rules, int pieces, std::stop_token stop = {}, bool wide = has_avx2());

    /// Solves the positions in which all pieces are placed and the attacker has `attackers`. Call it for 3
    /// first, then 4 and so on. `swept` is called after each sweep. Returns false after a stop request.
    bool solve_sliding(int attackers, const Tell& tell = {}, const std::function<void()>& swept = {});

    /// Once the sliding phase is solved, replaces both tables with those of one ply earlier in the placing
    /// phase. Returns false after a stop request.
    bool step_back(const Tell& tell = {});

    morris::Rules rules() const { return rules_; }
    int pieces() const { return pieces_; }
    Stage stage() const { return stage_; }
    const Plane& wins() const { return planes_[stage_.in_hand % 2]; }
    const Plane& losses() const { return planes_[1 - stage_.in_hand % 2]; }

private:
    bool place_attackers(int attackers, const Tell& tell);
    bool place_defenders(int attackers, const Tell& tell);

    morris::Rules rules_;
    int pieces_;
    std::stop_token stop_;
    Stage stage_;

    /// Each table follows one attacker back through the plies, so wins and losses swap places at each stage.
    std::array<Plane, 2> planes_;
    std::deque<Workbench> benches_;
};

}  // namespace millstack::solver

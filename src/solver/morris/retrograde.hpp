#pragma once

#include <deque>
#include <functional>
#include <stop_token>

#include "millstack/engine/hardware.hpp"
#include "millstack/rules/morris/indexing.hpp"
#include "millstack/solver/morris.hpp"
#include "solver/morris/move_generator.hpp"
#include "solver/resources.hpp"

namespace millstack::solver {

/// Solves Morris backwards from the end, one stage at a time, for positions with at most `pieces` a side.
///
/// It asks only whether one side, the attacker, can force a win. wins() has the answer with the attacker to
/// move, and losses() with the defender to move. A position that neither side can win is a draw.
class MorrisRetrograde {
public:
    static std::uint64_t bytes_needed(int pieces);

    MorrisRetrograde(const morris::Rules& rules, int pieces, std::stop_token stop = {},
                     bool use_avx2 = engine::has_avx2());

    /// Solves the positions in which all pieces are placed and the attacker has `attackers`. Call it for 3
    /// first, then 4 and so on. `swept` is called after each sweep. Returns false after a stop request.
    bool solve_sliding(int attackers, const ProgressCallback& progress = {},
                       const std::function<void()>& swept = {});

    /// Once the sliding phase is solved, replaces both tables with those of one ply earlier in the placing
    /// phase. Returns false after a stop request.
    bool step_back(const ProgressCallback& progress = {});

    const morris::Rules& rules() const { return rules_; }
    int pieces() const { return pieces_; }
    morris::Stage stage() const { return stage_; }
    const BitTable& wins() const { return tables_[stage_.in_hand % 2]; }
    const BitTable& losses() const { return tables_[1 - stage_.in_hand % 2]; }

private:
    bool place_attackers(int attackers, const ProgressCallback& progress);
    bool place_defenders(int attackers, const ProgressCallback& progress);

    const morris::Rules& rules_;
    int pieces_;
    std::stop_token stop_;
    morris::Stage stage_;

    /// Each table follows one attacker back through the plies, so wins and losses swap places at each stage.
    std::array<BitTable, 2> tables_;
    std::deque<MoveGenerator> generators_;
};

/// Counts the wins and losses of each ending. The solver must have just finished the sliding phase.
std::vector<EndingCount> count_endings(const MorrisRetrograde& solver, const std::stop_token& stop = {});

}  // namespace millstack::solver

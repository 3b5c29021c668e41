#pragma once

#include <limits>

#include "engine/search/budget.hpp"
#include "engine/search/draw_rules.hpp"
#include "engine/search/transposition_table.hpp"

namespace millstack::engine {

/// A mate search: it decides exactly whether there is a forced win within a given number of plies, with no
/// estimates and no unsafe pruning. It ignores repetitions within a line, because the quickest win has none.
template <SearchNode Node>
class Prover {
public:
    Prover(NodeCounter& counter, const DrawRules& draws, std::uint64_t expected_nodes)
        : counter_(counter), draws_(draws), table_(expected_nodes) {}

    /// Allows `nodes` more nodes. After it gives up, its answers are meaningless.
    void allow(std::uint64_t nodes) { last_node_ = counter_.visited() + nodes; }
    bool gave_up() const { return counter_.exhausted() || counter_.visited() >= last_node_; }

    /// For an odd number of plies, whether the side to move can force a win within them. For an even number,
    /// whether it can be forced to lose within them.
    bool decided_within(const Node& node, int plies) {
        const bool attacking = plies % 2 == 1;
        if (gave_up() || !counter_.visit()) return false;
        if (node.lost()) return !attacking;
        if (plies < (attacking ? node.soonest_win() : node.soonest_loss()) || draws_.ends_at(node))
            return false;

        // Near the limit on quiet turns, the answer depends on the path to the node, so it is not cached.
        const bool shared = plies > 1 && !draws_.reaches_limit(node, plies);
        const std::uint64_t key = attacking ? node.key() : ~node.key();
        const auto known = shared ? table_.find(key) : std::nullopt;
        if (known && known->bound == Bound::Lower && known->depth <= plies) return true;
        if (known && known->bound == Bound::Upper && known->depth >= plies) return false;

        // The attacker looks for one move that works, and the defender for one that does not.
        auto moves = node.moves();
        for (Candidate& move : moves) {
            if (plies > 3) move.priority = priority_of(node.after(move.code));
            if (move.code == (known ? known->best : killers_[plies % killers_.size()]))
                move.priority = infinite;
        }
        MoveCode found = no_code;
        for (int index = 0; index < moves.size() && found == no_code; ++index) {
            const MoveCode code = moves.pick(index).code;
            if (decided_within(node.after(code), plies - 1) == attacking) found = code;
        }
        if (gave_up()) return false;

        if (found != no_code) killers_[plies % killers_.size()] = found;
        const bool decided = (found != no_code) == attacking;
        if (shared) {
            table_.store(key,
                         {0, found, static_cast<std::int16_t>(plies), decided ? Bound::Lower : Bound::Upper});
        }
        return decided;
    }

    /// The true length of a game that is known to be decided within `plies`.
    int length(const Node& node, int plies) {
        int shortest = plies % 2;
        while (shortest < plies && !decided_within(node, shortest)) shortest += 2;
        return shortest;
    }

private:
    static std::int16_t priority_of(const Node& next) {
        return static_cast<std::int16_t>(next.lost() ? won : -next.evaluate(Evaluator::Features));
    }

    NodeCounter& counter_;
    const DrawRules& draws_;
    TranspositionTable table_;
    std::array<MoveCode, 64> killers_{};
    std::uint64_t last_node_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace millstack::engine

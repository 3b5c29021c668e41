#pragma once

#include <limits>

#include "engine/budget.hpp"
#include "engine/draws.hpp"
#include "engine/table.hpp"

namespace millstack::engine {

/// Answers "is there a forced win within so many plies?" exactly: it estimates nothing and skips nothing.
/// It need not look for repetitions within a line, because a quickest win has none.
template <SearchNode Node>
class Prover {
public:
    Prover(Meter& meter, const Draws& draws, std::uint64_t expected_nodes)
        : meter_(meter), draws_(draws), table_(expected_nodes) {}

    /// Allows so many more nodes. Once it has given up, its answers mean nothing.
    void allow(std::uint64_t nodes) { last_node_ = meter_.visited() + nodes; }
    bool gave_up() const { return meter_.exhausted() || meter_.visited() >= last_node_; }

    /// Whether the game ends within `plies`, whatever the loser does. If that is an odd number the question
    /// is whether the side to move wins, and if even whether it loses.
    bool decided_within(const Node& node, int plies) {
        const bool attacking = plies % 2 == 1;
        if (gave_up() || !meter_.visit()) return false;
        if (node.lost()) return !attacking;
        if (plies < (attacking ? node.soonest_win() : node.soonest_loss()) || draws_.ends_at(node))
            return false;

        // Near the limit on quiet turns, the answer belongs to this line alone.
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
        Code found = no_code;
        for (int index = 0; index < moves.size() && found == no_code; ++index) {
            const Code code = moves.pick(index).code;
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
        return static_cast<std::int16_t>(next.lost() ? won : -next.evaluate(Insight::Features));
    }

    Meter& meter_;
    const Draws& draws_;
    Table table_;
    std::array<Code, 64> killers_{};
    std::uint64_t last_node_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace millstack::engine

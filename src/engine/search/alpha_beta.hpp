#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engine/search/budget.hpp"
#include "engine/search/draw_rules.hpp"
#include "engine/search/estimator.hpp"
#include "engine/search/move_history.hpp"
#include "engine/search/transposition_table.hpp"

namespace millstack::engine {

/// One thread's principal variation search below the root.
///
/// It prunes and reduces, but it returns a loss only when every move has been shown to lose. So a win or a
/// loss is always real, though a quicker one may exist.
///
/// A network is so accurate that it also guides the search. It orders the moves, and decides how deeply each
/// is searched. It needs no quiescence search, and its estimates are blended into the searched values.
template <SearchNode Node>
class AlphaBeta {
public:
    AlphaBeta(TranspositionTable& table, NodeCounter& counter, const DrawRules& draws, Evaluator evaluator)
        : table_(table), counter_(counter), draws_(draws), estimator_(evaluator) {}

    /// Fail-soft: the value may lie outside the window. It is meaningless once the budget has run out.
    Value search(const Node& node, int depth, int ply, Value alpha, Value beta) {
        if (depth <= 0 || ply >= deepest_ply) return quiesce(node, ply, alpha, beta);
        if (depth >= table_depth) table_.prefetch(node.key());
        if (const auto end = arrive(node, ply)) return *end;
        // Mate distance pruning.
        if (const Value most = win_in(ply + node.soonest_win()); most <= alpha) return most;
        if (const Value least = loss_in(ply + node.soonest_loss()); least >= beta) return least;

        const bool null_window = beta - alpha == 1;
        const Futility futility = is_guided() ? guided_futility : plain_futility;
        if (null_window && depth <= futility.depth && !is_proven(beta)) {
            const Value least = estimator_.of(node) - futility.margin * depth;
            if (least >= beta) return least;
        }

        const auto known = depth >= table_depth ? table_.find(node.key()) : std::nullopt;
        if (known && null_window) {
            const Value value = delayed(known->value, ply);
            const bool proof = is_proven(value) && known->decides(value, -largest_estimate, largest_estimate);
            const bool in_time = !is_proven(value) || !draws_.reaches_limit(node, plies_of(known->value) - 1);
            if ((known->depth >= depth || proof) && in_time && known->decides(value, alpha, beta))
                return value;
        }

        const Blend blend(is_guided() ? std::optional(estimator_.of(node)) : std::nullopt);
        const Value low = blend.inverse(alpha);
        const Value high = null_window ? low + 1 : std::max(blend.inverse(beta), low + 1);
        const auto [found, best] = search_moves(node, known ? known->best : no_code, depth, ply, low, high);
        if (counter_.exhausted()) return draw_value;

        // Rounding must not carry the value across an edge of the window.
        const Bound bound = found >= high ? Bound::Lower : found > low ? Bound::Exact : Bound::Upper;
        Value value = blend.of(found);
        if (bound == Bound::Lower) value = std::max(value, beta);
        if (bound == Bound::Upper) value = std::min(value, alpha);
        if (depth >= table_depth) {
            table_.store(node.key(), {static_cast<std::int16_t>(delayed(value, -ply)), best,
                                      static_cast<std::int16_t>(depth), bound});
        }
        return value;
    }

private:
    /// Minimax favours the leaves that the network overrates. Its errors higher up are different ones, so
    /// each position's value is pulled a little towards its own estimate. A proof is left as it is.
    class Blend {
    public:
        explicit Blend(std::optional<Value> estimate) : estimate_(estimate) {}

        Value of(Value searched) const {
            return !estimate_ || is_proven(searched) ? searched : searched + (*estimate_ - searched) / parts;
        }

        /// The searched value that would give this one.
        Value inverse(Value blended) const {
            if (!estimate_ || is_proven(blended)) return blended;
            return std::clamp(blended + (blended - *estimate_) / (parts - 1), -largest_estimate,
                              largest_estimate);
        }

    private:
        static constexpr int parts = 10;
        std::optional<Value> estimate_;
    };

    struct Choice {
        Value value;
        MoveCode move;
    };

    bool is_guided() const { return estimator_.uses_network(); }

    /// Reverse futility pruning: up to this depth, a position is not searched if its estimate beats beta by
    /// the margin for each remaining ply.
    struct Futility {
        int depth;
        Value margin;
    };
    static constexpr Futility plain_futility{3, 50};
    static constexpr Futility guided_futility{5, 35};

    /// Below this depth, searching again is quicker than a cache miss in the transposition table.
    static constexpr int table_depth = 2;

    /// Counts the node. Returns its value if the game or the budget ends there.
    std::optional<Value> arrive(const Node& node, int ply) {
        if (!counter_.visit()) return draw_value;
        if (node.lost()) return loss_in(ply);
        if (draws_.ends_at(node)) return draw_value;
        // The first repetition within a line counts as a draw: if repeating is best once, it is best every
        // time.
        line_[ply] = node.key();
        for (int back = 4; back <= std::min(ply - 1, node.reversible_turns()); back += 2) {
            if (line_[ply - back] == line_[ply]) return draw_value;
        }
        return std::nullopt;
    }

    /// Quiescence search: only captures are searched, and the mover may stand pat on the static estimate.
    Value quiesce(const Node& node, int ply, Value alpha, Value beta) {
        if (const auto end = arrive(node, ply)) return *end;
        Value best = estimator_.of(node);
        if (best >= beta || ply >= deepest_ply || is_guided()) return best;
        auto captures = node.captures();
        for (int index = 0; index < captures.size() && best < beta; ++index) {
            const Node next = node.after(captures.pick(index).code);
            best = std::max(best, -quiesce(next, ply + 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    /// `first` is the move to try first, or no_code.
    Choice search_moves(const Node& node, MoveCode first, int depth, int ply, Value alpha, Value beta) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            const int priority = move.priority + history_.bonus(ply, move.code);
            move.priority = static_cast<std::int16_t>(move.code == first ? infinite + forcing / 4 : priority);
        }
        const bool ranks_by_estimate = is_guided() && depth > 1;
        Value top_estimate = 0;

        Choice best{-infinite, first};
        for (int index = 0; index < moves.size(); ++index) {
            // The first move often causes a cutoff, which saves estimating the others.
            if (ranks_by_estimate && index == (first == no_code ? 0 : 1))
                top_estimate = rank_by_estimate(node, moves);
            const Candidate move = moves.pick(index);
            const Node next = node.after(move.code);
            const Value floor = std::max(alpha, best.value);
            const int deeper = moves.size() == 1 ? depth : depth - 1;
            Value value = infinite;
            if (index > 0) {
                const int less = ranks_by_estimate
                                     ? guided_reduction(depth, index, top_estimate - move.priority)
                                     : reduction(depth, index, move);
                if (less > 0) value = -search(next, deeper - less, ply + 1, -floor - 1, -floor);
                if (value > floor) value = -search(next, deeper, ply + 1, -floor - 1, -floor);
            }
            if (index == 0 || (value > floor && value < beta))
                value = -search(next, deeper, ply + 1, -beta, -floor);
            if (counter_.exhausted()) break;

            if (value > floor) best.move = move.code;
            best.value = std::max(best.value, value);
            if (best.value < beta) continue;
            history_.reward(ply, move.code, depth);
            for (int failed = 0; failed < index; ++failed)
                history_.penalise(ply, moves.begin()[failed].code, depth);
            break;
        }
        return best;
    }

    /// Sets each move's priority to its estimate, and returns the highest.
    Value rank_by_estimate(const Node& node, typename Node::Moves& moves) {
        Value top = -infinite;
        for (Candidate& move : moves) {
            const Node next = node.after(move.code);
            move.priority = static_cast<std::int16_t>(next.lost() ? won : -estimator_.of(next));
            top = std::max<Value>(top, move.priority);
        }
        return top;
    }

    /// Grows with the logarithms of the depth and of the move's place in the order.
    static int lateness(int depth, int index) {
        const auto log = [](int number) {
            return static_cast<int>(std::bit_width(static_cast<unsigned>(number)));
        };
        return depth < 3 ? 0 : log(depth) * log(index);
    }

    /// Late move reductions: moves that are ordered late are seldom best, so they first get less depth.
    static int reduction(int depth, int index, const Candidate& move) {
        return move.priority < forcing * 3 / 4 ? std::min(depth - 2, lateness(depth, index) * 3 / 8) : 0;
    }

    /// The same for a move whose estimate is `behind` that of the best-looking move.
    static int guided_reduction(int depth, int index, Value behind) {
        constexpr Value behind_per_ply = 60;
        constexpr int most_plies = 4;
        return std::min(depth - 1,
                        std::min(behind / behind_per_ply, most_plies) + lateness(depth, index) * 3 / 8);
    }

    TranspositionTable& table_;
    NodeCounter& counter_;
    const DrawRules& draws_;
    Estimator estimator_;
    MoveHistory history_;
    std::array<std::uint64_t, deepest_ply + 1> line_{};
};

}  // namespace millstack::engine

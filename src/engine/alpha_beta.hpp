#pragma once

#include <array>

#include "engine/budget.hpp"
#include "engine/draws.hpp"
#include "engine/table.hpp"

namespace millstack::engine {

inline constexpr int deepest_ply = 120;

/// One thread's principal variation search below the root.
///
/// It prunes and reduces, but it returns a loss only when every move has been shown to lose. So a win or a
/// loss is always real, though a quicker one may exist.
template <SearchNode Node>
class AlphaBeta {
public:
    AlphaBeta(Table& table, Meter& meter, const Draws& draws, Insight insight)
        : table_(table), meter_(meter), draws_(draws), insight_(insight) {}

    /// Fail-soft: the value may lie outside the window. It is meaningless once the budget has run out.
    Value search(const Node& node, int depth, int ply, Value alpha, Value beta) {
        if (depth <= 0 || ply >= deepest_ply) return quiesce(node, ply, alpha, beta);
        if (depth >= table_depth) table_.prefetch(node.key());
        if (const auto end = arrive(node, ply)) return *end;
        // Mate distance pruning.
        if (const Value most = win_in(ply + node.soonest_win()); most <= alpha) return most;
        if (const Value least = loss_in(ply + node.soonest_loss()); least >= beta) return least;

        const bool null_window = beta - alpha == 1;
        if (null_window && depth <= futility_depth && !is_proven(beta)) {
            const Value least = estimate(node) - futility_margin * depth;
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
        return search_moves(node, known ? known->best : no_code, depth, ply, alpha, beta);
    }

    /// The static evaluation. It shrinks as the draw by quiet turns comes nearer, which pushes the side that
    /// is ahead to make progress.
    Value estimate(const Node& node) const {
        const Value value = node.evaluate(insight_);
        return value * (256 - std::min(node.quiet_turns(), History::quiet_turns_for_draw)) / 256;
    }

private:
    /// Reverse futility pruning: up to this depth, a position is not searched if its estimate beats beta by
    /// the margin for each remaining ply.
    static constexpr int futility_depth = 3;
    static constexpr Value futility_margin = 50;

    /// Below this depth, searching again is quicker than a cache miss in the transposition table.
    static constexpr int table_depth = 2;

    /// Counts the node. Returns its value if the game or the budget ends there.
    std::optional<Value> arrive(const Node& node, int ply) {
        if (!meter_.visit()) return draw_value;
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
        Value best = estimate(node);
        if (best >= beta || ply >= deepest_ply) return best;
        auto captures = node.captures();
        for (int index = 0; index < captures.size() && best < beta; ++index) {
            const Node next = node.after(captures.pick(index).code);
            best = std::max(best, -quiesce(next, ply + 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    Value search_moves(const Node& node, Code first, int depth, int ply, Value alpha, Value beta) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            int priority = move.priority + history_score(ply, move.code);
            if (move.code == killers_[ply]) priority += forcing / 2;
            move.priority = static_cast<std::int16_t>(move.code == first ? infinite + forcing / 4 : priority);
        }

        Value best = -infinite;
        Code best_code = first;
        for (int index = 0; index < moves.size(); ++index) {
            const Candidate move = moves.pick(index);
            const Node next = node.after(move.code);
            const Value floor = std::max(alpha, best);
            const int deeper = moves.size() == 1 ? depth : depth - 1;
            Value value = infinite;
            if (index > 0) {
                const int less = move.priority < forcing * 3 / 4 ? reduction(depth, index) : 0;
                if (less > 0) value = -search(next, deeper - less, ply + 1, -floor - 1, -floor);
                if (value > floor) value = -search(next, deeper, ply + 1, -floor - 1, -floor);
            }
            if (index == 0 || (value > floor && value < beta))
                value = -search(next, deeper, ply + 1, -beta, -floor);
            if (meter_.exhausted()) return draw_value;

            if (value > floor) best_code = move.code;
            best = std::max(best, value);
            if (best < beta) continue;
            killers_[ply] = move.code;
            update_history(ply, move.code, depth);
            for (int failed = 0; failed < index; ++failed)
                update_history(ply, moves.begin()[failed].code, -depth);
            break;
        }

        const Bound bound = best >= beta ? Bound::Lower : best > alpha ? Bound::Exact : Bound::Upper;
        if (depth >= table_depth)
            table_.store(node.key(), {static_cast<std::int16_t>(delayed(best, -ply)), best_code,
                                      static_cast<std::int16_t>(depth), bound});
        return best;
    }

    /// Late move reductions: moves that are ordered late are seldom best, so they first get less depth.
    static int reduction(int depth, int index) {
        if (depth < 3) return 0;
        const auto log = [](int number) {
            return static_cast<int>(std::bit_width(static_cast<unsigned>(number)));
        };
        return std::min(depth - 2, log(depth) * log(index) * 3 / 8);
    }

    /// The history heuristic: how often this side's move has caused a cutoff elsewhere in the tree.
    /// The score stays within a quarter of `forcing` either way, so it never outranks a forcing move.
    std::int16_t& history_score(int ply, Code code) { return history_scores_[ply % 2][code % history_slots]; }

    /// Rewards a cutoff, or with a negative depth penalises a move that was tried before it. The step shrinks
    /// as the score nears its limit ("history gravity").
    void update_history(int ply, Code code, int signed_depth) {
        constexpr int limit = forcing / 4;
        const int step = std::min(8 * signed_depth * signed_depth, limit / 4);
        std::int16_t& score = history_score(ply, code);
        score = static_cast<std::int16_t>(score + (signed_depth > 0 ? step : -step) - score * step / limit);
    }

    Table& table_;
    Meter& meter_;
    const Draws& draws_;
    Insight insight_;
    std::array<std::uint64_t, deepest_ply + 1> line_{};
    std::array<Code, deepest_ply> killers_{};
    std::array<std::array<std::int16_t, history_slots>, 2> history_scores_{};
};

}  // namespace millstack::engine

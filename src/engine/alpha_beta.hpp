#pragma once

#include <array>

#include "engine/budget.hpp"
#include "engine/draws.hpp"
#include "engine/table.hpp"

namespace millstack::engine {

inline constexpr int deepest_ply = 120;

/// One thread's principal variation search below the root.
///
/// It may search a move less deeply, or trust an estimate, but it returns a loss only when every move has
/// lost. So a win or a loss is always real, though a quicker one may exist.
template <SearchNode Node>
class AlphaBeta {
public:
    AlphaBeta(Table& table, Meter& meter, const Draws& draws, bool material_only)
        : table_(table), meter_(meter), draws_(draws), material_only_(material_only) {}

    /// Fails soft. The result means nothing once the meter is exhausted.
    Value search(const Node& node, int depth, int ply, Value alpha, Value beta) {
        if (depth <= 0 || ply >= deepest_ply) return settle(node, ply, alpha, beta);
        if (depth >= table_depth) table_.prefetch(node.key());
        if (const auto end = arrive(node, ply)) return *end;
        if (const Value most = win_in(ply + node.soonest_win()); most <= alpha) return most;
        if (const Value least = loss_in(ply + node.soonest_loss()); least >= beta) return least;

        const bool scouting = beta - alpha == 1;
        if (scouting && depth <= futile_depth && !is_proven(beta)) {
            const Value least = estimate(node) - futility_margin * depth;
            if (least >= beta) return least;
        }

        const auto known = depth >= table_depth ? table_.find(node.key()) : std::nullopt;
        if (known && scouting) {
            const Value value = delayed(known->value, ply);
            const bool proof = is_proven(value) && known->decides(value, -largest_estimate, largest_estimate);
            const bool in_time = !is_proven(value) || !draws_.reaches_limit(node, plies_of(known->value) - 1);
            if ((known->depth >= depth || proof) && in_time && known->decides(value, alpha, beta))
                return value;
        }
        return search_moves(node, known ? known->best : no_code, depth, ply, alpha, beta);
    }

    /// As a draw by quiet turns comes nearer an advantage is worth less, which urges the leader on.
    Value estimate(const Node& node) const {
        const Value value = material_only_ ? node.material() : node.evaluate();
        return value * (256 - std::min(node.quiet_turns(), History::quiet_turns_for_draw)) / 256;
    }

private:
    /// Up to this depth, a position is not searched if its estimate is good enough with the margin to spare
    /// for each ply.
    static constexpr int futile_depth = 3;
    static constexpr Value futility_margin = 50;

    /// Below this depth, searching again is quicker than waiting for the table's memory.
    static constexpr int table_depth = 2;

    /// Counts the node, and gives its value if the line ends there.
    std::optional<Value> arrive(const Node& node, int ply) {
        if (!meter_.visit()) return draw_value;
        if (node.lost()) return loss_in(ply);
        if (draws_.ends_at(node)) return draw_value;
        // If going round in a circle is best once, it is best for ever.
        line_[ply] = node.key();
        for (int back = 4; back <= std::min(ply - 1, node.reversible_turns()); back += 2) {
            if (line_[ply - back] == line_[ply]) return draw_value;
        }
        return std::nullopt;
    }

    /// Plays out the captures, unless the mover would rather stay.
    Value settle(const Node& node, int ply, Value alpha, Value beta) {
        if (const auto end = arrive(node, ply)) return *end;
        Value best = estimate(node);
        if (best >= beta || ply >= deepest_ply) return best;
        auto captures = node.captures();
        for (int index = 0; index < captures.size() && best < beta; ++index) {
            const Node next = node.after(captures.pick(index).code);
            best = std::max(best, -settle(next, ply + 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    Value search_moves(const Node& node, Code first, int depth, int ply, Value alpha, Value beta) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            int promise = move.promise + record(ply, move.code);
            if (move.code == killers_[ply]) promise += forcing / 2;
            move.promise = static_cast<std::int16_t>(move.code == first ? infinite + forcing / 4 : promise);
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
                const int less = move.promise < forcing * 3 / 4 ? reduction(depth, index) : 0;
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
            learn(ply, move.code, depth);
            for (int failed = 0; failed < index; ++failed) learn(ply, moves.begin()[failed].code, -depth);
            break;
        }

        const Bound bound = best >= beta ? Bound::Lower : best > alpha ? Bound::Exact : Bound::Upper;
        if (depth >= table_depth)
            table_.store(node.key(), {static_cast<std::int16_t>(delayed(best, -ply)), best_code,
                                      static_cast<std::int16_t>(depth), bound});
        return best;
    }

    /// Late moves are seldom best, so they are first tried with less depth.
    static int reduction(int depth, int index) {
        if (depth < 3) return 0;
        const auto log = [](int number) {
            return static_cast<int>(std::bit_width(static_cast<unsigned>(number)));
        };
        return std::min(depth - 2, log(depth) * log(index) * 3 / 8);
    }

    /// How well a move has done elsewhere in the tree, within a quarter of `forcing` either way.
    std::int16_t& record(int ply, Code code) { return records_[ply % 2][code % code_kinds]; }

    void learn(int ply, Code code, int signed_depth) {
        constexpr int limit = forcing / 4;
        const int step = std::min(8 * signed_depth * signed_depth, limit / 4);
        std::int16_t& score = record(ply, code);
        score = static_cast<std::int16_t>(score + (signed_depth > 0 ? step : -step) - score * step / limit);
    }

    Table& table_;
    Meter& meter_;
    const Draws& draws_;
    bool material_only_;
    std::array<std::uint64_t, deepest_ply + 1> line_{};
    std::array<Code, deepest_ply> killers_{};
    std::array<std::array<std::int16_t, code_kinds>, 2> records_{};
};

}  // namespace millstack::engine

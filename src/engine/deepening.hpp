#pragma once

#include <algorithm>
#include <vector>

#include "engine/alpha_beta.hpp"

namespace millstack::engine {

/// A move at the root, and what is known of it.
struct RootMove {
    Code code;
    Value bias = 0;       ///< Noise and bonuses, added to the value when moves are ranked.
    bool wanted = false;  ///< Whether its value is needed even when it is not the best.
    Value value = 0;      ///< Out of date unless the move is the best or wanted.
    bool exact = false;   ///< The value is final: an immediate draw, or a win or loss of known length.

    /// The part of the bias that is also reported in the score. See SearchOptions::static_percent.
    Value impression = 0;

    Value biased_value() const { return is_proven(value) ? value : value + bias; }
    Score score() const { return score_of(is_proven(value) ? value : value + impression, exact); }
};

/// One thread's iterative deepening.
template <SearchNode Node>
class Deepening {
public:
    Deepening(const Node& root, std::vector<RootMove> moves, const AlphaBeta<Node>& below, const Meter& meter)
        : root_(root), moves_(std::move(moves)), below_(below), meter_(meter) {}

    /// The best move is first, even after a search that was cut short.
    std::vector<RootMove>& moves() { return moves_; }

    /// Searches every move to `depth`. Returns false if the budget ran out first.
    bool deepen(int depth) {
        const Value before = moves_.front().value;
        for (auto move = moves_.begin(); move != moves_.end(); ++move) {
            const bool first = move == moves_.begin();
            if (!move->exact) {
                const bool needed = first || move->wanted || may_be_best(*move, depth);
                const Value value = needed ? aspiration_search(*move, depth) : move->value;
                if (meter_.exhausted()) {
                    prefer_unrefuted(move, before);
                    return false;
                }
                if (!needed) continue;
                // Keep a proven result, even if a deeper search no longer finds it.
                if (!is_proven(move->value) ||
                    (is_proven(value) && plies_of(value) < plies_of(move->value))) {
                    move->value = value;
                }
            }
            if (move->biased_value() > moves_.front().biased_value())
                std::rotate(moves_.begin(), move, move + 1);
        }
        return true;
    }

private:
    /// Handles a search that was cut short just after its best move was shown to lose. It puts first a move
    /// that is not yet known to lose, or else the one that loses slowest.
    void prefer_unrefuted(std::vector<RootMove>::iterator unsearched, Value at_most) {
        if (!is_loss(moves_.front().value)) return;
        auto move =
            std::find_if(unsearched, moves_.end(), [](const RootMove& rest) { return !is_loss(rest.value); });
        if (move == moves_.end()) move = std::ranges::max_element(moves_, {}, &RootMove::value);
        if (!move->exact) move->value = std::min(move->value, at_most);
        std::rotate(moves_.begin(), move, move + 1);
    }

    bool may_be_best(const RootMove& move, int depth) {
        const Value best = moves_.front().biased_value();
        if (is_proven(move.value) && move.value > best) return true;
        const Value bar = is_proven(best) ? best : best - move.bias;
        return -below_.search(root_.after(move.code), depth - 1, 1, -bar - 1, -bar) > bar;
    }

    /// Searches a narrow window around the last value, and widens it until the new one falls inside.
    Value aspiration_search(const RootMove& move, int depth) {
        Value margin = depth < 5 || is_proven(move.value) ? 2 * infinite : 16;
        Value alpha = std::max(move.value - margin, -infinite);
        Value beta = std::min(move.value + margin, infinite);
        while (true) {
            const Value value = -below_.search(root_.after(move.code), depth - 1, 1, -beta, -alpha);
            if (meter_.exhausted() || (alpha < value && value < beta)) return value;
            margin = is_proven(value) ? 2 * infinite : 2 * margin;
            if (value <= alpha) alpha = std::max(value - margin, -infinite);
            if (value >= beta) beta = std::min(value + margin, infinite);
        }
    }

    Node root_;
    std::vector<RootMove> moves_;
    AlphaBeta<Node> below_;
    const Meter& meter_;
};

}  // namespace millstack::engine

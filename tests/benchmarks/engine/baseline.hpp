#pragma once

#include <vector>

#include "engine/alpha_beta.hpp"
#include "millstack/support/random.hpp"

namespace millstack::benchmark {

/// The opponent that the engine is measured against: plain alpha-beta on material alone, deepened until its
/// time is up. It makes moves as fast as the engine does, and knows the draw rules.
template <engine::SearchNode Node>
class Baseline {
public:
    Baseline(engine::Budget& budget, const engine::Draws& draws) : meter_(budget), draws_(draws) {}

    /// Chooses at random among equally good moves.
    Move choose(const Node& root, int deepest, Random& random) {
        std::vector<engine::Code> moves;
        for (const engine::Candidate& move : root.moves()) {
            moves.push_back(move.code);
            std::swap(moves.back(), moves[random.below(static_cast<int>(moves.size()))]);
        }
        engine::Value best = 0;
        for (int depth = 1; depth <= deepest && !engine::is_proven(best) && !meter_.exhausted(); ++depth) {
            best = -engine::infinite;
            for (auto move = moves.begin(); move != moves.end(); ++move) {
                const engine::Value value =
                    -search(root.after(*move), depth - 1, 1, -engine::infinite, -best);
                if (meter_.exhausted() || value <= best) continue;
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        return Node::move_of(moves.front());
    }

private:
    engine::Value search(const Node& node, int depth, int ply, engine::Value alpha, engine::Value beta) {
        if (!meter_.visit()) return engine::draw_value;
        if (node.lost()) return engine::loss_in(ply);
        if (draws_.ends_at(node)) return engine::draw_value;
        if (depth == 0) return node.evaluate(engine::Insight::Material);
        for (const engine::Candidate& move : node.moves()) {
            alpha = std::max(alpha, -search(node.after(move.code), depth - 1, ply + 1, -beta, -alpha));
            if (alpha >= beta) break;
        }
        return alpha;
    }

    engine::Meter meter_;
    const engine::Draws& draws_;
};

}  // namespace millstack::benchmark

// The root of the search. IterativeDeepening searches it for one thread, and Search runs the threads and
// reports the result.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/search/alpha_beta.hpp"
#include "engine/search/options.hpp"
#include "engine/search/prover.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/thread_group.hpp"

namespace millstack::engine {

/// A move at the root, and what is known of it.
struct RootMove {
    MoveCode code;
    Value bias = 0;       ///< Noise and bonuses, added to the value when moves are ranked.
    bool wanted = false;  ///< Whether its value is needed even when it is not the best.
    Value value = 0;      ///< Out of date unless the move is the best or wanted.
    bool exact = false;   ///< The value is final: an immediate draw, or a win or loss of known length.
    int priority = 0;     ///< As the move generator gave it: highest for captures and blocks.

    Value biased_value() const { return is_proven(value) ? value : value + bias; }
    Score score() const { return score_of(value, exact); }
};

/// Moves with equal values keep their order.
inline void sort_best_first(std::span<RootMove> moves) {
    std::ranges::stable_sort(moves, std::greater(), &RootMove::biased_value);
}

/// One thread's iterative deepening.
template <SearchNode Node>
class IterativeDeepening {
public:
    IterativeDeepening(const Node& root, std::vector<RootMove> moves, AlphaBeta<Node> alpha_beta,
                       const NodeCounter& counter)
        : root_(root), moves_(std::move(moves)), alpha_beta_(std::move(alpha_beta)), counter_(counter) {}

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
                if (counter_.exhausted()) {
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
        return -alpha_beta_.search(root_.after(move.code), depth - 1, 1, -bar - 1, -bar) > bar;
    }

    /// Searches a narrow window around the last value, and widens it until the new one falls inside.
    Value aspiration_search(const RootMove& move, int depth) {
        Value margin = depth < 5 || is_proven(move.value) ? 2 * infinite : 16;
        Value alpha = std::max(move.value - margin, -infinite);
        Value beta = std::min(move.value + margin, infinite);
        while (true) {
            const Value value = -alpha_beta_.search(root_.after(move.code), depth - 1, 1, -beta, -alpha);
            if (counter_.exhausted() || (alpha < value && value < beta)) return value;
            margin = is_proven(value) ? 2 * infinite : 2 * margin;
            if (value <= alpha) alpha = std::max(value - margin, -infinite);
            if (value >= beta) beta = std::min(value + margin, infinite);
        }
    }

    Node root_;
    std::vector<RootMove> moves_;
    AlphaBeta<Node> alpha_beta_;
    const NodeCounter& counter_;
};

/// A complete search of one unfinished position. Helper threads search the same tree, and contribute by
/// filling the transposition table (Lazy SMP).
template <SearchNode Node>
class Search {
public:
    Search(const Node& root, DrawRules draws, const SearchOptions& options, const std::stop_token& stop)
        : root_(root),
          draws_(std::move(draws)),
          options_(options),
          budget_(options.limits, stop, options.clock),
          table_(expected_nodes(options.limits)) {
        if (!root.has_network()) options_.evaluator = std::min(options.evaluator, Evaluator::Features);
    }

    Analysis run() {
        const std::vector<RootMove> initial_moves = root_moves();
        ThreadGroup helpers([this] { budget_.close(); });
        for (int helper = 1; helper < options_.limits.threads; ++helper)
            helpers.start([this, &initial_moves, helper] { help(initial_moves, helper); });
        int depth = 0;
        std::vector<RootMove> moves = lead(initial_moves, depth);
        helpers.finish();
        return analysis_of(std::move(moves), depth);
    }

private:
    Analysis analysis_of(std::vector<RootMove> moves, int depth) const {
        Analysis analysis{.depth = depth};
        sort_best_first(std::span(moves).subspan(1));
        std::erase_if(moves, [best = moves.front().code](const RootMove& move) {
            return move.code != best && !move.wanted;
        });
        if (options_.noise == 0) sort_best_first(moves);
        for (const RootMove& move : moves) {
            analysis.moves.push_back({Node::move_of(move.code), move.score(), line_of(move, depth)});
        }
        analysis.nodes = budget_.spent();
        analysis.elapsed = budget_.elapsed();
        return analysis;
    }

    static std::uint64_t expected_nodes(const Limits& limits) {
        constexpr std::uint64_t plenty = 1 << 30;
        std::uint64_t nodes = std::min(limits.nodes.value_or(plenty), plenty);
        if (limits.depth)
            nodes = std::min(nodes, std::uint64_t{64} << std::clamp(*limits.depth * 3 / 2, 0, 30));
        if (limits.time)
            nodes = std::min(nodes, std::clamp<std::uint64_t>(limits.time->count(), 0, plenty) * 10'000);
        return nodes;
    }

    /// Every move with its static evaluation, so that there is an answer however soon the search stops.
    std::vector<RootMove> root_moves() const {
        Random random(options_.seed);
        std::vector<RootMove> moves;
        for (const Candidate& candidate : root_.moves()) {
            if (!options_.only_moves.empty() &&
                std::ranges::count(options_.only_moves, Node::move_of(candidate.code)) == 0)
                continue;
            const Node next = root_.after(candidate.code);
            RootMove move{
                .code = candidate.code,
                .bias = random.below(options_.noise + 1),
                .wanted = options_.limits.all_moves || options_.also_score == Node::move_of(candidate.code),
                .exact = next.lost() || draws_.ends_at(next),
                .priority = options_.evaluator == Evaluator::Network ? candidate.priority : 0};
            if (options_.bonus) move.bias += options_.bonus(Node::move_of(candidate.code));
            if (next.lost()) move.value = win_in(1);
            if (!move.exact) move.value = -next.evaluate(options_.evaluator);
            moves.push_back(move);
        }
        sort_best_first(moves);
        return moves;
    }

    int last_depth() const { return std::min(options_.limits.depth.value_or(deepest_ply), deepest_ply - 20); }

    void help(const std::vector<RootMove>& moves, int helper) {
        NodeCounter counter(budget_);
        IterativeDeepening<Node> deepening(root_, moves, {table_, counter, draws_, options_.evaluator},
                                           counter);
        // Helpers use alternate depths, so that they duplicate less work.
        for (int depth = 1 + helper % 2; depth <= last_depth() && deepening.deepen(depth);) depth += 2;
    }

    std::vector<RootMove> lead(const std::vector<RootMove>& initial_moves, int& depth) {
        NodeCounter counter(budget_);
        IterativeDeepening<Node> deepening(root_, initial_moves,
                                           {table_, counter, draws_, options_.evaluator}, counter);
        std::vector<RootMove>& moves = deepening.moves();
        std::optional<Prover<Node>> prover;
        while (depth < last_depth() && deepening.deepen(depth + 1)) {
            ++depth;
            if (std::ranges::any_of(moves, [](const RootMove& move) { return is_proven(move.value); })) {
                if (!prover)
                    prover.emplace(counter, draws_,
                                   std::min<std::uint64_t>(expected_nodes(options_.limits), 1 << 21));
                prover->allow(counter.visited() / 2 + 2000);
                if (find_lengths(*prover, moves)) break;
            }
            if (options_.progress) options_.progress(analysis_of(moves, depth));
        }
        return moves;
    }

    /// Uses the prover to turn "wins in at most N" into "wins in N". Returns true if no further search could
    /// change the answer.
    bool find_lengths(Prover<Node>& prover, std::vector<RootMove>& moves) const {
        const bool winning = is_win(moves.front().value);
        const bool losing = is_loss(moves.front().value);
        if (winning && !find_quickest_win(prover, moves)) return false;
        if (losing) {
            // Every other move loses at least as fast as the best move's bound. That bound may now shrink, so
            // any of them may turn out to be the longest defence.
            const Value bound = moves.front().value;
            for (RootMove& move : moves) move.value = std::min(move.value, bound);
        }
        bool complete = winning || losing;
        for (RootMove& move : moves) {
            if (move.wanted || losing) complete = find_length(prover, move) && complete;
        }
        if (losing) {
            // A network can't tell hopeless moves apart. Of those that last equally long, the natural one is
            // best.
            std::ranges::stable_sort(moves, std::greater(), [](const RootMove& move) {
                return std::pair(move.value, move.priority);
            });
        }
        return complete;
    }

    /// False if the move's value is still not final.
    bool find_length(Prover<Node>& prover, RootMove& move) const {
        if (move.exact || !is_proven(move.value)) return move.exact;
        const int plies = 1 + prover.length(root_.after(move.code), plies_of(move.value) - 1);
        if (prover.gave_up()) return false;
        move.value = is_win(move.value) ? win_in(plies) : loss_in(plies);
        move.exact = true;
        return true;
    }

    bool find_quickest_win(Prover<Node>& prover, std::vector<RootMove>& moves) const {
        for (int plies = 1; plies < plies_of(moves.front().value); plies += 2) {
            const auto quicker = std::ranges::find_if(moves, [&](const RootMove& move) {
                return prover.decided_within(root_.after(move.code), plies - 1);
            });
            if (prover.gave_up()) return false;
            if (quicker == moves.end()) continue;
            quicker->value = win_in(plies);
            std::rotate(moves.begin(), quicker, quicker + 1);
        }
        moves.front().exact = true;
        return true;
    }

    /// The principal variation, read from the transposition table.
    std::vector<Move> line_of(const RootMove& move, int depth) const {
        const int length = is_proven(move.value) ? plies_of(move.value) : depth;
        std::vector<Move> line{Node::move_of(move.code)};
        std::vector<std::uint64_t> keys{root_.key()};
        Node node = root_.after(move.code);
        while (std::ssize(line) < length && !draws_.ends_at(node) &&
               std::ranges::count(keys, node.key()) == 0) {
            const auto known = table_.find(node.key());
            if (!known || known->best == no_code) break;
            keys.push_back(node.key());
            line.push_back(Node::move_of(known->best));
            node = node.after(known->best);
        }
        return line;
    }

    Node root_;
    DrawRules draws_;
    SearchOptions options_;
    Budget budget_;
    TranspositionTable table_;
};

}  // namespace millstack::engine

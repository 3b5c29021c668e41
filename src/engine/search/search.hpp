// The search, from the leaves up: AlphaBeta searches below the root, IterativeDeepening searches the root for
// one thread, and Search runs the threads and reports the result.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "engine/search/draw_rules.hpp"
#include "engine/search/options.hpp"
#include "engine/search/prover.hpp"
#include "engine/search/transposition_table.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/thread_group.hpp"

namespace millstack::engine {

inline constexpr int deepest_ply = 120;

/// One thread's principal variation search below the root.
///
/// It prunes and reduces, but it returns a loss only when every move has been shown to lose. So a win or a
/// loss is always real, though a quicker one may exist.
template <SearchNode Node>
class AlphaBeta {
public:
    AlphaBeta(TranspositionTable& table, NodeCounter& counter, const DrawRules& draws, Evaluator evaluator)
        : table_(table), counter_(counter), draws_(draws), evaluator_(evaluator) {}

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
        const Value value = node.evaluate(evaluator_);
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
        Value best = estimate(node);
        if (best >= beta || ply >= deepest_ply) return best;
        auto captures = node.captures();
        for (int index = 0; index < captures.size() && best < beta; ++index) {
            const Node next = node.after(captures.pick(index).code);
            best = std::max(best, -quiesce(next, ply + 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    Value search_moves(const Node& node, MoveCode first, int depth, int ply, Value alpha, Value beta) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            int priority = move.priority + history_score(ply, move.code);
            if (move.code == killers_[ply]) priority += forcing / 2;
            move.priority = static_cast<std::int16_t>(move.code == first ? infinite + forcing / 4 : priority);
        }

        Value best = -infinite;
        MoveCode best_code = first;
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
            if (counter_.exhausted()) return draw_value;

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
    std::int16_t& history_score(int ply, MoveCode code) {
        return history_scores_[ply % 2][code % history_slots];
    }

    /// Rewards a cutoff, or with a negative depth penalises a move that was tried before it. The step shrinks
    /// as the score nears its limit ("history gravity").
    void update_history(int ply, MoveCode code, int signed_depth) {
        constexpr int limit = forcing / 4;
        const int step = std::min(8 * signed_depth * signed_depth, limit / 4);
        std::int16_t& score = history_score(ply, code);
        score = static_cast<std::int16_t>(score + (signed_depth > 0 ? step : -step) - score * step / limit);
    }

    TranspositionTable& table_;
    NodeCounter& counter_;
    const DrawRules& draws_;
    Evaluator evaluator_;
    std::array<std::uint64_t, deepest_ply + 1> line_{};
    std::array<MoveCode, deepest_ply> killers_{};
    std::array<std::array<std::int16_t, history_slots>, 2> history_scores_{};
};

/// A move at the root, and what is known of it.
struct RootMove {
    MoveCode code;
    Value bias = 0;       ///< Noise and bonuses, added to the value when moves are ranked.
    bool wanted = false;  ///< Whether its value is needed even when it is not the best.
    Value value = 0;      ///< Out of date unless the move is the best or wanted.
    bool exact = false;   ///< The value is final: an immediate draw, or a win or loss of known length.

    /// The part of the bias that is also reported in the score. See SearchOptions::static_percent.
    Value static_part = 0;

    Value biased_value() const { return is_proven(value) ? value : value + bias; }
    Score score() const { return score_of(is_proven(value) ? value : value + static_part, exact); }
};

/// Moves with equal values keep their order.
inline void sort_best_first(std::span<RootMove> moves) {
    std::ranges::stable_sort(moves, std::greater(), &RootMove::biased_value);
}

/// One thread's iterative deepening.
template <SearchNode Node>
class IterativeDeepening {
public:
    IterativeDeepening(const Node& root, std::vector<RootMove> moves, const AlphaBeta<Node>& alpha_beta,
                       const NodeCounter& counter)
        : root_(root), moves_(std::move(moves)), alpha_beta_(alpha_beta), counter_(counter) {}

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
          table_(expected_nodes(options.limits)) {}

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
                .exact = next.lost() || draws_.ends_at(next)};
            if (options_.bonus) move.bias += options_.bonus(Node::move_of(candidate.code));
            if (next.lost()) move.value = win_in(1);
            if (!move.exact) move.value = -next.evaluate(options_.evaluator);
            if (!move.exact) move.static_part = move.value * options_.static_percent / 100;
            move.bias += move.static_part;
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
        if (losing) sort_best_first(moves);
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

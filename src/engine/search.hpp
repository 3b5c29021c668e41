#pragma once

#include <vector>

#include "engine/deepening.hpp"
#include "engine/plan.hpp"
#include "engine/prover.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/thread_group.hpp"

namespace millstack::engine {

/// A complete search of one unfinished position. Helper threads search the same tree, and contribute by
/// filling the transposition table (Lazy SMP).
template <SearchNode Node>
class Search {
public:
    Search(const Node& root, Draws draws, const Plan& plan, const std::stop_token& stop)
        : root_(root),
          draws_(std::move(draws)),
          plan_(plan),
          budget_(plan.limits, stop, plan.clock),
          table_(expected_nodes(plan.limits)) {}

    Analysis run() {
        const std::vector<RootMove> first_look = root_moves();
        ThreadGroup helpers([this] { budget_.close(); });
        for (int helper = 1; helper < plan_.limits.threads; ++helper)
            helpers.start([this, &first_look, helper] { help(first_look, helper); });
        int depth = 0;
        std::vector<RootMove> moves = lead(first_look, depth);
        helpers.finish();
        return analysis_of(std::move(moves), depth);
    }

private:
    Analysis analysis_of(std::vector<RootMove> moves, int depth) const {
        Analysis analysis{.depth = depth};
        std::stable_sort(moves.begin() + 1, moves.end(), better);
        std::erase_if(moves, [best = moves.front().code](const RootMove& move) {
            return move.code != best && !move.wanted;
        });
        if (plan_.noise == 0) std::ranges::stable_sort(moves, better);
        for (const RootMove& move : moves) {
            analysis.moves.push_back({Node::move_of(move.code), move.score(), line_of(move, depth)});
        }
        analysis.nodes = budget_.spent();
        analysis.elapsed = budget_.elapsed();
        return analysis;
    }

    static bool better(const RootMove& one, const RootMove& other) {
        return one.biased_value() > other.biased_value();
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
        Random random(plan_.seed);
        std::vector<RootMove> moves;
        for (const Candidate& candidate : root_.moves()) {
            if (!plan_.only.empty() && std::ranges::count(plan_.only, Node::move_of(candidate.code)) == 0)
                continue;
            const Node next = root_.after(candidate.code);
            RootMove move{.code = candidate.code,
                          .bias = random.below(plan_.noise + 1),
                          .wanted = plan_.limits.all_moves || plan_.also == Node::move_of(candidate.code),
                          .exact = next.lost() || draws_.ends_at(next)};
            if (plan_.bonus) move.bias += plan_.bonus(Node::move_of(candidate.code));
            if (next.lost()) move.value = win_in(1);
            if (!move.exact) move.value = -next.evaluate(plan_.insight);
            if (!move.exact) move.impression = move.value * plan_.first_impression / 100;
            move.bias += move.impression;
            moves.push_back(move);
        }
        std::ranges::stable_sort(moves, better);
        return moves;
    }

    int last_depth() const { return std::min(plan_.limits.depth.value_or(deepest_ply), deepest_ply - 20); }

    void help(const std::vector<RootMove>& moves, int helper) {
        Meter meter(budget_);
        Deepening<Node> deepening(root_, moves, {table_, meter, draws_, plan_.insight}, meter);
        // Helpers use alternate depths, so that they duplicate less work.
        for (int depth = 1 + helper % 2; depth <= last_depth() && deepening.deepen(depth);) depth += 2;
    }

    std::vector<RootMove> lead(const std::vector<RootMove>& first_look, int& depth) {
        Meter meter(budget_);
        Deepening<Node> deepening(root_, first_look, {table_, meter, draws_, plan_.insight}, meter);
        std::vector<RootMove>& moves = deepening.moves();
        std::optional<Prover<Node>> prover;
        while (depth < last_depth() && deepening.deepen(depth + 1)) {
            ++depth;
            if (std::ranges::any_of(moves, [](const RootMove& move) { return is_proven(move.value); })) {
                if (!prover)
                    prover.emplace(meter, draws_,
                                   std::min<std::uint64_t>(expected_nodes(plan_.limits), 1 << 21));
                prover->allow(meter.visited() / 2 + 2000);
                if (find_lengths(*prover, moves)) break;
            }
            if (plan_.progress) plan_.progress(analysis_of(moves, depth));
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
        if (losing) std::ranges::stable_sort(moves, better);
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
    Draws draws_;
    Plan plan_;
    Budget budget_;
    Table table_;
};

}  // namespace millstack::engine

#include "players.hpp"

#include <cstdio>
#include <ctime>

#include "engine/games.hpp"
#include "engine/search/options.hpp"
#include "engine/search/search.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "morris_audit.hpp"

namespace millstack::benchmark {
namespace {

using namespace engine;

/// The opponent that the engine is measured against: plain alpha-beta on material alone, deepened until its
/// time is up. It makes moves as fast as the engine does, and knows the draw rules.
template <SearchNode Node>
class Baseline {
public:
    Baseline(Budget& budget, const DrawRules& draws) : counter_(budget), draws_(draws) {}

    /// Chooses at random among equally good moves.
    Move choose(const Node& root, int deepest, Random& random) {
        std::vector<MoveCode> moves;
        for (const Candidate& move : root.moves()) {
            moves.push_back(move.code);
            std::swap(moves.back(), moves[random.below(static_cast<int>(moves.size()))]);
        }
        Value best = 0;
        for (int depth = 1; depth <= deepest && !is_proven(best) && !counter_.exhausted(); ++depth) {
            best = -infinite;
            for (auto move = moves.begin(); move != moves.end(); ++move) {
                const Value value = -search(root.after(*move), depth - 1, 1, -infinite, -best);
                if (counter_.exhausted() || value <= best) continue;
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        return Node::move_of(moves.front());
    }

private:
    Value search(const Node& node, int depth, int ply, Value alpha, Value beta) {
        if (!counter_.visit()) return draw_value;
        if (node.lost()) return loss_in(ply);
        if (draws_.ends_at(node)) return draw_value;
        if (depth == 0) return node.evaluate(Evaluator::Material);
        for (const Candidate& move : node.moves()) {
            alpha = std::max(alpha, -search(node.after(move.code), depth - 1, ply + 1, -beta, -alpha));
            if (alpha >= beta) break;
        }
        return alpha;
    }

    NodeCounter counter_;
    const DrawRules& draws_;
};

Move baseline_move(const History& history, const Limits& limits, Random& random) {
    return with_node(history.position(), history.quiet_turns(), [&]<class Node>(const Node& root) {
        Budget budget(limits, {}, processor_time);
        const DrawRules draws(history);
        return Baseline<Node>(budget, draws).choose(root, limits.depth.value_or(deepest_ply), random);
    });
}

/// Someone who has just learned the rules: sees what a move gains at once and what the reply gains, except
/// in one turn of ten, and has no plan.
Move beginner(const History& history, Random& random) {
    const int depth = random.below(10) == 0 ? 1 : 2;
    return baseline_move(history, {.depth = depth}, random);
}

Move random_player(const History& history, Random& random) {
    return random.pick(history.position().moves());
}

Contestant baseline(const Limits& limits) {
    return
        [limits](const History& history, Random& random) { return baseline_move(history, limits, random); };
}

Contestant searcher(const Limits& limits, Evaluator evaluator = Evaluator::Network) {
    return [limits, evaluator](const History& history, Random& /*random*/) {
        return think(history, {.limits = limits, .evaluator = evaluator, .clock = processor_time}, {})
            .moves.front()
            .move;
    };
}

Contestant perfect_player() {
    return [solution = std::shared_ptr<const Tablebase>()](const History& history, Random& random) mutable {
        if (!solution) solution = solution_of(history.start());
        return perfect_move(solution.get(), history, random.next());
    };
}

/// Another build of Millstack, through its `analyze`.
Contestant program(std::string_view path, int nodes) {
    return [path = std::string(path), nodes](const History& history, Random& /*random*/) {
        const Game& game = history.game();
        const std::string command =
            fmt::format("'{}' analyze {} --{} {} --draws on --nodes {} --position '{}' --moves '{}'", path,
                        game.id, game.variant.name, history.start().variant(), nodes, history.start().text(),
                        moves_text(game, history.moves()));
        const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
        for (std::array<char, 1000> line{};
             output && fgets(line.data(), line.size(), output.get()) != nullptr;) {
            const std::vector<std::string_view> words = words_of(line.data());
            if (words.size() > 2 && words[0] == "Best:")
                return find_move(history.position(), words[1]).value();
        }
        throw Error(fmt::format("no move came from {}", path));
    };
}

}  // namespace

std::chrono::nanoseconds processor_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Contestant contestant(std::string_view name) {
    if (name == "beginner") return beginner;
    if (name == "perfect") return perfect_player();
    if (name == "random") return random_player;
    if (const int level = parse_number<int>(name).value_or(0);
        level >= Level::weakest && level <= Level::strongest) {
        return [level](const History& history, Random& random) {
            return choose_move(history, {level}, random.next());
        };
    }
    const std::vector<std::string_view> parts = split(name, ':');
    if (parts.size() == 3 && parts[0] == "program")
        return program(parts[2], tools::positive_number(parts[1]));
    if (parts.size() == 2) {
        const int amount = tools::positive_number(parts[1]);
        const Limits timed{.time = std::chrono::milliseconds(amount)};
        if (parts[0] == "nodes") return searcher({.nodes = amount});
        if (parts[0] == "search") return searcher(timed);
        if (parts[0] == "features") return searcher(timed, Evaluator::Features);
        if (parts[0] == "baseline") return baseline(timed);
        if (parts[0] == "depth") return baseline({.depth = amount});
    }
    throw Error(fmt::format("no player is named {}", in_quotes(name)));
}

}  // namespace millstack::benchmark

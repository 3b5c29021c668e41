#include "players.hpp"

#include <ctime>

#include "baseline.hpp"
#include "engine/games.hpp"
#include "engine/plan.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tools/tool.hpp"

namespace millstack::benchmark {
namespace {

using namespace engine;

Move baseline_move(const History& history, const Limits& limits, Random& random) {
    return with_node(history.position(), history.quiet_turns(), [&]<class Node>(const Node& root) {
        Budget budget(limits, {}, processor_time);
        const Draws draws(history);
        return Baseline<Node>(budget, draws).choose(root, limits.depth.value_or(deepest_ply), random);
    });
}

/// Someone who has just learned the rules: sees what a move gains at once and what the reply gains, except
/// in one turn of ten, and has no plan.
Choice beginner(const History& history, Random& random) {
    const int depth = random.below(10) == 0 ? 1 : 2;
    return {baseline_move(history, {.depth = depth}, random)};
}

Choice random_player(const History& history, Random& random) {
    return {random.pick(history.position().moves())};
}

Contestant baseline(const Limits& limits) {
    return [limits](const History& history, Random& random) {
        return Choice{baseline_move(history, limits, random)};
    };
}

Contestant searcher(const Limits& limits) {
    return [limits](const History& history, Random& /*random*/) {
        const ScoredMove best = think(history, {.limits = limits, .clock = processor_time}, {}).moves.front();
        return Choice{best.move, best.score.kind == Score::Kind::Win};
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
    if (name == "random") return random_player;
    if (const int level = parse_number<int>(name).value_or(0);
        level >= Level::weakest && level <= Level::strongest) {
        return [level](const History& history, Random& random) {
            return Choice{choose_move(history, {level}, random.next())};
        };
    }
    const std::vector<std::string_view> parts = split(name, ':');
    if (parts.size() == 2) {
        const int amount = tools::positive_number(parts[1]);
        const Limits timed{.time = std::chrono::milliseconds(amount)};
        if (parts[0] == "nodes") return searcher({.nodes = amount});
        if (parts[0] == "search") return searcher(timed);
        if (parts[0] == "baseline") return baseline(timed);
        if (parts[0] == "depth") return baseline({.depth = amount});
    }
    throw Error(concat("no player is named ", in_quotes(name)));
}

}  // namespace millstack::benchmark

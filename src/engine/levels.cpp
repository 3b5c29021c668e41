#include <array>

#include "engine/plan.hpp"
#include "millstack/support/random.hpp"

namespace millstack::engine {
namespace {

/// How one level plays. Everything is a whole number, so that a seed means the same on every machine.
struct Style {
    std::optional<int> depth;
    std::uint64_t nodes;
    bool material_only;
    Value whim;
    int lapses;  ///< In how many turns of 100 it overlooks everything but a win in one.
};

constexpr std::array<Style, Level::strongest> styles{{
    {1, 2'000, true, 110, 30},
    {2, 5'000, true, 60, 8},
    {3, 10'000, false, 60, 2},
    {5, 20'000, false, 25, 0},
    {std::nullopt, 100'000, false, 6, 0},
    {std::nullopt, 3'000'000, false, 2, 0},
}};

}  // namespace

Move choose_move(const History& history, Level level, std::uint64_t seed, const std::stop_token& stop) {
    const std::vector<Move> moves = history.position().moves();
    if (moves.size() == 1) return moves.front();

    const Style& style = styles.at(level.number - Level::weakest);
    Random random(scramble(seed) ^ scramble(history.position().key()) ^
                  static_cast<std::uint64_t>(history.length()));
    const Plan plan{
        {.depth = style.depth, .nodes = style.nodes}, style.material_only, style.whim, random.next()};
    const ScoredMove best = think(history, plan, stop).moves.front();
    const bool wins_now = best.score.kind == Score::Kind::Win && best.score.plies == 1;
    return !wins_now && random.below(100) < style.lapses ? random.pick(moves) : best.move;
}

}  // namespace millstack::engine

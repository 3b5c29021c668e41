// The computer's levels: six that search, and the perfect player, which reads a stored solution.
#include <algorithm>
#include <array>

#include "engine/search/book.hpp"
#include "engine/search/options.hpp"
#include "engine/search/root_probe.hpp"
#include "millstack/support/random.hpp"

namespace millstack::engine {
namespace {

/// A bonus that a level gives to moves that it likes, whether or not they are good.
using MoveBonus = Value (*)(const History& history, const Move& move);

/// A bonus this large outweighs material and noise, and the move is never replaced by a blunder.
constexpr Value decisive_bonus = 2'000;

/// How one level plays. Only integers are used, so that a seed gives the same game on every machine.
struct LevelSettings {
    Limits limits;
    Evaluator evaluator = Evaluator::Features;
    Value noise = 0;
    int blunder_percent = 0;  ///< How often it plays a random move, unless it can win at once.
    bool uses_book = false;
    MoveBonus move_bonus = nullptr;
};

using Levels = std::array<LevelSettings, Level::strongest>;

constexpr Levels default_levels{{
    {.limits = {.depth = 1, .nodes = 2'000},
     .evaluator = Evaluator::Material,
     .noise = 110,
     .blunder_percent = 30},
    {.limits = {.depth = 2, .nodes = 5'000},
     .evaluator = Evaluator::Material,
     .noise = 60,
     .blunder_percent = 12},
    {.limits = {.depth = 2, .nodes = 5'000}, .noise = 100, .blunder_percent = 5},
    {.limits = {.depth = 4, .nodes = 10'000}, .noise = 50, .blunder_percent = 1},
    {.limits = {.nodes = 30'000}, .noise = 20},
    {.limits = {.nodes = 400'000}, .evaluator = Evaluator::Network, .noise = 2, .uses_book = true},
}};

// The bonuses of level 1 in Kaos. For scale, a piece in hand is worth 50.
constexpr Value chain_bonus = 500;
constexpr Value stacking_bonus = 40;   ///< For each piece on the square.
constexpr Value neighbour_bonus = 20;  ///< For each piece on the squares beside it.

std::size_t topples_of(const Position& position, const Move& move) {
    return events_of<event::Toppled>(position.events(move)).size();
}

/// Whether the opponent is two moves from winning a game in which nothing has toppled. With 12 pieces each,
/// the opponent's 10 and the mover's 9 or more then lie on nine squares, so some stack has three and can be
/// toppled.
bool nearly_over_without_topple(const History& history) {
    const Position& now = history.position();
    if (now.board_state().hands[opponent(now.to_move())] > 2) return false;
    for (int ply = 0; ply < history.length(); ++ply) {
        if (topples_of(history.positions()[ply], history.moves()[ply]) > 0) return false;
    }
    return true;
}

Value building_bonus(const BoardState& board, Spot square) {
    Value bonus = stacking_bonus * board.at(square).height();
    for (const Direction direction : kaos::deal_order(Side::X)) {
        if (const auto beside = kaos::neighbour(square, direction))
            bonus += neighbour_bonus * board.at(*beside).height();
    }
    return bonus;
}

/// Rewards a move that sets off a chain, or else one that builds tall stacks side by side.
Value chain_reaction_bonus(const History& history, const Move& move) {
    const std::size_t topples = topples_of(history.position(), move);
    if (topples == 0) return building_bonus(history.position().board_state(), move.to);
    // A single topple uses up a stack that a chain could use, so it is only a last resort.
    return (topples > 1 ? chain_bonus : 0) + (nearly_over_without_topple(history) ? decisive_bonus : 0);
}

Levels levels_for(const kaos::Position& /*position*/) {
    Levels levels = default_levels;
    // Kaos can be won without a topple, but a newcomer's first game should show some.
    levels[0].move_bonus = chain_reaction_bonus;
    // The Kaos network is so accurate that the default level 5 would be nearly as strong as level 6.
    levels[4] = {.limits = {.depth = 6, .nodes = 10'000}, .noise = 20};
    return levels;
}

Levels levels_for(const morris::Position& position) {
    Levels levels = default_levels;
    std::optional<std::uint64_t>& nodes = levels.back().limits.nodes;
    nodes = comparable_nodes(Position(position), *nodes);
    return levels;
}

/// For variety, picks at random among the moves that are at most one move slower than the best.
Move pick_from_book(std::vector<ScoredMove> moves, Random& random) {
    const Value least = value_of(moves.front().score) - 2;
    std::erase_if(moves, [least](const ScoredMove& move) { return value_of(move.score) < least; });
    return random.pick(moves).move;
}

/// A tablebase says which moves win, but not which of them make progress, so the perfect player also
/// searches. It searches more nodes as the draw by quiet turns comes nearer.
constexpr std::uint64_t nodes_to_make_progress(int quiet_turns) {
    return std::uint64_t{400'000} * (1 + std::min(quiet_turns, History::quiet_turns_for_draw) / 10);
}

static_assert(nodes_to_make_progress(100'000) == 4'400'000,
              "quiet turns are unlimited without the draw rules");

constexpr std::uint64_t nodes_to_set_traps = 100'000;

/// The value of a position in which the opponent is certain to go wrong.
constexpr Value sure_trap = 200;

/// A position that has been seen before brings no progress, and no new problem for the opponent.
constexpr Value repetition_penalty = 60;

/// A move that looks this much worse than the best is played half as often.
constexpr Value half_as_likely = 20;

/// The chance that an average player throws away the result in this position, times `sure_trap`. That player
/// is modelled as searching four plies, and choosing a move less often the worse it looks.
Value trap_value(const History& history, const Tablebase& tablebase, const std::stop_token& stop) {
    const auto probe = history.outcome() ? std::nullopt : RootProbe::of(history, &tablebase);
    if (!probe) return 0;
    const SearchOptions glance{{.depth = 4, .nodes = 10'000, .all_moves = true}, Evaluator::Features};
    const std::vector<ScoredMove> replies = think(history, glance, stop).moves;
    int all = 0;
    int wrong = 0;
    for (const ScoredMove& reply : replies) {
        const Value behind = std::min(value_of(replies.front().score) - value_of(reply.score), 1000);
        const int weight =
            10'000 * half_as_likely * half_as_likely / (half_as_likely * half_as_likely + behind * behind);
        all += weight;
        if (probe->result_of(reply.move) < probe->best()) wrong += weight;
    }
    return sure_trap * wrong / all;
}

}  // namespace

Move choose_move(const History& history, Level level, std::uint64_t seed, const std::stop_token& stop) {
    const std::vector<Move> moves = history.position().moves();
    if (moves.size() == 1) return moves.front();

    const Levels levels = history.position().visit([](const auto& own) { return levels_for(own); });
    const LevelSettings& settings = levels.at(std::min(level.number, Level::strongest) - Level::weakest);
    Random random(scramble(seed) ^ scramble(history.position().key()) ^
                  static_cast<std::uint64_t>(history.length()));
    if (settings.uses_book) {
        if (const auto known = book_moves(history); !known.empty()) return pick_from_book(known, random);
    }
    SearchOptions options{settings.limits, settings.evaluator, settings.noise, random.next()};
    if (settings.move_bonus)
        options.bonus = [&](const Move& move) { return settings.move_bonus(history, move); };
    const ScoredMove best = think(history, options, stop).moves.front();
    const bool wins_now = best.score.kind == Score::Kind::Win && best.score.plies == 1;
    if (wins_now || (settings.move_bonus && settings.move_bonus(history, best.move) >= decisive_bonus))
        return best.move;
    return random.below(100) < settings.blunder_percent ? random.pick(moves) : best.move;
}

Move perfect_move(const Tablebase* tablebase, const History& history, std::uint64_t seed,
                  const std::stop_token& stop) {
    const bool is_covered = tablebase != nullptr && tablebase->probe(history.position());
    const auto probe = is_covered ? RootProbe::of(history, tablebase) : std::nullopt;
    if (!probe) throw Error("the perfect player has no sound solution that holds this position");
    const Result best = probe->best();
    const auto bonus = [&](const Move& move) {
        History next = history;
        next.push(move);
        const Value stale = next.occurrences() > 1 && best != Result::Loss ? -repetition_penalty : 0;
        return stale +
               (best == Result::Win || stop.stop_requested() ? 0 : trap_value(next, *tablebase, stop));
    };
    const std::uint64_t nodes =
        best == Result::Win ? nodes_to_make_progress(history.quiet_turns()) : nodes_to_set_traps;
    const SearchOptions options{.limits = {.nodes = nodes, .tablebase = tablebase},
                                .noise = 4,
                                .seed = scramble(seed) ^ scramble(history.position().key()),
                                .bonus = bonus};
    return think(history, options, stop).moves.front().move;
}

}  // namespace millstack::engine

#include "engine/book.hpp"
#include "engine/games.hpp"
#include "engine/plan.hpp"
#include "millstack/support/random.hpp"

namespace millstack::engine {
namespace {

/// For variety, picks at random among the moves that are at most one move slower than the best.
Move pick_from_book(std::vector<ScoredMove> moves, Random& random) {
    const Value least = value_of(moves.front().score) - 2;
    std::erase_if(moves, [least](const ScoredMove& move) { return value_of(move.score) < least; });
    return random.pick(moves).move;
}

}  // namespace

Move choose_move(const History& history, Level level, std::uint64_t seed, const std::stop_token& stop) {
    const std::vector<Move> moves = history.position().moves();
    if (moves.size() == 1) return moves.front();

    const LevelStyles styles = history.position().visit([](const auto& own) { return styles_for(own); });
    const LevelStyle& style = styles.at(std::min(level.number, Level::strongest) - Level::weakest);
    Random random(scramble(seed) ^ scramble(history.position().key()) ^
                  static_cast<std::uint64_t>(history.length()));
    if (style.uses_book) {
        if (const auto known = book_moves(history); !known.empty()) return pick_from_book(known, random);
    }
    Plan plan{style.limits, style.insight, style.noise, random.next()};
    if (style.taste) plan.bonus = [&](const Move& move) { return style.taste(history, move); };
    const ScoredMove best = think(history, plan, stop).moves.front();
    const bool wins_now = best.score.kind == Score::Kind::Win && best.score.plies == 1;
    if (wins_now || (style.taste && style.taste(history, best.move) >= irresistible)) return best.move;
    return random.below(100) < style.blunder_percent ? random.pick(moves) : best.move;
}

}  // namespace millstack::engine

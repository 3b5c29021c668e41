#include "engine/kaos/style.hpp"

namespace millstack::engine {
namespace {

// For scale, a piece in hand is worth 50.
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

Value building_bonus(const BoardState& table, Spot square) {
    Value bonus = stacking_bonus * table.at(square).height();
    for (const Direction direction : kaos::deal_order(Side::X)) {
        if (const auto beside = kaos::neighbour(square, direction))
            bonus += neighbour_bonus * table.at(*beside).height();
    }
    return bonus;
}

}  // namespace

Value taste_for_chains(const History& history, const Move& move) {
    const std::size_t topples = topples_of(history.position(), move);
    if (topples == 0) return building_bonus(history.position().board_state(), move.to);
    // A single topple uses up a stack that a chain could use, so it is only a last resort.
    return (topples > 1 ? chain_bonus : 0) + (nearly_over_without_topple(history) ? irresistible : 0);
}

}  // namespace millstack::engine

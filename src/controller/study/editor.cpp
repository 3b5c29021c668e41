#include "millstack/controller/study/editor.hpp"

#include <algorithm>

#include "millstack/support/cycle.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

/// One more than any game allows, so that the rules can say what is wrong with it.
constexpr int highest_stack = 4;

int pieces_owned(const Game& game, std::string_view variant) {
    return Position::start(game, variant).board_state().hands[Side::X];
}

}  // namespace

Editor::Editor(const Position& position)
    : game_(&position.game()),
      variant_(position.variant()),
      setup_{position.board_state(), position.to_move()} {}

void Editor::put(Spot spot, Side owner) {
    if (!game_->stacks_pieces) remove(spot);
    if (setup_.table.at(spot).height() == highest_stack) return;
    setup_.table.at(spot).push(owner);
    if (setup_.table.hands[owner] > 0) --setup_.table.hands[owner];
}

void Editor::remove(Spot spot) {
    BoardState& table = setup_.table;
    if (table.at(spot).empty()) return;
    const Side owner = table.at(spot).pop();
    const bool placing = table.hands[Side::X] + table.hands[Side::O] > 0;
    if (placing && table.on_board(owner) + table.hands[owner] < pieces_owned(*game_, variant_))
        ++table.hands[owner];
}

void Editor::change_hand(Side side, int steps) {
    BoardState& table = setup_.table;
    table.hands[side] = std::clamp(table.hands[side] + steps, 0, pieces_owned(*game_, game_->variant.usual));
    const auto fits = [&](std::string_view variant) {
        return std::ranges::all_of(both_sides, [&](Side each) {
            return table.on_board(each) + table.hands[each] == pieces_owned(*game_, variant);
        });
    };
    const auto choices = game_->variant.choices;
    if (const auto found = std::ranges::find_if(choices, fits); found != choices.end() && !fits(variant_))
        variant_ = *found;
}

void Editor::change_variant(int steps) {
    const auto choices = game_->variant.choices;
    const auto index = std::ranges::find(choices, variant_) - choices.begin();
    const int owned = pieces_owned(*game_, variant_);
    variant_ = choices[cycled(index, steps, std::ssize(choices))];
    if (pieces_owned(*game_, variant_) == owned) return;
    for (const Side side : both_sides)
        setup_.table.hands[side] = std::max(pieces_owned(*game_, variant_) - setup_.table.on_board(side), 0);
}

Expected<Position> Editor::position() const try {
    Position made = Position::from(*game_, setup_, variant_);
    if (const auto outcome = made.outcome()) return fail("the game would be over: " + reason(*outcome));
    return made;
} catch (const Error& error) {
    return fail(error);
}

}  // namespace millstack::controller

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
    if (setup_.board.at(spot).height() == highest_stack) return;
    setup_.board.at(spot).push(owner);
    if (setup_.board.hands[owner] > 0) --setup_.board.hands[owner];
}

void Editor::remove(Spot spot) {
    BoardState& board = setup_.board;
    if (board.at(spot).empty()) return;
    const Side owner = board.at(spot).pop();
    const bool placing = board.hands[Side::X] + board.hands[Side::O] > 0;
    if (placing && board.on_board(owner) + board.hands[owner] < pieces_owned(*game_, variant_))
        ++board.hands[owner];
}

void Editor::change_hand(Side side, int steps) {
    BoardState& board = setup_.board;
    const int most = pieces_owned(*game_, game_->captures_pieces ? variant_ : game_->variant.usual);
    board.hands[side] = std::clamp(board.hands[side] + steps, 0, most);
    // Where no piece ever leaves the game, the hands show which variant is meant.
    if (game_->captures_pieces) return;
    const auto fits = [&](std::string_view variant) {
        return std::ranges::all_of(both_sides, [&](Side each) {
            return board.on_board(each) + board.hands[each] == pieces_owned(*game_, variant);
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
    const int gained = pieces_owned(*game_, variant_) - owned;
    BoardState& board = setup_.board;
    if (gained == 0 || (game_->captures_pieces && board.hands == PerSide<int>())) return;
    for (const Side side : both_sides) {
        const int hand = game_->captures_pieces ? board.hands[side] : owned - board.on_board(side);
        board.hands[side] = std::max(hand + gained, 0);
    }
}

Expected<Position> Editor::position() const try {
    Position made = Position::from(*game_, setup_, variant_);
    if (const auto outcome = made.outcome()) return fail("the game would be over: " + reason(*outcome));
    return made;
} catch (const Error& error) {
    return fail(error);
}

}  // namespace millstack::controller

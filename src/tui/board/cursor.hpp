#pragma once

#include <optional>

#include "millstack/rules/turn.hpp"
#include "tui/board/board_view.hpp"

namespace millstack::tui {

/// The spot that a person points at, and the move that is suggested.
class Cursor {
public:
    Cursor(const Game& game, Spot spot) : game_(game), spot_(spot) {}

    Spot spot() const { return spot_; }
    void move_to(Spot spot) { spot_ = spot; }

    /// To the next spot in line with the cursor. Where the line has no more, to the nearest that lies that
    /// way, and of two such to the outer, so that both halves of a board behave alike.
    void move(Direction direction, const BoardView& board);

    const std::optional<Move>& suggestion() const { return suggestion_; }
    void suggest(const std::optional<Move>& move) { suggestion_ = move; }

    /// Goes to the suggestion's next spot, or drops the suggestion if the turn has left it.
    void follow_suggestion(const Turn& turn);

private:
    const Game& game_;
    Spot spot_;
    std::optional<Move> suggestion_;
};

}  // namespace millstack::tui

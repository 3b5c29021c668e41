#pragma once

#include "tui/board/orientation.hpp"
#include "tui/board/picture.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// One game's board on the screen.
class BoardView {
public:
    virtual ~BoardView() = default;

    /// Whether the players' hands are part of it. If not, their cards stand beside it.
    virtual bool has_hands() const = 0;

    /// The largest form that fits, or else the smallest.
    virtual Size size_within(Size room) const = 0;

    /// `area` has a size that size_within() gave.
    virtual void paint(Canvas& canvas, Rect area, const Picture& picture) const = 0;

    /// A spot's column and row, counted from the middle of the board. The arrow keys go by them.
    virtual Point grid_of(Spot spot) const = 0;
    virtual Spot first_cursor() const = 0;
};

const BoardView& board_for(const kaos::Position& game, Orientation orientation);
const BoardView& board_for(const morris::Position& game, Orientation orientation);

inline const BoardView& board_for(const Position& position, Orientation orientation) {
    return *position.visit([=](const auto& game) { return &board_for(game, orientation); });
}

}  // namespace millstack::tui

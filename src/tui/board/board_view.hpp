#pragma once

#include <span>
#include <string>
#include <vector>

#include "millstack/controller/commentary.hpp"
#include "millstack/controller/wording.hpp"
#include "tui/board/animation.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// All that a board shows.
struct Picture {
    Moment moment;
    BoardFacts facts;  ///< Of the moment's pieces.
    PerSide<std::string> names;
    std::optional<Side> mover;  ///< Empty once the game is over.

    std::optional<Spot> cursor;
    Step step = Step::Done;     ///< What a person is to choose. Done if nobody is.
    std::vector<Spot> options;  ///< What they may choose.
    std::optional<Spot> lifted;
    controller::Effects preview;  ///< What choosing the cursor's spot would do.

    std::optional<Move> last;
    std::optional<Move> suggested;
};

/// A position as it stands, with nothing marked.
Picture picture_of(const Position& position, const controller::Wording& wording = controller::Wording());

/// Moves the pieces as a half-made turn has, and lights any mill that it closed.
void show_events(Picture& picture, const Events& events);

/// Marks the last of the first `played` moves, and lights any mill that it closed.
void mark_last_move(Picture& picture, const History& history, int played);

/// One game's board on the screen, with X's hand above it and O's below.
class BoardView {
public:
    virtual ~BoardView() = default;

    /// The largest form that fits, or else the smallest.
    virtual Size size_within(Size room) const = 0;

    /// `area` has a size that size_within() gave.
    virtual void paint(Canvas& canvas, Rect area, const Picture& picture) const = 0;

    /// A spot's column and row, which is what the arrow keys go by.
    virtual Point grid_of(Spot spot) const = 0;
    virtual Spot first_cursor() const = 0;
};

const BoardView& board_for(const kaos::Position& game);
const BoardView& board_for(const morris::Position& game);
const BoardView& board_for(const Position& position);

// What the boards share.

/// The last of `scales`, which grow, that fits; or else the first.
template <class Scales>
const auto& largest_within(const Scales& scales, Size room) {
    const auto* chosen = &scales.front();
    for (const auto& scale : scales) {
        if (room.holds(scale.size())) chosen = &scale;
    }
    return *chosen;
}

/// A side's name and hand, with room for `capacity` pieces. Returns where its next piece comes and goes.
Point paint_hand(Canvas& canvas, Rect row, const Picture& picture, Side side, int capacity);

/// The point that is `progress` of the way along `route`, starting and ending gently.
Point along(std::span<const Point> route, double progress);

}  // namespace millstack::tui

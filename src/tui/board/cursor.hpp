#pragma once

#include <span>

#include "millstack/rules/turn.hpp"
#include "tui/board/board_view.hpp"

namespace millstack::tui {

/// Returns the one of `spots` that an arrow key leads to from `from`, which must be among them. That is the
/// nearest in its direction, where a spot off to the side counts as further away. The arrows lead from each
/// spot to every other.
Spot next_spot(const BoardView& view, std::span<const Spot> spots, Spot from, Direction direction);

/// A cursor that only ever stands on a legal choice. It remembers where it was put, and shows up on the
/// choice that is nearest to there.
class Cursor {
public:
    explicit Cursor(Spot start) : put_at_(start) {}

    Spot spot(const BoardView& view, const Turn& turn) const;
    void put(Spot spot) { put_at_ = spot; }

    /// Follows a choice that is made in `turn`. After a capture, the cursor returns to the piece that closed
    /// the mill, which is the likeliest to move next.
    void note_choice(const Turn& turn, Spot spot) { put(turn.step() == Step::Take ? turn.move().to : spot); }

    /// With a piece lifted, an arrow picks the slide that goes its way, wherever the cursor is. Two arrows
    /// pick a diagonal.
    void move(const BoardView& view, const Turn& turn, Direction direction);

private:
    Spot put_at_;
};

}  // namespace millstack::tui

#pragma once

#include "tui/board/morris/layout.hpp"

namespace millstack::tui {

/// Paints the marks on a Morris board. Each has its own shape, so that none depends on colour.
class MorrisMarks {
public:
    MorrisMarks(Canvas& canvas, const MorrisLayout& layout) : canvas_(canvas), layout_(layout) {}

    /// A highlighted square under the lines.
    void patch(Spot point);

    /// A band under three stones. Without dim colours, it is a patch under each.
    void band(const morris::Line& line, Role role);

    /// Two neighbouring points, and the line between them. It is double or heavy where a mill stands.
    void link(Spot one, Spot other, std::optional<Side> mill);

    void arrow(Spot from, Spot to, Role role, Stroke stroke = Stroke::Solid);

    /// An arrowhead beside a point, towards another. It is drawn only if stones hide the arrow between them.
    void heading(Spot from, Spot to, Role role);

    /// An arrowhead on the line from a stone towards an empty neighbour.
    void way_out(Spot from, Spot to);

    /// Shows the line between two stones, if one is above the other and they leave no row free for it.
    void bridge(Spot one, Spot other, Role role);

    /// Four sparks round an empty point, where a stone was taken.
    void sparks(Spot point, Role role);

    /// Marks a point that the lifted stone may go to.
    void dot(Spot point);

    /// Without shapes, a ring is a box with a different border for each kind.
    enum class Ring : std::uint8_t { Cursor, Lifted, Suggested, Wrong };
    void ring(Spot point, Ring kind, std::optional<Side> stone);

    /// A few characters on a point, or under the letter of a stone.
    void tag(Spot point, std::string_view text, Role role, bool has_stone);

    /// Four corners round a stone that may be taken.
    void crosshairs(Spot point, Role role);

private:
    Canvas& canvas_;
    const MorrisLayout& layout_;
};

}  // namespace millstack::tui

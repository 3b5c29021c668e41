#pragma once

#include "tui/board/morris/layout.hpp"
#include "tui/screen/route.hpp"

namespace millstack::tui {

/// The marks on a Morris board. Each has a shape of its own, with colours and without.
class MorrisMarks {
public:
    MorrisMarks(Canvas& canvas, const MorrisLayout& layout) : canvas_(canvas), layout_(layout) {}

    /// A lit square, under the lines.
    void patch(Spot point);

    /// A band under three stones, or for want of dim colours a patch under each.
    void band(const morris::Line& line, Role role);

    /// `glyphs` are the one for across and the one for down.
    void line(const morris::Line& line, std::u32string_view glyphs, Role role);

    /// From one point to the edge of a stone on another: along the line that joins them, or else straight.
    void arrow(Spot from, Spot to, Role role, Route::Stroke stroke = Route::Stroke::Solid);

    /// An arrowhead beside a point, towards another. Only where the two are so near that stones hide an
    /// arrow.
    void heading(Spot from, Spot to, Role role);

    /// Where a stone was taken.
    void cross(Spot point);

    /// Smaller than a stone, for a point that one may go to.
    void dot(Spot point);

    /// Without shapes it is a box, with lines of its own for each kind.
    enum class Ring : std::uint8_t { Cursor, Lifted, Suggested, Wrong };
    void ring(Spot point, Ring kind);

    /// A few characters on a point, or under the letter of a stone.
    void tag(Spot point, std::string_view text, Role role, bool has_stone);

    /// Four corners round a stone, like a gun's sight.
    void sights(Spot point, Role role);

private:
    Canvas& canvas_;
    const MorrisLayout& layout_;
};

}  // namespace millstack::tui

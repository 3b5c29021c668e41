// Reading a frame's cells, as a player would look at them.
#pragma once

#include <functional>
#include <set>

#include "millstack/rules/game.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/draw/canvas.hpp"

namespace millstack::test {

using Points = std::vector<tui::Point>;
using Names = std::set<std::string_view>;

inline Points cells_where(const tui::Canvas& frame, const std::function<bool(const tui::Cell&)>& condition) {
    Points found;
    for (tui::Point point; point.y < frame.size().height; ++point.y) {
        for (point.x = 0; point.x < frame.size().width; ++point.x) {
            if (condition(frame.at(point))) found.push_back(point);
        }
    }
    return found;
}

/// The cells that show this role's colour, in front or behind.
inline Points cells_in(const tui::Canvas& frame, tui::Role role) {
    return cells_where(frame,
                       [=](const tui::Cell& cell) { return cell.role == role || cell.background == role; });
}

inline Points cells_of(const tui::Canvas& frame, char32_t glyph) {
    return cells_where(frame, [=](const tui::Cell& cell) { return cell.glyph == glyph; });
}

/// The first cell of each place where `text` stands.
inline Points places_of(const tui::Canvas& frame, std::string_view text) {
    const std::u32string wanted = from_utf8(text);
    Points found = cells_of(frame, wanted.front());
    std::erase_if(found, [&](tui::Point point) {
        for (const char32_t glyph : wanted) {
            if (!frame.whole().contains(point) || frame.at(point).glyph != glyph) return true;
            ++point.x;
        }
        return false;
    });
    return found;
}

/// The spot that a click here would choose.
inline std::optional<Spot> spot_under(const tui::Canvas& frame, tui::Point point) {
    return frame.click(point).value_or(tui::Input{}).spot;
}

/// The spots that these cells lie on. Cells off the board don't count.
inline Names spots_under(const tui::Canvas& frame, const Game& game, const Points& cells) {
    Names names;
    for (const tui::Point point : cells) {
        if (const auto spot = spot_under(frame, point)) names.insert(game.name_of(*spot));
    }
    return names;
}

/// The cells in which a click chooses this spot.
inline tui::Rect area_of(const tui::Canvas& frame, Spot spot) {
    Points cells = cells_where(frame, [](const tui::Cell&) { return true; });
    std::erase_if(cells, [&](tui::Point point) { return spot_under(frame, point) != spot; });
    const tui::Point first = cells.at(0);
    return {first.x, first.y, cells.back().x - first.x + 1, cells.back().y - first.y + 1};
}

}  // namespace millstack::test

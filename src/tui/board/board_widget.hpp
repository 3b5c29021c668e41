#pragma once

#include <optional>
#include <string>

#include "tui/board/board_view.hpp"
#include "tui/scene.hpp"

namespace millstack::tui {

/// Everything that a BoardWidget paints. A scene builds it for each frame, and its parts add to it.
struct BoardContent {
    std::string title;
    std::string subtitle;
    std::string alert;  ///< A few words, such as "NOT SAVED", that are painted over everything else.
    BoardViewModel board;
    Message status;                ///< What to do now.
    Message note;                  ///< Why something happened. If it doesn't fit, it moves to the side panel.
    Message tip;                   ///< Shown if there is no note and the status leaves room.
    const Chain* chain = nullptr;  ///< A cascade to list in the side panel, in place of the scene's content.
};

/// Lays out and paints a board with its title, player cards and messages. The board gets the room first.
/// A window of at least 80x24 also has a side panel, which the scene fills.
class BoardWidget {
public:
    /// A tall panel takes rows from the title and the player cards.
    enum class Panel : bool { Usual, Tall };

    BoardWidget(const Context& context, const Position& start, Panel panel = Panel::Usual)
        : context_(context), start_(start), panel_(panel) {}

    const Game& game() const { return start_.game(); }
    const Narrator& narrator() const { return narrator_for(start_); }
    const BoardView& view() const { return board_for(start_, context_.settings.orientation()); }
    bool has_panel() const { return context_.window.holds(full_window); }

    /// The whole side panel, or the window's body if there is no panel.
    Rect side_area() const;

    /// Returns the part of the side panel that is left for the scene, if there is one.
    std::optional<Rect> paint(Canvas& canvas, BoardContent content) const;

private:
    const Context& context_;
    Position start_;
    Panel panel_;
};

}  // namespace millstack::tui

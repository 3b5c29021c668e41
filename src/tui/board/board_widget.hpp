#pragma once

#include <optional>
#include <string>

#include "tui/board/board_view.hpp"
#include "tui/scene.hpp"

namespace millstack::tui {

/// Where on the game's timeline a viewer is, who has paused or gone back.
struct TimelineMark {
    std::string_view heading;
    std::string place;  ///< Such as "move 6".
    int moves_shown = 0;
    int moves = 0;  ///< 0 to have no slider.
    Message remark;
};

/// Everything that a BoardWidget paints. A scene builds it for each frame, and its parts add to it.
struct BoardContent {
    std::string title;
    std::string subtitle;
    std::string alert;  ///< A few words, such as "NOT SAVED", that are painted over everything else.
    BoardViewModel board;
    Message status;    ///< What to do now.
    Message note;      ///< Why something happened. If it doesn't fit, it moves to the side panel.
    Message tip;       ///< Shown if there is no note and the status leaves room.
    Message hint;      ///< Always at the foot of the side panel. Without a panel, it is the note.
    std::string lead;  ///< A paragraph at the top of the side panel. It stays during a cascade.
    std::string
        task;  ///< What the paragraph asks for. If the panel has no room for it, it replaces the status.
    const Chain* chain =
        nullptr;  ///< A cascade to follow in the side panel, in place of the scene's content.
    std::optional<TimelineMark> timeline;  ///< Shown in place of the title.
};

/// Lays out and paints a board with its title, player cards and messages. The board gets the room first.
/// A window of at least 70x22 also has a side panel, which the scene fills.
class BoardWidget {
public:
    /// A tall panel takes rows from the title and the player cards. A timed one has two large clocks. That of
    /// a review is tall too, and in a low window it takes room from the board, for itself and for the
    /// messages.
    enum class Panel : std::uint8_t { Usual, Tall, Timed, Review };

    BoardWidget(const Context& context, const Position& start, Panel panel = Panel::Usual)
        : context_(context), start_(start), panel_(panel) {}

    void set_panel(Panel panel) { panel_ = panel; }

    /// For another variant of the same game.
    void set_start(const Position& start) { start_ = start; }

    const Game& game() const { return start_.game(); }
    const Narrator& narrator() const { return narrator_for(start_); }
    const BoardView& view() const { return board_for(start_, context_.settings.board_style()); }
    bool has_panel() const { return context_.window.holds(panel_window); }

    SideNames sides() const { return context_.settings.side_names(game()); }

    Rect board_area() const;

    /// The whole side panel, or the window's body if there is no panel.
    Rect side_area() const;

    /// Returns the part of the side panel that is left for the scene, if there is one.
    std::optional<Rect> paint(Canvas& canvas, BoardContent content) const;

private:
    /// Returns `area` if there is no cascade to paint in it.
    std::optional<Rect> paint_cascade(Canvas& canvas, Rect area, const BoardContent& content) const;

    const Context& context_;
    Position start_;
    Panel panel_;
};

}  // namespace millstack::tui

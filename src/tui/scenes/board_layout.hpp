#pragma once

#include <optional>

#include "tui/board/board_view.hpp"

namespace millstack::tui {

/// Where the parts of a scene with a board go. The board gets the room first.
struct BoardLayout {
    /// A crowded panel gets the rows of the title and the cards that they can spare.
    enum class Crowding : bool { Usual, Crowded };

    BoardLayout(Size window, const BoardView& view, Crowding crowding);

    Rect board;
    Rect messages;
    std::optional<PerSide<Rect>> cards;  ///< Unless the board has the hands.

    /// A full window has the title over a side panel. A small one has it in its top row, if it can spare
    /// that.
    struct Panel {
        Rect title;
        Rect body;
    };
    std::optional<Panel> panel;
    bool has_header = false;

    /// The row whose right end can best be spared.
    Rect alarm() const { return panel ? panel->title.row(0) : messages.row(messages.height - 1); }

private:
    void lay_out_full(Rect room, const BoardView& view, Crowding crowding);
    void lay_out_small(Rect room, const BoardView& view);
};

}  // namespace millstack::tui

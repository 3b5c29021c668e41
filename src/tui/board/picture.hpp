#pragma once

#include <map>
#include <optional>
#include <string>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "tui/board/animation.hpp"
#include "tui/screen/geometry.hpp"
#include "tui/screen/theme.hpp"

namespace millstack::tui {

/// Who sits on one side.
struct Nameplate {
    std::string name;
    std::string time;  ///< Empty without a clock.
    bool time_is_low = false;
};

/// How a move will have turned out.
struct Outlook {
    BoardState table;
    controller::Effects effects;
};

/// What a review has against the last move.
struct Correction {
    Side mover;
    std::string mark;  ///< Such as "??".
    Move better;
};

/// The engine's verdict on choosing a spot.
struct SpotVerdict {
    std::string label;
    std::string tag;  ///< Five characters at most.
    Role fill;
};

/// All that a board shows.
struct Picture {
    Moment moment;
    BoardFacts facts;  ///< Of the moment's pieces.
    PerSide<Nameplate> players;
    std::optional<Side> mover;  ///< Empty once the game is over.

    std::optional<Spot> cursor;
    Step step = Step::Done;     ///< What a person is to choose. Done if nobody is.
    std::vector<Spot> options;  ///< What they may choose.
    std::optional<Spot> lifted;
    std::optional<Point> dragged_to;  ///< Where the mouse holds the lifted piece.

    std::optional<Outlook> outlook;  ///< Of the move that is being shown, or of choosing the cursor's spot.
    std::optional<Move> last;
    std::optional<Move> suggested;
    std::optional<Correction> correction;
    std::map<Spot, SpotVerdict> verdicts;

    /// Whether the outlook is that of the cursor's spot.
    bool previews() const { return outlook && cursor; }
};

/// A position as it stands, with nothing marked.
Picture picture_of(const Position& position, const controller::Wording& wording = controller::Wording());

Outlook outlook_of(BoardState before, const Events& events);

/// Moves the pieces as a half-made turn has, and lights any mill that it closed.
void show_events(Picture& picture, const Events& events);

/// Marks the last of the first `played` moves, and lights any mill that it closed.
void mark_last_move(Picture& picture, const History& history, int played);

void show_clock(Picture& picture, const controller::Clock& clock);

}  // namespace millstack::tui

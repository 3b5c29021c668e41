#pragma once

#include <map>
#include <optional>
#include <string>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "tui/board/animation.hpp"
#include "tui/draw/geometry.hpp"
#include "tui/draw/theme.hpp"

namespace millstack::tui {

/// What a player's card says.
struct PlayerCard {
    std::string name;
    std::string time;  ///< Empty without a clock.
    bool clock_runs = false;
    bool time_is_low = false;
};

using PlayerCards = PerSide<PlayerCard>;

/// What the move under the cursor would do.
struct Preview {
    BoardState after;
    controller::Effects effects;
    Chain chain;
    bool is_full = false;  ///< Whether the board shows `after` in place of the position.
};

/// A review's correction of the last move.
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

/// Everything that a BoardView paints.
struct BoardViewModel {
    Moment moment;
    BoardFacts facts;  ///< Derived from the moment's pieces.
    PlayerCards players;
    std::optional<Side> mover;  ///< Empty once the game is over.

    std::optional<Spot> cursor;
    Step step = Step::Done;     ///< What a person must choose next. Done if no person is to move.
    std::vector<Spot> options;  ///< The spots that the person may choose.
    std::vector<Move> slides;   ///< While a piece is to be selected, the moves that it might make.
    std::optional<Spot> lifted;
    std::optional<Point> dragged_to;  ///< Where the mouse holds the lifted piece.

    bool is_out_of_turn = false;  ///< Whether the cursor belongs to the side that is waiting.
    std::optional<Move> premove;

    std::optional<Preview> preview;
    std::optional<Move> last;
    std::optional<Move> suggested;
    std::optional<Correction> correction;
    std::map<Spot, SpotVerdict> verdicts;

    /// A paused cascade is painted as a diagram. A running one has no labels.
    bool paused = false;

    /// Whether the board shows a point of the timeline, on which no move can be made.
    bool looking = false;

    Side chooser() const { return is_out_of_turn ? opponent(mover.value()) : mover.value(); }
    bool shows_outcome() const { return preview && preview->is_full; }
    bool is_to_move(Side side) const { return mover == side && !looking; }
    Role frame() const { return looking ? Role::PastFrame : Role::Frame; }
};

/// Cards with the players' names, and no clocks.
PlayerCards player_cards(const controller::Wording& wording);

/// The model of a position, with nothing marked.
BoardViewModel view_model_of(const Position& position,
                             const controller::Wording& wording = controller::Wording());

Preview preview_of(BoardState before, const Events& events);

/// Applies the events of an unfinished turn, and marks any mill that it has closed.
void show_events(BoardViewModel& model, const Events& events);

/// Marks the last of the first `played` moves, and lights any mill that it closed.
void mark_last_move(BoardViewModel& model, const History& history, int played);

void show_clock(BoardViewModel& model, const controller::Clock& clock);

}  // namespace millstack::tui

#pragma once

#include <string>
#include "tui/board/view_model.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/settings.hpp"
#include "tui/widgets/messages.hpp"

namespace millstack::tui {

/// Draws one game's board. It has no state.
class BoardView {
public:
    virtual ~BoardView() = default;

    /// Whether the board includes the players' hands. If not, player cards are painted beside it.
    virtual bool has_hands() const = 0;

    /// The largest board size that fits in `room`, or else the smallest size.
    virtual Size size_within(Size room) const = 0;

    /// The size of `area` must come from size_within().
    virtual void paint(Canvas& canvas, Rect area, const BoardViewModel& model) const = 0;

    /// A spot's column and row, counted from the centre of the board. The cursor moves on this grid.
    virtual Point grid_of(Spot spot) const = 0;
    virtual Spot first_cursor() const = 0;
};

const BoardView& board_for(const kaos::Position& game, BoardStyle board_style);
const BoardView& board_for(const morris::Position& game, BoardStyle board_style);

inline const BoardView& board_for(const Position& position, BoardStyle board_style) {
    return *position.visit([=](const auto& game) { return &board_for(game, board_style); });
}

/// Supplies the texts that differ between the games, so that no scene needs to know which game it shows.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// Whether a move can be a cascade, which has keys of its own.
    virtual bool has_cascades() const = 0;

    /// What Enter does at this step, for the bottom bar.
    virtual std::string_view verb(Step step) const = 0;

    /// The help texts for Enter and for w.
    virtual std::string_view enter_help() const = 0;
    virtual std::string_view replay_help() const = 0;

    /// A sentence that tells the person what to do. The model must have a mover.
    virtual std::string instruction(const BoardViewModel& model) const = 0;

    /// Describes the move under the cursor, if it does anything special. The model must have a preview.
    virtual Message preview(const BoardViewModel& model) const = 0;

    /// Describes the model's moment of a move. Empty if there is nothing special to say.
    virtual Message caption(const BoardViewModel& model) const = 0;

    /// A sentence on what a finished move did, if it did anything special.
    virtual std::string account(const Events& events) const = 0;

    /// A word or two for the move list, such as "chain 3". Often empty.
    virtual std::string summary(const Events& events) const = 0;
};

const Narrator& narrator_for(const kaos::Position& game);
const Narrator& narrator_for(const morris::Position& game);

inline const Narrator& narrator_for(const Position& position) {
    return *position.visit([](const auto& game) { return &narrator_for(game); });
}

}  // namespace millstack::tui

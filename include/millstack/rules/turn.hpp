#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/rules/position.hpp"
#include "millstack/support/error.hpp"

namespace millstack {

/// A move that is being entered one spot at a time. Each choice narrows down the legal moves, until one is
/// left.
class Turn {
public:
    explicit Turn(const Position& position);

    /// A turn in which the spots of `move` are already chosen. `move` must be legal, but may lack its
    /// capture.
    Turn(const Position& position, const Move& move);

    const Position& position() const { return position_; }

    /// What must be chosen next. It is Done when the move is complete or the game is over.
    Step step() const { return step_; }

    /// The same, but PlaceOrLift is resolved: it is Lift if the mover has a piece on `spot`, and else Place.
    Step step_at(Spot spot) const;

    /// Whether anything has been chosen yet.
    bool begun() const { return begun_; }

    /// What has been chosen so far; the whole move once step() is Done.
    const Move& move() const { return move_; }

    /// The move so far, if it lacks only its capture.
    std::optional<Move> capture_due() const {
        return step_ == Step::Take ? std::optional(move_) : std::nullopt;
    }

    /// The legal moves that begin with what has been chosen.
    const std::vector<Move>& candidates() const { return candidates_; }

    /// The spots that choose() accepts, in reading order.
    std::vector<Spot> options() const;

    /// The spot to choose next in order to play one of the candidates.
    Spot choice_in(const Move& move) const;

    /// Chooses the next spot. If that is illegal, nothing changes and the error says why.
    [[nodiscard]] Expected<> choose(Spot spot);

    /// The same, but if a piece is lifted, choosing another that can move lifts that one instead.
    [[nodiscard]] Expected<> choose_or_switch(Spot spot);

    /// The spots that have been chosen, in order.
    std::vector<Spot> chosen() const;

    /// What has happened on the board so far.
    Events events() const;

private:
    Position position_;
    std::vector<Move> candidates_;
    Move move_;
    Step step_ = Step::Done;
    bool begun_ = false;
};

}  // namespace millstack

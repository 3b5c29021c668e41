#pragma once

#include <optional>
#include <vector>

#include "millstack/controller/referee/match.hpp"

namespace millstack::tui {

/// A move that a person enters during the opponent's turn, as if the opponent had passed.
class Premove {
public:
    /// The turn in which the next choice is made. After a whole premove it is a fresh one, so that a second
    /// premove replaces the first. The opponent must be to move.
    Turn turn(const controller::Match& match) const;

    /// Choosing another piece lifts that one instead.
    Expected<> choose(const controller::Match& match, Spot spot);

    /// Call this when a choice is refused. If that was part of a second premove, the first one stands.
    void restore_replaced();

    void clear() { *this = {}; }
    bool is_empty() const { return !entered_; }
    bool is_whole() const { return entered_ && entered_->step() == Step::Done; }

    /// The piece that is to slide, if one has been chosen.
    std::optional<Spot> piece() const { return entered_ ? entered_->move().from : std::nullopt; }

    /// The move, once its destination is known. It may still lack its capture.
    std::optional<Move> move() const;

    /// Returns the choices to make now that the opponent has moved, or why they are no longer legal.
    Expected<std::vector<Spot>> choices(const controller::Match& match) const;

private:
    std::optional<Turn> entered_;
    std::optional<Turn> replaced_;  ///< The last whole premove before it.
};

}  // namespace millstack::tui

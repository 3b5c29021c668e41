#pragma once

#include <optional>
#include <string>

#include "millstack/controller/referee/match.hpp"

namespace millstack::controller {

/// How sentences speak of the two sides. If only one side is a person, that person is "you", whatever anyone
/// is called.
class Wording {
public:
    /// A player without a level is a person.
    explicit Wording(const PerSide<Player>& players = {});
    explicit Wording(const Match& match);

    /// For beside a side's pieces: its own name, or "You", "Level 3", "Player X".
    std::string label(Side side) const;

    /// For within a sentence: "X", or "Ann (X)" if the side has a name and is not "you".
    std::string subject(Side side) const;

    /// "your" or "X's".
    std::string possessive(Side side) const;

    /// The one side that is a person, if there is just one.
    std::optional<Side> you() const { return you_; }

    /// Of an offer of a draw to this side: "A draw is on offer to you." and "Level 3 declines the draw."
    std::string draw_offered_to(Side side) const;
    std::string draw_declined_by(Side side) const;

    /// "Bob declines the undo."
    std::string undo_answered_by(Side side, bool accepted) const;

    /// "X to move." or "Your move."
    std::string turn(Side side) const;

    /// "O has no move."
    std::string reason(const Outcome& outcome) const;

    /// "X wins!", "You win!" or "A draw."
    std::string verdict(const Outcome& outcome) const;

    /// The verdict and its reason.
    std::string result(const Outcome& outcome) const;

private:
    Wording(const PerSide<Player>& players, bool x_is_person, bool o_is_person);

    PerSide<Player> players_;
    std::optional<Side> you_;
    std::string forfeit_;
};

}  // namespace millstack::controller

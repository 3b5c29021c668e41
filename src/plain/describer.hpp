#pragma once

#include <string>
#include <string_view>

#include "millstack/controller/referee/match.hpp"

namespace millstack::plain {

/// One game's boards, moves and prompts, as sentences that are meant to be heard.
class Describer {
public:
    virtual ~Describer() = default;

    /// How the spots are named, and how the game is won.
    virtual std::string introduction(const Position& start) const = 0;

    /// `position` supplies the rules, and `state` the pieces.
    virtual std::string board(const Position& position, const BoardState& state) const = 0;

    /// Enough of what happened for a listener to keep the position in mind.
    virtual std::string change(const Position& position, const controller::Change& change) const = 0;

    /// The question for the next step of `turn`. It names the choices only if they are few.
    virtual std::string prompt(const Position& position, const Turn& turn) const = 0;

    /// Every legal answer to that question.
    virtual std::string choices(const Position& position, const Turn& turn) const = 0;
};

const Describer& describer_for(const kaos::Position& game);
const Describer& describer_for(const morris::Position& game);

}  // namespace millstack::plain

#pragma once

#include <string>
#include <string_view>

#include "millstack/controller/referee/match.hpp"

namespace millstack::plain {

/// One game's boards and prompts, byte for byte as its original program printed them.
class Format {
public:
    virtual ~Format() = default;

    /// `position` supplies the rules, and `state` the pieces.
    virtual std::string board(const Position& position, const BoardState& state) const = 0;

    /// The question for this step of the move in `position`, which follows `ply` others.
    virtual std::string prompt(const Position& position, Step step, int ply) const = 0;

    /// What follows "Sorry, that is invalid."
    virtual std::string_view prompt_again() const = 0;

    /// Everything between an answer and the next prompt. `move` is as much of the move as is known.
    virtual std::string change(const Position& position, const controller::Change& change,
                               const Move& move) const = 0;

    /// What stands between the last board and the result.
    virtual std::string_view before_result() const = 0;
};

const Format& format_for(const kaos::Position& game);
const Format& format_for(const morris::Position& game);

}  // namespace millstack::plain

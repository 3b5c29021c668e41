#pragma once

#include <cstdint>
#include <optional>

#include "millstack/rules/outcome.hpp"

namespace millstack::records {

/// A PGN result: who won, but not how.
enum class Result : std::uint8_t { Unfinished, XWins, OWins, Draw };

inline Result result_of(const std::optional<Outcome>& outcome) {
    if (!outcome) return Result::Unfinished;
    if (!outcome->winner) return Result::Draw;
    return outcome->winner == Side::X ? Result::XWins : Result::OWins;
}

inline std::optional<Side> winner_of(Result result) {
    if (result == Result::XWins) return Side::X;
    if (result == Result::OWins) return Side::O;
    return std::nullopt;
}

/// Help that a person had against the computer. Such a game doesn't count as the person's own result.
enum class Assistance : std::uint8_t {
    GivenMoves,  ///< Moves came from an option, a file, a paste or the study board.
    Hint,
    Undo,
    Study,    ///< The unfinished game was opened on the study board, which has the engine.
    MoveNow,  ///< The computer's thinking was cut short.
};

}  // namespace millstack::records

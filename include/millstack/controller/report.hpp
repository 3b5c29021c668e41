#pragma once

#include <string>
#include <variant>
#include <vector>

#include "millstack/controller/match.hpp"

namespace millstack::controller {

/// What the referee tells a view.
namespace report {

/// Pieces have moved. A person's move that closes a mill comes in two parts: the mill, and then the capture.
struct Moved {
    Side mover;
    Move move;      ///< As much of it as has been chosen.
    Change change;  ///< Only what is new since the last report.
    bool complete;
};

/// An undo or a redo has changed the game.
struct Jumped {};

struct DrawOffered {
    Side by;
};

struct DrawDeclined {
    Side by;
};

struct Ended {
    Outcome outcome;
};

/// The game goes on all the same.
struct SaveFailed {
    std::string message;
};

}  // namespace report

using Report = std::variant<report::Moved, report::Jumped, report::DrawOffered, report::DrawDeclined,
                            report::Ended, report::SaveFailed>;
using Reports = std::vector<Report>;

}  // namespace millstack::controller

#pragma once

#include <string>
#include <variant>
#include <vector>

#include "millstack/controller/referee/link_state.hpp"
#include "millstack/controller/referee/match.hpp"

namespace millstack::controller {

/// What the referee tells the view and the seats.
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

struct UndoRequested {
    Side by;
};

struct UndoAnswered {
    Side by;
    bool accepted;
};

struct RematchOffered {
    Side by;
};

/// The view is to start the next game, with the seats swapped.
struct RematchBegins {};

struct LinkChanged {
    LinkState link;
    bool was_connected;
};

/// The link has been down for so long that the person here may claim the game.
struct ClaimAllowed {};

struct Ended {
    Outcome outcome;
};

/// The game goes on all the same.
struct SaveFailed {
    Error error;
};

}  // namespace report

using Report =
    std::variant<report::Moved, report::Jumped, report::DrawOffered, report::DrawDeclined,
                 report::UndoRequested, report::UndoAnswered, report::RematchOffered, report::RematchBegins,
                 report::LinkChanged, report::ClaimAllowed, report::Ended, report::SaveFailed>;
using Reports = std::vector<Report>;

}  // namespace millstack::controller

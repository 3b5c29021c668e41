#pragma once

#include <variant>

#include "millstack/rules/move.hpp"

namespace millstack::controller {

/// What can be asked of the referee.
namespace action {

/// The next step of a person's move. Choosing another piece in place of a landing picks that one up.
struct Choose {
    Spot spot;
};

/// Puts a lifted piece back.
struct PutDown {};

/// A whole move.
struct Play {
    Move move;
};

struct Resign {};
struct OfferDraw {};

struct AnswerDraw {
    bool accepted;
};

struct Undo {};
struct Redo {};

/// Stops the clocks and the seats.
struct Pause {};
struct Resume {};

/// Pauses, but lets one more move through.
struct StepOnce {};

/// Makes the computer play the best move that it has found so far.
struct MoveNow {};

}  // namespace action

using Action = std::variant<action::Choose, action::PutDown, action::Play, action::Resign, action::OfferDraw,
                            action::AnswerDraw, action::Undo, action::Redo, action::Pause, action::Resume,
                            action::StepOnce, action::MoveNow>;

}  // namespace millstack::controller

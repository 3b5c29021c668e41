#pragma once

#include <variant>

#include "millstack/controller/referee/link_state.hpp"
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

/// Unless the game is casual, it is a request that the other side answers.
struct Undo {};
struct Redo {};

struct AnswerUndo {
    bool accepted;
};

/// In a casual game the rematch begins at once. In any other, a seat begins it when both sides have offered.
struct OfferRematch {};
struct BeginRematch {};

/// From a seat that is reached over a link.
struct ChangeLink {
    LinkState link;
};

/// Takes the win, once the link has been down for long enough.
struct Claim {};

/// Stops the clocks and the seats. A person who is on the clock may not.
struct Pause {};
struct Resume {};

/// Pauses, but lets one more move through.
struct StepOnce {};

/// Makes the computer play the best move that it has found so far.
struct MoveNow {};

}  // namespace action

using Action = std::variant<action::Choose, action::PutDown, action::Play, action::Resign, action::OfferDraw,
                            action::AnswerDraw, action::Undo, action::Redo, action::Pause, action::Resume,
                            action::StepOnce, action::MoveNow, action::AnswerUndo, action::OfferRematch,
                            action::BeginRematch, action::ChangeLink, action::Claim>;

}  // namespace millstack::controller

// The cards that go with the end of a game: the two questions that may lead to it, and the result.
#pragma once

#include "millstack/controller/referee.hpp"
#include "tui/scenes/popup.hpp"

namespace millstack::tui {

using Submit = std::function<void(const controller::Action&)>;

/// For the referee's acting person.
Popup::Content resignation_question(const controller::Referee& referee, const Submit& submit);

/// For the side that has been offered a draw.
Popup::Content draw_question(const controller::Referee& referee, const Submit& submit);

/// In large letters. Returns the rest of `area`.
Rect paint_result(Canvas& canvas, Rect area, const Outcome& outcome);

}  // namespace millstack::tui

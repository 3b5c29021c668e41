// The two questions that may end a game.
#pragma once

#include "millstack/controller/referee/referee.hpp"
#include "tui/scenes/popup.hpp"

namespace millstack::tui {

using Submit = std::function<void(const controller::Action&)>;

/// For the referee's acting person.
Popup::Content resignation_question(const controller::Referee& referee, const Submit& submit);

/// For the side that has been offered a draw.
Popup::Content draw_question(const controller::Referee& referee, const Submit& submit);

Popup::Content undo_question(const controller::Referee& referee, const Submit& submit);

/// For a player whose friend has been away for long enough.
Popup::Content claim_question(const Submit& submit, std::function<void()> leave);

}  // namespace millstack::tui

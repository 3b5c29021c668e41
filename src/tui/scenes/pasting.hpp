// What any scene does with a paste that is not for its own board or text field.
#pragma once

#include "millstack/controller/study/paste.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

/// As controller::read_paste, within the limit on a paste's length.
controller::Paste read_paste(const Input& paste, const controller::Match* board = nullptr);

/// Asks whether to open a pasted game or position. Anything else is refused in a notice.
void offer_paste(Context& context, const controller::Paste& paste, Opener opener = make_opened);

}  // namespace millstack::tui

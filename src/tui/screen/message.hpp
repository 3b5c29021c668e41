#pragma once

#include <string>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Some text, and how it looks.
struct Message {
    std::string text;
    Role role = Role::Text;
    std::string rest;  ///< Further sentences, which are dropped from the end when room is short.
};

/// Whether paint_messages() would have room for the text of both.
bool fit_together(const Message& status, const Message& note, Size room);

/// A status, and under it or after it a note. A long note may push the status out. The tip stands in for a
/// missing note, if the status leaves room for it.
void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip);

}  // namespace millstack::tui

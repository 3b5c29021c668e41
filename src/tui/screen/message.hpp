#pragma once

#include <string>

#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Some text, and how it looks.
struct Message {
    std::string text;
    Role role = Role::Text;
};

std::string_view first_sentence(std::string_view text);

/// Whether paint_messages() would show both whole.
bool fit_together(std::string_view status, std::string_view note, Size room);

/// A status, and under it or after it a note, each with as many whole sentences as fit. A long note may push
/// the status out. The tip stands in for a missing note, if the status leaves room for it.
void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip);

}  // namespace millstack::tui

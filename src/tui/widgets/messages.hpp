#pragma once

#include <string>
#include <vector>
#include "tui/draw/canvas.hpp"

namespace millstack::tui {

/// Text with a role.
struct Message {
    std::string text;
    Role role = Role::Text;
    std::string details;       ///< Further sentences. The last ones are dropped if they don't fit.
    bool is_verbatim = false;  ///< For notation or a person's own words, in which X and O are not translated.
};

/// Whether paint_messages() would have room for the text of both.
bool fit_together(const Message& status, const Message& note, Size room);

/// Paints the status, and the note below or beside it. If only one fits, the note wins. If there is no note,
/// the tip takes its place where there is room.
void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip);

/// A queue of messages that are shown over any scene. Each stays until it has been shown and a key is
/// pressed.
class Notices {
public:
    /// Ignores an empty text, and a text that is already in the queue.
    void post(std::string text);

    /// Paints as many notices as fit in eight rows under the header.
    void paint(Canvas& canvas);

    /// Removes the notices that were painted, which makes room for the rest.
    void dismiss_shown();

    std::vector<std::string> unshown() const { return {queue_.begin() + shown_, queue_.end()}; }

private:
    std::vector<std::string> queue_;
    int shown_ = 0;
};

}  // namespace millstack::tui

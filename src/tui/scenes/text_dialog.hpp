#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tui/scene.hpp"

namespace millstack::tui {

/// Describes a dialog that asks for one line of text.
struct TextPrompt {
    enum class Kind : std::uint8_t {
        Line,
        Paragraph,  ///< A text that is too long for the line is also shown whole, below it.
        Path,       ///< The folder's files are listed below the line, and Enter on a folder opens it.
    };

    std::string title;
    std::string label;  ///< Of the text field.
    std::string verb;   ///< What Enter does, for the bottom bar.
    Message advice;     ///< Shown under the text.

    std::string text;
    bool is_selected = false;  ///< Whether typing replaces `text`, instead of adding to it.
    Kind kind = Kind::Line;

    /// If set, called for Enter. If it returns a question, accept is called only after the answer yes.
    std::function<std::optional<std::string>(std::string_view text)> confirmation;

    /// Called for Enter, and usually closes the dialog. If it throws Error, that is shown in place of the
    /// advice.
    std::function<void(std::string_view text)> accept;
};

ScenePtr make_text_dialog(Context& context, TextPrompt prompt);

}  // namespace millstack::tui

#pragma once

#include <optional>
#include <string>

#include "tui/scene.hpp"
#include "tui/screen/message.hpp"

namespace millstack::tui {

/// Asks for one line of text.
class TextDialog : public Scene {
public:
    KeyTable keys() override;
    void paint(Canvas& canvas) const override;

protected:
    struct Labels {
        std::string title;
        std::string field;
        std::string verb;  ///< What Enter does.
    };

    TextDialog(Context& context, Labels labels, std::string suggestion)
        : context_(context), labels_(std::move(labels)), text_(std::move(suggestion)) {}

    /// Called for Enter. If it throws Error, the dialog shows that in place of its advice.
    virtual void accept(std::string_view text) = 0;

    /// What stands under the text.
    virtual Message advice() const = 0;

    /// How many more rows the card should have, and what goes there.
    virtual int extra_rows() const { return 0; }
    virtual void paint_extra(Canvas& /*canvas*/, Rect /*area*/) const {}

    /// Called when the player has changed the text.
    virtual void edited() {}

    const std::string& text() const { return text_; }
    int line_width() const { return std::min(context_.window.width - 6, 60); }
    bool is_suggestion() const { return suggested_; }
    void set_text(std::string text);

    /// Runs `action`, and keeps its Error to be shown.
    void attempt(const std::function<void()>& action);

    Context& context_;

private:
    void append(std::string_view more);
    void paste(std::string_view pasted);
    void erase();

    Labels labels_;
    std::string text_;
    bool suggested_ = true;
    std::optional<std::string> failure_;
};

}  // namespace millstack::tui

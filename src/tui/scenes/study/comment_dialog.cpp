#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

class CommentDialog final : public TextDialog {
public:
    CommentDialog(Context& context, std::string title, std::string comment,
                  std::function<void(std::string_view)> keep)
        : TextDialog(context, {std::move(title), "Comment", "keep"}, ""), keep_(std::move(keep)) {
        set_text(std::move(comment));  // Typing would replace a suggestion, but adds to this.
    }

private:
    Message advice() const override {
        return {"It is shown beside the board, and saved with the study.", Role::Faint};
    }

    void accept(std::string_view text) override {
        keep_(text);
        context_.close();
    }

    // The line shows only the end of a long comment, so the whole of it stands below.
    int extra_rows() const override { return width_of(printable(text())) >= line_width() ? 10 : 0; }
    void paint_extra(Canvas& canvas, Rect area) const override {
        canvas.write_wrapped(area, printable(text(), static_cast<std::size_t>(area.width) * area.height),
                             Role::Text);
    }

    std::function<void(std::string_view)> keep_;
};

}  // namespace

ScenePtr make_comment_dialog(Context& context, std::string title, std::string comment,
                             std::function<void(std::string_view)> keep) {
    return std::make_unique<CommentDialog>(context, std::move(title), std::move(comment), std::move(keep));
}

}  // namespace millstack::tui

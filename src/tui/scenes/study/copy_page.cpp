// Text that has been copied, for a terminal that has no clipboard or a reader who wants to see it.
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"
#include "tui/terminal/clipboard.hpp"

namespace millstack::tui {
namespace {

class CopyPage final : public Scene {
public:
    CopyPage(Context& context, std::string title, std::string text)
        : context_(context), title_(std::move(title)), text_(std::move(text)) {
        if (fits_clipboard()) context_.to_copy = text_;
    }

    KeyTable keys() override {
        const auto scroll = [this](const Input& input) {
            top_ = std::clamp(top_ + input.rows_moved(area().height - 1), 0, last_top());
        };
        KeyTable table;
        table.add(list_keys(), scroll).when(last_top() > 0).bar("scroll");
        table.add(confirm_keys(), [this] { context_.close(); });
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void tick() override {
        if (std::exchange(width_, area().width) != area().width) lines_ = wrap(trim(text_), width_);
        top_ = std::min(top_, last_top());
    }

    void paint(Canvas& canvas) const override {
        paint_header(canvas, title_, context_.unseen_clocks);
        canvas.write_wrapped(
            body_of(canvas.size()).inset(1, 0).top_rows(advice_rows),
            fits_clipboard()
                ? "Copied, if your terminal allows that. If not, select it here with Shift held down."
                : fmt::format("Not copied: it is longer than the limit of {} bytes. Save it instead.",
                              longest_copy),
            fits_clipboard() ? Role::Faint : Role::Bad);
        // No frame or margin, which would be selected along with it.
        for (int row = 0; row < area().height && top_ + row < std::ssize(lines_); ++row)
            canvas.write_left(area().row(row), lines_[top_ + row], Role::Text);
        paint_scroll_marks(canvas, area(), top_ > 0, top_ < last_top());
    }

private:
    static constexpr int advice_rows = 3;

    bool fits_clipboard() const { return text_.size() <= longest_copy; }
    Rect area() const { return body_of(context_.window).without_top(advice_rows); }
    int last_top() const { return std::max(static_cast<int>(lines_.size()) - area().height, 0); }

    Context& context_;
    std::string title_;
    std::string text_;
    std::vector<std::string> lines_;
    int width_ = 0;  ///< That the lines were broken for.
    int top_ = 0;
};

}  // namespace

ScenePtr make_copy_page(Context& context, std::string title, std::string text) {
    return std::make_unique<CopyPage>(context, std::move(title), std::move(text));
}

}  // namespace millstack::tui

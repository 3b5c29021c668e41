// The two pages of scrolling text: help, and the text that has just been copied.
#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/terminal/clipboard.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

constexpr int column_gap = 2;
constexpr int key_width = 12;

struct HelpLine {
    std::string key;
    std::string text;
    bool heading = false;
};
using Column = std::vector<HelpLine>;

/// Lays out a help text, in which "# " begins a heading, and '|' separates a key from its description.
Column typeset(std::string_view source, int width) {
    Column column;
    for (const std::string_view line : split(trim(source), '\n')) {
        if (line.starts_with("# ")) {
            column.push_back({"", std::string(line.substr(2)), true});
            continue;
        }
        const auto parts = split(line, '|');
        std::string key(parts.size() > 1 ? trim(parts.front()) : "");
        for (const std::string& text : wrap(parts.back(), key.empty() ? width : width - key_width)) {
            column.push_back({key, text});
            if (!key.empty()) key = " ";
        }
    }
    return column;
}

std::string source_of(const KeyTable& keys) {
    std::string source;
    std::string_view section;
    for (const KeyTable::HelpRow& row : keys.help()) {
        if (row.section != section) source += fmt::format("# {}\n", section = row.section);
        source += fmt::format("{} | {}\n", row.keys, row.text);
    }
    return source;
}

class HelpScene final : public Scene {
public:
    HelpScene(Context& context, const History& history, const KeyTable& keys)
        : context_(context),
          title_(controller::game_title(history.start())),
          rules_(
              context.settings.side_names(history.game()).translate(controller::page_for("help", history))),
          keys_(source_of(keys)) {}

    KeyTable keys() override {
        const auto scroll = [this](const Input& input) {
            top_ = std::clamp(first_line() + input.rows_moved(area().height - 1), 0, last_top());
        };
        KeyTable table;
        table.add(list_keys(), scroll).when(last_top() > 0).bar("scroll");
        table.add(confirm_keys() | '?' | Key::Click, [this] { context_.close(); });
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void paint(Canvas& canvas) const override {
        const int top = first_line();
        Rect place = area();
        place.width = column_width();
        for (const Column& column : columns()) {
            for (int row = 0; row < place.height && top + row < std::ssize(column); ++row) {
                paint_line(canvas, place.row(row), column[top + row]);
            }
            place.x += place.width + column_gap;
        }
        paint_scroll_marks(canvas, area().inset(-1, 0), top > 0, top < last_top());
        paint_header(canvas, title_, context_.hidden_clocks.empty() ? "help" : context_.hidden_clocks);
    }

private:
    static void paint_line(Canvas& canvas, Rect row, const HelpLine& line) {
        if (line.heading) return paint_heading(canvas, row, line.text);
        canvas.write({row.x, row.y}, line.key, Role::Remark);
        canvas.write({row.x + (line.key.empty() ? 0 : key_width), row.y}, line.text, Role::Text);
    }

    Rect area() const {
        const Rect body = body_of(context_.window).inset(1, 0);
        return body.centred({std::min(body.width, 110), std::min(body.height, 36)});
    }

    bool side_by_side() const { return context_.window.width >= full_window.width; }
    int column_width() const { return side_by_side() ? (area().width - column_gap) / 2 : area().width; }

    std::vector<Column> columns() const {
        if (side_by_side()) return {typeset(rules_, column_width()), typeset(keys_, column_width())};
        return {typeset(fmt::format("{}\n{}", rules_, keys_), column_width())};
    }

    int last_top() const {
        const auto longest = std::ssize(std::ranges::max(columns(), {}, &Column::size));
        return std::max(static_cast<int>(longest) - area().height, 0);
    }

    int first_line() const { return std::min(top_, last_top()); }

    Context& context_;
    std::string title_;
    std::string rules_;
    std::string keys_;
    int top_ = 0;
};

}  // namespace

ScenePtr make_help(Context& context, const History& history, const KeyTable& keys) {
    return std::make_unique<HelpScene>(context, history, keys);
}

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
        paint_header(canvas, title_, context_.hidden_clocks);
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
    Rect area() const {
        const Rect below = body_of(context_.window).without_top(advice_rows);
        return {below.x, below.y, std::min(below.width, readable_width), below.height};
    }
    int last_top() const { return std::max(static_cast<int>(lines_.size()) - area().height, 0); }

    Context& context_;
    std::string title_;
    std::string text_;
    std::vector<std::string> lines_;
    int width_ = 0;  ///< The width for which `lines_` was wrapped.
    int top_ = 0;
};

}  // namespace

ScenePtr make_copy_page(Context& context, std::string title, std::string text) {
    return std::make_unique<CopyPage>(context, std::move(title), std::move(text));
}

}  // namespace millstack::tui

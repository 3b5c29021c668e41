#include "tui/scenes/text_dialog.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {

KeyTable TextDialog::keys() {
    KeyTable table;
    table.add(Key::Enter, [this] { attempt([this] { accept(trim(text_)); }); }).pinned(labels_.verb);
    table.add(Key::Escape, [this] { context_.close(); }).pinned("cancel");
    table.add(Key::Character, [this](const Input& input) { append({&input.character, 1}); });
    table.add(Key::Paste, [this](const Input& input) { paste(input.text); });
    table.add(Key::Backspace, [this] { erase(); });
    table.add(KeySet(Key::Right) | Key::Left | Key::End | Key::Click, [this] { suggested_ = false; });
    return table;
}

void TextDialog::attempt(const std::function<void()>& action) {
    failure_.reset();
    try {
        action();
    } catch (const Error& error) {
        failure_ = error.what();
    }
}

void TextDialog::set_text(std::string text) {
    text_ = std::move(text);
    suggested_ = false;
    failure_.reset();
}

void TextDialog::append(std::string_view more) {
    constexpr std::size_t longest = 4096;
    // Typing replaces a suggestion, as it does a selection.
    std::string longer = fmt::format("{}{}", suggested_ ? "" : text_, more);
    if (longer.size() > longest) {
        failure_ = fmt::format("That is longer than the limit of {} bytes.", longest);
        return;
    }
    set_text(std::move(longer));
    edited();
}

void TextDialog::paste(std::string_view pasted) {
    std::string_view line = trim(pasted);
    // A file that is dropped on a terminal comes in quotation marks.
    if (line.size() > 1 && line.starts_with('\'') && line.ends_with('\''))
        line = line.substr(1, line.size() - 2);
    if (line.find_first_of("\r\n") != std::string_view::npos) {
        failure_ = "Paste refused: it is more than one line.";
        return;
    }
    if (line.starts_with('/') || line.starts_with("~/")) set_text("");  // A whole path goes on with nothing.
    append(line);
}

void TextDialog::erase() {
    std::string shorter = text_;
    while (!shorter.empty() && (shorter.back() & 0xC0) == 0x80) shorter.pop_back();
    if (!shorter.empty()) shorter.pop_back();
    set_text(std::move(shorter));
    edited();
}

void TextDialog::paint(Canvas& canvas) const {
    constexpr int own_rows = 9;
    paint_header(canvas, labels_.title, context_.unseen_clocks);
    const Rect body = body_of(canvas.size());
    const Rect card = body.centred({line_width() + 4, std::min(own_rows + extra_rows(), body.height)});
    const Rect inside = paint_card(canvas, card, labels_.field);

    // The end of a long text is the part that is being typed.
    const std::string shown = printable(text_);
    std::string_view tail = shown;
    for (int width = width_of(tail); width >= inside.width;) {
        const std::string_view before = tail;
        take_character(tail);
        width -= width_of(before.substr(0, before.size() - tail.size()));
    }
    canvas.put(canvas.write_left(inside.row(1), tail, suggested_ ? Role::Focus : Role::Strong), U'_',
               Role::Strong);
    const int extra = card.height - own_rows;
    paint_extra(canvas, inside.without_top(3).top_rows(std::max(extra - 1, 0)));
    const Message below = failure_ ? Message{*failure_, Role::Bad} : advice();
    canvas.write_wrapped(inside.without_top(3 + extra), below.text, below.role);
}

}  // namespace millstack::tui

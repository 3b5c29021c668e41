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
    table.add(Key::Character, [this](const Input& input) { type(input.character); });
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

void TextDialog::type(char character) {
    constexpr std::size_t longest = 4096;
    if (std::exchange(suggested_, false))
        text_.clear();  // Typing replaces a suggestion, as it does a selection.
    if (text_.size() < longest) text_ += character;
}

void TextDialog::erase() {
    suggested_ = false;
    while (!text_.empty() && (text_.back() & 0xC0) == 0x80) text_.pop_back();
    if (!text_.empty()) text_.pop_back();
}

void TextDialog::paint(Canvas& canvas) const {
    paint_header(canvas, labels_.title, context_.unseen_clocks);
    const Rect inside =
        paint_card(canvas, canvas.whole().centred({std::min(canvas.size().width - 2, 64), 9}), labels_.field);

    // The end of a long text is the part that is being typed.
    const std::string shown = printable(text_);
    std::string_view tail = shown;
    while (width_of(tail) >= inside.width) take_character(tail);
    canvas.put(canvas.write_left(inside.row(1), tail, suggested_ ? Role::Focus : Role::Strong), U'_',
               Role::Strong);
    const Message below = failure_ ? Message{*failure_, Role::Bad} : advice();
    canvas.write_wrapped(inside.without_top(3), below.text, below.role);
}

}  // namespace millstack::tui

#include "tui/scenes/popup.hpp"

#include "millstack/support/text.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {

void Popup::open(Content content) {
    content_ = std::move(content);
    Entries entries;
    for (const Choice& choice : content_.choices)
        entries.push_back({.label = choice.label,
                           .value = choice.key != 0 ? fmt::format("{}", choice.key) : "",
                           .open = picking(choice)});
    menu_ = {};
    menu_.show(std::move(entries));
    menu_.select(content_.selected);
    open_ = true;
}

std::function<void()> Popup::picking(const Choice& choice) {
    return [this, act = choice.act] {
        close();
        if (act) act();
    };
}

void Popup::add_keys(KeyTable& keys) {
    menu_.add_keys(keys);
    for (const Choice& choice : content_.choices) {
        if (choice.key != 0) keys.add(choice.key, picking(choice));
    }
    const Choice& harmless = content_.choices.front();
    keys.add(Key::Escape, picking(harmless)).pinned(lowercase(harmless.label));
}

void Popup::paint(Canvas& canvas, Rect area) const {
    const int width = std::min(area.width, 32);
    const int text_rows =
        content_.text.empty() ? 0 : static_cast<int>(wrap(content_.text, width - 4).size()) + 1;
    const Rect card = area.centred({width, text_rows + menu_.size() + 4});
    canvas.on_click(body_of(canvas.size()), {Key::Escape});
    canvas.on_click(card, {});
    const Rect inside = paint_card(canvas, card, content_.heading).inset(0, 1);
    canvas.write_wrapped(inside, content_.text, Role::Strong);
    menu_.paint(canvas, inside.without_top(text_rows));
}

}  // namespace millstack::tui

#include "tui/widgets/menu.hpp"

#include "millstack/support/text.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {

void Menu::show(MenuItems items) {
    const auto size = static_cast<int>(items.size());
    show(size, [items = std::move(items)](int index) { return items[index]; });
}

void Menu::show(int size, std::function<MenuItem(int)> item_at) {
    size_ = size;
    item_at_ = std::move(item_at);
    select(selected_);
}

void Menu::select(int index) {
    // Step over headings in the direction of travel, and turn back at the ends.
    int step = index < selected_ ? -1 : 1;
    selected_ = std::clamp(index, 0, size() - 1);
    while (selected().is_heading()) {
        if (selected_ + step < 0 || selected_ + step >= size()) step = -step;
        selected_ += step;
    }
}

void Menu::add_keys(KeyTable& keys) {
    const bool adjustable = static_cast<bool>(selected().adjust);
    keys.add(KeySet(Key::Right).named({"←→"}), [this] { activate(1); }).when(adjustable).bar("change");
    keys.add(Key::Left, [this] { activate(-1); }).when(adjustable);
    keys.add(confirm_keys(), [this] { activate(1); }).bar(adjustable ? "" : "select");
    keys.add(list_keys(), [this](const Input& input) { select(selected_ + input.rows_moved(10)); })
        .bar("move");
    keys.add(KeySet(Key::OnItem) | Key::OnItemLeft, [this](const Input& input) { click(input); });
}

void Menu::click(const Input& input) {
    select(input.item);
    activate(input.key == Key::OnItemLeft ? -1 : 1);
}

void Menu::activate(int steps) const {
    const MenuItem item = selected();  // A copy, since its action may replace the menu's items.
    item.adjust ? item.adjust(steps) : item.open();
}

void Menu::paint_item(Canvas& canvas, Rect row, int index, bool chosen) const {
    const MenuItem item = item_at_(index);
    if (item.is_heading()) {
        if (!item.label.empty()) paint_heading(canvas, row, item.label);
        return;
    }
    const auto role = [&](Role otherwise) { return chosen ? Role::Focus : otherwise; };
    canvas.fill(row, U' ', role(Role::Text));
    canvas.on_click(row, {.key = Key::OnItem, .item = index});
    if (chosen) canvas.put({row.x, row.y}, U'►', Role::Focus);

    const Rect text{row.x + 2, row.y, row.width - 3, 1};
    const int value_width = item.adjust ? std::min(17, text.width - 9) : width_of(item.value);
    const Rect value{text.right() - value_width + 1, row.y, value_width, 1};
    canvas.write_left({text.x, text.y, text.width - value_width - (value_width > 0 ? 1 : 0), 1}, item.label,
                      role(Role::Text));
    canvas.write_centred(value, item.value, role(item.adjust ? Role::Strong : Role::Faint));
    if (!item.adjust) return;
    canvas.put({value.x, row.y}, U'◄', role(Role::Faint));
    canvas.put({value.right(), row.y}, U'►', role(Role::Faint));
    canvas.on_click({value.x - 1, row.y, 3, 1}, {.key = Key::OnItemLeft, .item = index});
}

void Menu::paint(Canvas& canvas, Rect area, bool has_focus) const {
    const int first = first_shown(selected_, size(), area.height);
    const int end = std::min(first + area.height, size());
    for (int index = first; index < end; ++index)
        paint_item(canvas, area.row(index - first), index, has_focus && index == selected_);
    paint_scroll_marks(canvas, area.inset(-1, 0), first > 0, end < size());
}

void Popup::open(Content content) {
    content_ = std::move(content);
    MenuItems items;
    for (const Choice& choice : content_.choices)
        items.push_back({.label = choice.label,
                         .value = choice.key != 0 ? fmt::format("{}", choice.key) : "",
                         .open = picking(choice)});
    menu_ = {};
    menu_.show(std::move(items));
    menu_.select(content_.selected);
    open_ = true;
}

void Popup::close_if_moot() {
    if (open_ && content_.is_moot && content_.is_moot()) close();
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
    if (!open_) return;
    const int width = std::min(area.width, 32);
    const std::string text = canvas.sides().translate(content_.text);
    const int text_rows = text.empty() ? 0 : static_cast<int>(wrap(text, width - 4).size()) + 1;
    Rect card = area.centred({width, text_rows + menu_.size() + 4});
    card.y = std::max(std::min(card.y, canvas.whole().bottom() - card.height),
                      0);  // `area` may be too low for it.
    canvas.on_click(body_of(canvas.size()), {Key::Escape});
    canvas.on_click(card, {});
    const Rect inside = paint_card(canvas, card, content_.heading).inset(0, 1);
    canvas.write_wrapped(inside, text, Role::Strong);
    menu_.paint(canvas, inside.without_top(text_rows));
}

}  // namespace millstack::tui

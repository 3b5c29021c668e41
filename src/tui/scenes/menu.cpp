#include "tui/scenes/menu.hpp"

#include "tui/screen/chrome.hpp"

namespace millstack::tui {

void Menu::show(Entries entries) {
    const auto size = static_cast<int>(entries.size());
    show(size, [entries = std::move(entries)](int index) { return entries[index]; });
}

void Menu::show(int size, std::function<Entry(int)> entry_at) {
    size_ = size;
    entry_at_ = std::move(entry_at);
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
    keys.add(KeySet(Key::Right).called({"←→"}), [this] { activate(1); }).when(adjustable).bar("change");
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
    const Entry entry = selected();  // A copy, as its action may do away with the menu.
    entry.adjust ? entry.adjust(steps) : entry.open();
}

void Menu::paint_entry(Canvas& canvas, Rect row, int index, bool chosen) const {
    const Entry entry = entry_at_(index);
    if (entry.is_heading()) {
        if (!entry.label.empty()) paint_heading(canvas, row, entry.label);
        return;
    }
    const auto role = [&](Role otherwise) { return chosen ? Role::Focus : otherwise; };
    canvas.fill(row, U' ', role(Role::Text));
    canvas.on_click(row, {.key = Key::OnItem, .item = index});
    if (chosen) canvas.put({row.x, row.y}, U'►', Role::Focus);

    const Rect text{row.x + 2, row.y, row.width - 3, 1};
    const int value_width = entry.adjust ? std::min(17, text.width - 9) : width_of(entry.value);
    const Rect value{text.right() - value_width + 1, row.y, value_width, 1};
    canvas.write_left({text.x, text.y, text.width - value_width - (value_width > 0 ? 1 : 0), 1}, entry.label,
                      role(Role::Text));
    canvas.write_centred(value, entry.value, role(entry.adjust ? Role::Strong : Role::Faint));
    if (!entry.adjust) return;
    canvas.put({value.x, row.y}, U'◄', role(Role::Faint));
    canvas.put({value.right(), row.y}, U'►', role(Role::Faint));
    canvas.on_click({value.x - 1, row.y, 3, 1}, {.key = Key::OnItemLeft, .item = index});
}

void Menu::paint(Canvas& canvas, Rect area, bool has_focus) const {
    const int first = first_shown(selected_, size(), area.height);
    const int end = std::min(first + area.height, size());
    for (int index = first; index < end; ++index)
        paint_entry(canvas, area.row(index - first), index, has_focus && index == selected_);
    paint_scroll_marks(canvas, area.inset(-1, 0), first > 0, end < size());
}

}  // namespace millstack::tui

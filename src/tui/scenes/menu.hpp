#pragma once

#include <functional>
#include <string>
#include <vector>

#include "millstack/rules/position.hpp"
#include "tui/screen/canvas.hpp"
#include "tui/screen/key_table.hpp"

namespace millstack::tui {

/// One row of a menu. A row with neither action is a heading.
struct Entry {
    std::string label;
    std::string value;   ///< At the right of the row.
    std::string detail;  ///< Shown while the row is selected, as is the position.
    std::optional<Position> position;
    std::function<void()> open;
    std::function<void(int steps)> adjust;

    bool is_heading() const { return !open && !adjust; }
};
using Entries = std::vector<Entry>;

/// A list to choose from, by keys or mouse, which scrolls to keep its selection in view.
class Menu {
public:
    /// Keeps the selection where it was, if it can. There must be an entry that is no heading.
    void show(Entries entries);

    /// The same for a long list, whose entries are made when they are needed.
    void show(int size, std::function<Entry(int index)> entry_at);

    void select(int index);

    /// For an OnItem or an OnItemLeft.
    void click(const Input& input);

    void add_keys(KeyTable& keys);

    /// Without the focus, it marks no entry.
    void paint(Canvas& canvas, Rect area, bool has_focus = true) const;

    Entry selected() const { return entry_at_(selected_); }
    int selected_index() const { return selected_; }
    int size() const { return size_; }

private:
    void activate(int steps) const;
    void paint_entry(Canvas& canvas, Rect row, int index, bool chosen) const;

    std::function<Entry(int)> entry_at_;
    int size_ = 0;
    int selected_ = 0;
};

}  // namespace millstack::tui

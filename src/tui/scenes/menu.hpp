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
};
using Entries = std::vector<Entry>;

/// A list to choose from, by keys or mouse, which scrolls to keep its selection in view.
class Menu {
public:
    /// Keeps the selection where it was, if it can. There must be an entry that is no heading.
    void show(Entries entries);
    void select(int index);

    void add_keys(KeyTable& keys);
    void paint(Canvas& canvas, Rect area) const;

    const Entry& selected() const { return entries_[selected_]; }
    int size() const { return static_cast<int>(entries_.size()); }

private:
    bool is_heading(int index) const { return !entries_[index].open && !entries_[index].adjust; }
    void activate(int steps) const;
    void paint_entry(Canvas& canvas, Rect row, int index) const;

    Entries entries_;
    int selected_ = 0;
};

}  // namespace millstack::tui

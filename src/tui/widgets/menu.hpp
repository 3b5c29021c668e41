#pragma once

#include <functional>
#include <string>
#include <vector>
#include "millstack/rules/position.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/widgets/key_table.hpp"

namespace millstack::tui {

/// One row of a menu. A row with neither action is a heading.
struct MenuItem {
    std::string label;
    std::string value;   ///< Shown at the right of the row.
    std::string detail;  ///< The detail and the position are shown while the row is selected.
    std::optional<Position> position;
    std::function<void()> open;
    std::function<void(int steps)> adjust;

    bool is_heading() const { return !open && !adjust; }
};
using MenuItems = std::vector<MenuItem>;

/// A list to choose from, by keys or mouse, which scrolls to keep its selection in view.
class Menu {
public:
    /// Keeps the selection where it was, if it can. At least one item must not be a heading.
    void show(MenuItems items);

    /// The same for a long list, whose items are made when they are needed.
    void show(int size, std::function<MenuItem(int index)> item_at);

    void select(int index);

    /// Handles Key::OnItem and Key::OnItemLeft.
    void click(const Input& input);

    void add_keys(KeyTable& keys);

    /// A menu without the focus highlights no item.
    void paint(Canvas& canvas, Rect area, bool has_focus = true) const;

    MenuItem selected() const { return item_at_(selected_); }
    int selected_index() const { return selected_; }
    int size() const { return size_; }

private:
    void activate(int steps) const;
    void paint_item(Canvas& canvas, Rect row, int index, bool chosen) const;

    std::function<MenuItem(int)> item_at_;
    int size_ = 0;
    int selected_ = 0;
};

/// A small menu or a question, on a card over a scene that keeps running.
class Popup {
public:
    struct Choice {
        std::string label;
        std::function<void()> act;
        char key = 0;  ///< A shortcut for this choice, or 0.
    };

    /// The first choice is the harmless one: Esc picks it.
    struct Content {
        std::string heading;
        std::string text;
        std::vector<Choice> choices;
        int selected = 0;
        std::function<bool()> is_moot;  ///< If set, says whether the question no longer needs an answer.
    };

    bool is_open() const { return open_; }
    void open(Content content);
    void close() { open_ = false; }
    void close_if_moot();

    /// Each choice closes the popup, and then acts.
    void add_keys(KeyTable& keys);

    /// If it is open, centres the card in `area`. A click outside the card counts as Esc.
    void paint(Canvas& canvas, Rect area) const;

private:
    std::function<void()> picking(const Choice& choice);

    Content content_;
    Menu menu_;
    bool open_ = false;
};

}  // namespace millstack::tui

#pragma once

#include <functional>
#include <string>

#include "tui/scene.hpp"

namespace millstack::tui {

/// A full-screen menu. Under it stands the selected item's detail, and beside it that item's position.
class ListPage {
public:
    ListPage(Context& context, std::string title) : context_(context), title_(std::move(title)) {}

    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }

    /// The menu's keys, then `own_keys`, and then Esc and q.
    KeyTable keys(const KeyTable& own_keys = {});

    /// `selected` supplies the detail and the position.
    void paint(Canvas& canvas, const MenuItem& selected) const;
    void paint(Canvas& canvas) const { paint(canvas, menu_.selected()); }

private:
    Context& context_;
    std::string title_;
    Menu menu_;
};

/// A scene that is only a ListPage. It calls `items` again whenever a key may have changed them.
ScenePtr make_list(Context& context, std::string title, std::function<MenuItems()> items);

}  // namespace millstack::tui

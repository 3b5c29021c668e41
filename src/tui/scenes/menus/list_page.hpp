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

/// A scene that is only a ListPage. It asks for its items again whenever a key may have changed them.
class ListScene : public Scene {
public:
    ListScene(Context& context, std::string title) : page_(context, std::move(title)) {}

    void appear() override { mark_stale(); }
    void before_key(const Input& input) override { stale_ = !list_keys().contains(input); }
    void tick() override { refresh(); }
    void paint(Canvas& canvas) const override { page_.paint(canvas); }
    KeyTable keys() override;

protected:
    Menu& menu() { return page_.menu(); }
    void mark_stale() { stale_ = true; }

private:
    virtual MenuItems items() = 0;
    virtual KeyTable own_keys() { return {}; }
    void refresh();

    ListPage page_;
    bool stale_ = true;
};

/// A ListScene with no keys of its own.
ScenePtr make_list(Context& context, std::string title, std::function<MenuItems()> items);

}  // namespace millstack::tui

#pragma once

#include "tui/scene.hpp"
#include "tui/scenes/menu.hpp"

namespace millstack::tui {

/// A menu, with the selected entry's position beside it where there is room.
class ListScene : public Scene {
public:
    void appear() override { stale_ = true; }
    void tick() override;
    KeyTable keys() override;
    void before_key(const Input& input) override { stale_ = !list_keys().contains(input); }
    void paint(Canvas& canvas) const override;

protected:
    ListScene(Context& context, std::string title) : context_(context), title_(std::move(title)) {}

    /// Called whenever the entries may have changed.
    virtual void fill_menu() = 0;

    virtual void add_keys(KeyTable& /*keys*/) {}

    /// The selected entry, for a list that knows more of it than of the others.
    virtual Entry selected_in_full() const { return menu_.selected(); }

    Context& context_;
    Menu menu_;

private:
    std::string title_;
    bool stale_ = true;
};

/// `entries` is asked again whenever they may have changed.
ScenePtr make_list(Context& context, std::string title, std::function<Entries()> entries);

}  // namespace millstack::tui

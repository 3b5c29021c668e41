#include "tui/scenes/board_overlays.hpp"

#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

void BoardOverlays::open_scene(ScenePtr scene) {
    playback_.pause();
    context_.open(std::move(scene));
}

KeyTable BoardOverlays::popup_keys() {
    KeyTable keys;
    popup_.add_keys(keys);
    context_.add_quit_key(keys);
    return keys;
}

void BoardOverlays::add_keys(KeyTable& keys, std::function<Choices()> choices, std::string_view menu_help) {
    const auto open_settings = [this] { open_scene(make_settings(context_, presenter_.match().position())); };
    const auto open_help = [this] {
        open_scene(make_help(context_, presenter_.match().history(), owner_.keys()));
    };
    keys.add('o', open_settings).help("settings");
    keys.add(Key::Escape, [this, choices = std::move(choices)] { open_menu(choices()); })
        .pinned("menu")
        .help(menu_help);
    keys.add('?', open_help).pinned("help");
    context_.add_quit_key(keys);
}

void BoardOverlays::open_menu(Choices choices) {
    choices.insert(choices.begin(), {presenter_.match().outcome() ? "Back" : "Resume"});
    choices.push_back({"Leave", [this] { context_.close(); }, 'l'});
    popup_.open({.heading = "Menu", .choices = std::move(choices)});
}

}  // namespace millstack::tui

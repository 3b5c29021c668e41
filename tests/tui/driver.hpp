// The full-screen program without a terminal, with a clock that the test advances.
#pragma once

#include <doctest/doctest.h>

#include <thread>

#include "frame.hpp"
#include "games.hpp"
#include "records/scratch.hpp"
#include "tui/app.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::test {

using namespace std::chrono_literals;

/// From the smallest window to a very large one, with one for each size of each board.
inline constexpr std::array<tui::Size, 14> windows{{{40, 20},
                                                    {40, 21},
                                                    {50, 20},
                                                    {50, 22},
                                                    {50, 25},
                                                    {80, 24},
                                                    {90, 24},
                                                    {100, 27},
                                                    {120, 30},
                                                    {100, 36},
                                                    {120, 38},
                                                    {160, 48},
                                                    {170, 58},
                                                    {200, 70}}};

inline constexpr tui::RenderMode ascii_mode{tui::Glyphs::Ascii, false};

class Driver {
public:
    explicit Driver(const std::string& speed = "normal", tui::Size window = tui::full_window)
        : context{.settings = {records::Preferences(home / "settings.txt"), {.speed = speed}},
                  .archive = records::Archive(home / "state"),
                  .progress = records::Preferences(home / "progress.txt"),
                  .mistakes = records::Preferences(home / "mistakes.txt"),
                  .waker = {},
                  .window = window} {
        context.settings.insist_on_loopback();
    }

    /// Starts at this scene, or at the title.
    Driver& start(tui::ScenePtr scene = nullptr) {
        context.open(std::move(scene));
        app.emplace(context);
        screen();
        return *this;
    }

    Driver& start(const records::Record& record) { return start(tui::make_new_game(context, record)); }

    Driver& press(const tui::Input& input) {
        app->handle(input);
        if (!app->finished()) screen();
        return *this;
    }

    Driver& press(tui::Key key) { return press(tui::Input{key}); }

    Driver& type(std::string_view text) {
        for (const char character : text) press(tui::Input::typed(character));
        return *this;
    }

    Driver& paste(std::string text) { return press({.key = tui::Key::Paste, .text = std::move(text)}); }

    /// Moves down a menu to the item that begins with this label. The test stops if there is none.
    Driver& select(std::string_view label) {
        constexpr int longest_menu = 20;
        const std::string selected = fmt::format("► {}", label);
        for (int row = 0; row < longest_menu && !shows(selected); ++row) press(tui::Key::Down);
        REQUIRE_MESSAGE(shows(selected), fmt::format("no menu item \"{}\" in\n{}", label, screen()));
        return *this;
    }

    /// Opens an item of the menu that is on the screen.
    Driver& open(std::string_view label) {
        return press(tui::Key::Home).select(label).press(tui::Key::Enter);
    }

    /// Opens a board's Esc menu, and picks an item.
    Driver& pick(std::string_view label) {
        return press(tui::Key::Escape).select(label).press(tui::Key::Enter);
    }

    Driver& leave_game() { return pick("Leave"); }

    Driver& wait(std::chrono::milliseconds time) {
        context.now += time;
        screen();
        return *this;
    }

    /// Lets time and background work go on until the text is on the screen.
    bool comes_to_show(std::string_view text) {
        for (int round = 0; round < 5'000 && !shows(text); ++round) {
            if (!app->next_tick()) std::this_thread::sleep_for(2ms);
            wait(100ms);
        }
        return shows(text);
    }

    /// Presses the mouse's button on the first place where this text stands.
    Driver& click_on(std::string_view text) {
        const Points places = places_of(frame(), text);
        REQUIRE_MESSAGE(!places.empty(), fmt::format("no \"{}\" in\n{}", text, screen()));
        return press({.key = tui::Key::Click, .at = places.front()});
    }

    tui::Canvas frame(tui::RenderMode mode = {}) { return app->frame(mode); }
    std::string screen(tui::RenderMode mode = {}) { return app->frame(mode).text(); }
    bool shows(std::string_view text) { return screen().find(text) != std::string::npos; }

    Scratch home;
    tui::Context context;
    std::optional<tui::App> app;
};

}  // namespace millstack::test

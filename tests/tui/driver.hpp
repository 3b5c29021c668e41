// The full-screen program without a terminal, on a clock that the test winds.
#pragma once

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

inline constexpr tui::Look ascii_look{tui::Glyphs::Ascii, false};

class Driver {
public:
    explicit Driver(const std::string& speed = "normal", tui::Size window = tui::full_window)
        : context{.settings = {records::Preferences(home / "settings.txt"), {.speed = speed}},
                  .archive = records::Archive(home / "state"),
                  .progress = records::Preferences(home / "progress.txt"),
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

    /// Opens a game's menu, and picks the entry with this label.
    Driver& pick(std::string_view label) {
        press(tui::Key::Escape);
        for (int row = 0; row < 14 && !shows(fmt::format("► {}", label)); ++row) press(tui::Key::Down);
        return press(tui::Key::Enter);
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
        return press({.key = tui::Key::Click, .at = places_of(frame(), text).at(0)});
    }

    tui::Canvas frame(tui::Look look = {}) { return app->frame(look); }
    std::string screen(tui::Look look = {}) { return app->frame(look).text(); }
    bool shows(std::string_view text) { return screen().find(text) != std::string::npos; }

    Scratch home;
    tui::Context context;
    std::optional<tui::App> app;
};

/// Opens the title's entry with this label.
inline Driver& open(Driver& driver, std::string_view label) {
    driver.press(tui::Key::Home);
    for (int row = 0; row < 12 && !driver.shows(fmt::format("► {}", label)); ++row)
        driver.press(tui::Key::Down);
    return driver.press(tui::Key::Enter);
}

}  // namespace millstack::test

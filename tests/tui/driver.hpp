// The full-screen program without a terminal, on a clock that the test winds.
#pragma once

#include <thread>

#include "games.hpp"
#include "records/scratch.hpp"
#include "tui/app.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::test {

using namespace std::chrono_literals;

class Driver {
public:
    explicit Driver(const std::string& speed = "normal", tui::Size window = tui::full_window)
        : context{.settings = {records::Preferences(home / "settings.txt"), {.speed = speed}},
                  .archive = records::Archive(home / "state"),
                  .progress = records::Preferences(home / "progress.txt"),
                  .wake = [] {},
                  .window = window} {}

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

    /// Opens a game's menu, and picks the entry with this label.
    Driver& pick(std::string_view label) {
        press(tui::Key::Escape);
        for (int row = 0; row < 6 && !shows(concat("► ", label)); ++row) press(tui::Key::Down);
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

    std::string screen(tui::Look look = {}) { return app->frame(look).text(); }
    bool shows(std::string_view text) { return screen().find(text) != std::string::npos; }

    Scratch home;
    tui::Context context;
    std::optional<tui::App> app;
};

}  // namespace millstack::test

#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "millstack/controller/task.hpp"
#include "millstack/records/archive.hpp"
#include "tui/screen/canvas.hpp"
#include "tui/settings.hpp"

namespace millstack::tui {

using Time = std::chrono::steady_clock::time_point;

/// One screen of the program. A scene never sleeps and never reads a clock: its frame is a function of its
/// state and of Context::now.
class Scene {
public:
    virtual ~Scene() = default;

    /// False if the input means nothing here. Then Esc closes the scene, and q quits.
    virtual bool handle(const Input& input) = 0;
    virtual void paint(Canvas& canvas) const = 0;

    /// Catches up with the time and with finished background work.
    virtual void tick() {}

    /// When the next tick is due. Empty to sleep until something happens.
    virtual std::optional<Time> next_tick() const { return std::nullopt; }

    /// Called before the scene is shown, for the first time or after the one above it has closed.
    virtual void appear() {}
};
using ScenePtr = std::unique_ptr<Scene>;

/// What all scenes share.
struct Context {
    Settings settings;
    records::Archive archive;
    records::Preferences progress;  ///< The ids of the finished lessons and the solved puzzles.
    controller::Wake wake;

    Time now;
    Size window;

    /// A message that lies over any scene until the next key.
    std::string notice;

    /// Whether the game last played is unfinished and saved, which is said on the way out.
    bool game_waits = false;

    /// Scenes ask, and the app acts once they have returned: first the closing, then the opening.
    bool close_requested = false;
    ScenePtr open_requested;

    void open(ScenePtr scene) { open_requested = std::move(scene); }
    void close() { close_requested = true; }
    void replace(ScenePtr scene) {
        close();
        open(std::move(scene));
    }
};

}  // namespace millstack::tui

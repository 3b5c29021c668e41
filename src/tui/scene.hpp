#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/engine/knowledge.hpp"
#include "millstack/records/archive.hpp"
#include "millstack/support/task.hpp"
#include "millstack/support/text.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/settings.hpp"
#include "tui/widgets/key_table.hpp"
#include "tui/widgets/menu.hpp"
#include "tui/widgets/messages.hpp"

namespace millstack::tui {

using controller::Time;

/// Describes what closing a scene would lose. The app shows it, and asks whether to leave anyway.
struct LeaveWarning {
    std::string explanation;

    /// A way to avoid the loss. With no action, it tries to close again. With no label, it is not offered.
    Popup::Choice remedy{"Try again"};

    std::function<void()> accept;  ///< If set, called when the player leaves anyway.
    std::string heading = "Not saved";
};

/// One screen of the program. A scene never sleeps and never reads a clock: its frame is a function of its
/// state and of Context::now.
class Scene {
public:
    // A scene's parts and key bindings point into it, so it is never copied or moved.
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Returns the current key bindings. The app dispatches input to them, and paints them in the bottom bar.
    virtual KeyTable keys() = 0;

    /// Called for every key, bound or not, after keys() and before the binding acts.
    virtual void before_key(const Input& /*input*/) {}

    virtual void paint(Canvas& canvas) const = 0;

    /// Advances animations to Context::now, and collects finished background work.
    virtual void tick() {}

    /// When the next tick is due. Empty to sleep until something happens.
    virtual std::optional<Time> next_tick() const { return std::nullopt; }

    /// Called instead of tick() and next_tick() while another scene is on top, or the window is too small.
    virtual void tick_hidden() {}
    virtual std::optional<Time> next_tick_hidden() const { return std::nullopt; }

    /// Called before the scene is shown, for the first time or after the one above it has closed.
    virtual void appear() {}

    /// Saves what the scene holds, before it is closed. Returns a warning if something would still be lost.
    virtual std::optional<LeaveWarning> flush() { return std::nullopt; }
};
using ScenePtr = std::unique_ptr<Scene>;

/// A change to the stack of scenes: first the closing, then the opening.
struct Navigation {
    enum class Closing : std::uint8_t { None, Top, AllButTitle, All };

    Closing closing = Closing::None;
    ScenePtr opening;
};

/// The state that all scenes share.
struct Context {
    Settings settings;
    records::Archive archive;
    records::Preferences progress;  ///< The ids of the finished lessons and the solved puzzles.
    records::Preferences mistakes;  ///< The player's own errors, as puzzles.
    engine::Knowledge knowledge;    ///< What all the searches of this run have found.
    Waker waker;
    bool saves_in_background = false;  ///< Whether games are saved on another thread.

    Time now;
    Size window;
    Notices notices;

    /// The clocks of a hidden game, which the scene above it shows in its header. Usually empty.
    std::string hidden_clocks;

    /// Whether the last game is unfinished and saved. If so, the program says so when it exits.
    bool can_continue = false;

    /// Games that could not be saved. They are printed when the program exits.
    std::vector<records::Record> unsaved_games;

    /// Text for the terminal's clipboard, which is sent with the next frame.
    std::string to_copy;

    /// A question that is shown over any scene, and takes all input until it is answered.
    Popup question;

    /// A scene only requests a change. The app makes it after the scene's function has returned.
    Navigation requested;

    /// Posts the error as a notice, unless the same one has been posted before.
    void warn_once(const Expected<>& status) {
        if (!status && warned.insert(status.error().what()).second)
            notices.post(capitalised(status.error().what()));
    }
    std::set<std::string> warned;

    void open(ScenePtr scene) { requested.opening = std::move(scene); }
    void close(Navigation::Closing closing = Navigation::Closing::Top) { requested.closing = closing; }
    void replace(ScenePtr scene) {
        close();
        open(std::move(scene));
    }

    std::array<records::Preferences*, 3> files() { return {&settings.file(), &progress, &mistakes}; }

    /// Posts a notice if saving one of those has failed on its background thread.
    void post_failed_saves() {
        for (records::Preferences* file : files()) {
            if (const auto saved = file->take_result(); !saved)
                notices.post(capitalised(saved.error().what()));
        }
    }

    /// Most scenes have these two keys: Esc closes the scene, and q quits.
    void add_back_key(KeyTable& keys) {
        keys.add(Key::Escape, [this] { close(); }).pinned("back");
    }
    void add_quit_key(KeyTable& keys) {
        keys.add('q', [this] { close(Navigation::Closing::All); }).pinned("quit").help("quit");
    }
};

}  // namespace millstack::tui

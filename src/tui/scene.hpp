#pragma once

#include <memory>
#include <optional>
#include <string>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/records/archive.hpp"
#include "millstack/support/task.hpp"
#include "millstack/support/text.hpp"
#include "tui/notices.hpp"
#include "tui/scenes/popup.hpp"
#include "tui/screen/canvas.hpp"
#include "tui/screen/key_table.hpp"
#include "tui/settings.hpp"

namespace millstack::tui {

using controller::Time;

/// What closing a scene would lose. The app asks before it does.
struct Loss {
    std::string explanation;

    /// Without an action of its own, it tries to close again. Without a label, it isn't offered.
    Popup::Choice remedy{"Try again", {}, 't'};

    std::function<void()> accept;  ///< If set, called when the player leaves all the same.
    std::string heading = "Not saved";
};

/// One screen of the program. A scene never sleeps and never reads a clock: its frame is a function of its
/// state and of Context::now.
class Scene {
public:
    virtual ~Scene() = default;

    /// What the keys do now. The app presses them, and paints the bottom bar.
    virtual KeyTable keys() = 0;

    /// Called for every key, bound or not, after keys() and before the binding acts.
    virtual void before_key(const Input& /*input*/) {}

    virtual void paint(Canvas& canvas) const = 0;

    /// Catches up with the time and with finished background work.
    virtual void tick() {}

    /// When the next tick is due. Empty to sleep until something happens.
    virtual std::optional<Time> next_tick() const { return std::nullopt; }

    /// Called instead of tick() and next_tick() while another scene is on top, or the window is too small.
    virtual void tick_unseen() {}
    virtual std::optional<Time> next_tick_unseen() const { return std::nullopt; }

    /// Called before the scene is shown, for the first time or after the one above it has closed.
    virtual void appear() {}

    /// Called before the scene is closed, to save what it holds. Returns what would be lost even so.
    virtual std::optional<Loss> flush() { return std::nullopt; }
};
using ScenePtr = std::unique_ptr<Scene>;

/// A change to the stack of scenes: first the closing, then the opening.
struct Navigation {
    enum class Closing : std::uint8_t { None, Top, AllButTitle, All };

    Closing closing = Closing::None;
    ScenePtr opening;
};

/// What all scenes share.
struct Context {
    Settings settings;
    records::Archive archive;
    records::Preferences progress;  ///< The ids of the finished lessons and the solved puzzles.
    Waker waker;
    bool saves_in_background = false;  ///< Whether games are saved on another thread.

    Time now;
    Size window;
    Notices notices;

    /// The clocks of a game that goes on unseen, for the header of whatever covers it. Usually empty.
    std::string unseen_clocks;

    /// Whether the game last played is unfinished and saved, which is said on the way out.
    bool game_waits = false;

    /// Games that were left although they could not be saved. They are printed on the way out.
    std::vector<records::Record> unsaved_games;

    /// Text for the terminal's clipboard, which is sent with the next frame.
    std::string to_copy;

    /// Lies over any scene, and takes the keys until it is answered.
    Popup question;

    /// Scenes ask, and the app acts once they have returned.
    Navigation requested;

    void open(ScenePtr scene) { requested.opening = std::move(scene); }
    void close(Navigation::Closing closing = Navigation::Closing::Top) { requested.closing = closing; }
    void replace(ScenePtr scene) {
        close();
        open(std::move(scene));
    }

    /// Of the settings and the progress, which may be saved on another thread.
    void post_failed_saves() {
        for (records::Preferences* file : {&settings.file(), &progress}) {
            if (const auto saved = file->take_result(); !saved)
                notices.post(capitalised(saved.error().what()));
        }
    }

    /// The two ways out that most scenes have: Esc and q.
    void add_back_key(KeyTable& keys) {
        keys.add(Key::Escape, [this] { close(); }).pinned("back");
    }
    void add_quit_key(KeyTable& keys) {
        keys.add('q', [this] { close(Navigation::Closing::All); }).pinned("quit").help("quit");
    }
};

}  // namespace millstack::tui

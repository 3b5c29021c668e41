#pragma once

#include <vector>

#include "tui/scene.hpp"

namespace millstack::tui {

/// The full-screen program without its terminal: a stack of scenes, with the title at the bottom.
class App {
public:
    explicit App(Context& context);

    void handle(const Input& raw);

    /// Ticks the scenes at Context::now, and paints the top one.
    const Canvas& frame(RenderMode mode);

    std::optional<Time> next_tick() const;
    bool finished() const { return scenes_.empty(); }

private:
    template <class Action>
    void guarded(Action action);
    KeyTable keys();
    bool is_visible(const Scene& scene) const { return !too_small() && &scene == scenes_.back().get(); }
    std::size_t scenes_left_by(const Navigation& navigation) const;
    void settle();
    void navigate(Navigation navigation);
    void ask_before(Navigation navigation, LeaveWarning warning);
    void leave_anyway(Navigation navigation);
    bool too_small() const { return !context_.window.holds(smallest_window); }

    Context& context_;
    std::vector<ScenePtr> scenes_;
    Navigation postponed_;  ///< Postponed until the player has answered a LeaveWarning.
    std::function<void()> on_leave_anyway_;
    Canvas canvas_;
};

}  // namespace millstack::tui

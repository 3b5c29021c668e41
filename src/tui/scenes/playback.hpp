#pragma once

#include "millstack/controller/referee/match.hpp"
#include "tui/board/animation.hpp"
#include "tui/scene.hpp"

namespace millstack::tui {

/// The transport controls of an animation: play, pause, step, skip and speed.
class Playback {
public:
    explicit Playback(Context& context) : context_(context) {}

    /// Does nothing if animation is off.
    void start(const controller::Change& change);

    /// Plays even if animation is off, because the player asked to see it.
    void start_anyway(const controller::Change& change);

    void finish() { animation_.reset(); }
    void tick();

    /// The keys that steer a cascade. They must come first in a table, as they take Enter and the arrows from
    /// it. `steered` is called after each.
    void add_cascade_keys(
        KeyTable& keys, const std::function<void()>& steered = [] {});

    /// They belong only where something is moving: elsewhere the dash may be part of a move.
    void add_speed_keys(KeyTable& keys, bool active, bool in_bar);

    /// Call it before every key. One that steers a cascade begins a new burst.
    void end_burst() { last_steered_.reset(); }

    /// Holds a cascade where it is.
    void pause();

    /// Null when nothing is being shown.
    const Animation* animation() const { return animation_ ? &*animation_ : nullptr; }
    bool in_cascade() const { return animation_ && animation_->is_cascade(); }
    Moment moment() const { return animation_->at(position()); }

    /// Whether the next frame will differ from this one.
    bool moving() const { return animation_ && position() != goal_; }

    /// Whether it waits for a key, or will when this piece has landed.
    bool paused() const { return animation_ && goal_ != animation_->length(); }

private:
    using Offset = Animation::Offset;

    Offset position() const;
    void head_for(Offset goal);
    void jump_to(Offset stop);
    void step(Direction direction);
    void change_speed(int steps);
    void toggle_pause();

    Context& context_;
    std::optional<Animation> animation_;

    // The position was `origin_` at `since_`, and moves towards `goal_`.
    Offset origin_{};
    Offset goal_{};
    Time since_;
    double rate_ = 1;

    std::optional<Time> last_steered_;
    std::optional<Time> cascade_ended_;
};

}  // namespace millstack::tui

#pragma once

#include "millstack/controller/referee/match.hpp"
#include "tui/board/board_widget.hpp"

namespace millstack::tui {

/// The time between two frames while something moves, for 60 frames a second.
inline constexpr std::chrono::milliseconds frame_time{16};

/// Plays the animation of one move, and has the keys to pause, step, skip and change the speed.
/// It knows nothing of the match, so it can show any move without changing the game.
class Playback {
public:
    explicit Playback(Context& context) : context_(context) {}

    /// Animates a move, unless the speed is Off.
    void start(const controller::Change& change);

    /// Animates a move that the player has asked to see, even if the speed is Off.
    void replay(const controller::Change& change);

    /// Pauses a cascade. Any other animation runs on.
    void pause();
    void finish() { animation_.reset(); }

    void tick();
    std::optional<Time> next_tick() const;

    /// Whether an animation is shown, running or paused.
    bool active() const { return animation_.has_value(); }
    bool in_cascade() const { return animation_ && animation_->is_cascade(); }

    /// Whether the animation waits for a key, or will when the moving piece has landed.
    bool paused() const { return animation_ && goal_ != animation_->length(); }

    /// While an animation is shown, replaces the board and the messages with its current moment.
    void show(BoardContent& content, const Narrator& narrator) const;

    /// Adds the keys that control a cascade. They must come before a scene's other uses of Enter and the
    /// arrows. `after_key` is called after each of them.
    void add_cascade_keys(
        KeyTable& keys, const std::function<void()>& after_key = [] {});

    /// Adds + and -. Make them active only while something moves: at other times, a dash is part of a move.
    void add_speed_keys(KeyTable& keys, bool enabled, bool in_bar);

    /// Call this before every key. It ends a burst, unless the key then continues it.
    void before_key() { last_press_.reset(); }

private:
    using Offset = Animation::Offset;

    Offset position() const;
    void play_to(Offset goal);
    void jump_to(Offset stop);
    void step(Direction direction);
    void change_speed(int steps);
    void toggle_pause();

    Context& context_;
    std::optional<Animation> animation_;

    // The position was `origin_` at the time `since_`, and moves towards `goal_`.
    Offset origin_{};
    Offset goal_{};
    Time since_;
    double rate_ = 1;

    std::optional<Time> last_press_;  ///< Of a key that controlled a cascade but would otherwise play a move.
    std::optional<Time> cascade_ended_;
};

}  // namespace millstack::tui

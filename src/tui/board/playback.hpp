#pragma once

#include "millstack/controller/referee/match.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/timeline.hpp"
#include "tui/scene.hpp"

namespace millstack::tui {

/// The time between two frames while something moves, for 60 frames a second.
inline constexpr std::chrono::milliseconds frame_time{16};

/// Animates each new move, and lets the viewer pause it and travel along the game's timeline. It only reads
/// the game, so looking back can't change it.
///
/// Playing to the end of the timeline returns to the game. Stepping there doesn't.
class Playback {
public:
    explicit Playback(Context& context) : context_(context) {}

    /// Must be called before anything else. `history` must outlive the playback.
    void follow(const History& history) { timeline_.emplace(history); }

    /// Animates a move that has just been made, unless the speed is Off. If the viewer is looking at the
    /// timeline, they are only told of it.
    void start(const controller::Change& change);

    /// Goes one piece or one move along the timeline, with an animation.
    void step(Direction direction);

    /// Pauses a cascade or a replay. Any other animation runs on.
    void pause();

    /// Returns to the game as it stands.
    void finish() { viewing_.reset(); }

    void tick();
    std::optional<Time> next_tick() const;

    /// Whether the board shows anything but the game as it stands.
    bool active() const { return viewing_.has_value(); }

    /// Whether the viewer has paused or gone back. No move can be made then.
    bool looking() const { return viewing_ && (viewing_->stop || viewing_->left_new_move); }

    /// Whether the keys of the timeline are in force: while looking, and during a cascade.
    bool takes_keys() const { return looking() || in_cascade(); }

    /// Whether the viewer is still watching the newest move for the first time.
    bool on_new_move() const { return viewing_ && !viewing_->left_new_move && !at_end(); }

    /// Where the viewer has paused, or will be when the moving piece has landed.
    std::optional<Stop> stop() const { return viewing_ ? viewing_->stop : std::nullopt; }
    bool at_end() const { return stop() == timeline_->end(); }
    bool is_moving() const;

    /// While the viewer is looking, the number of moves up to and including the one that is shown.
    std::optional<int> moves_shown() const;

    /// The animation that is shown, and its present moment. There is none at a stop between two moves.
    const Animation* animation() const {
        return viewing_ && viewing_->clip ? &viewing_->clip->animation : nullptr;
    }
    Moment moment() const { return animation()->at(viewing_->clip->position(context_.now)); }

    const Timeline& timeline() const { return *timeline_; }
    std::string speed_name() const { return std::string(context_.settings.get(setting::speed())); }

    /// Whether the viewer has left the newest move or is seeing it again, and whether a move was made
    /// meanwhile.
    bool left_new_move() const { return viewing_ && viewing_->left_new_move; }
    bool game_moved_on() const { return viewing_ && viewing_->game_moved_on; }

    /// Adds the keys that travel along the timeline. They must come before a scene's other uses of Enter and
    /// the arrows. `after_key` is called after each of them.
    void add_keys(
        KeyTable& keys, const Narrator& narrator, const std::function<void()>& after_key = [] {});

    /// Adds the keys that leave the game for the timeline: [, w and a click on a move.
    void add_rewind_keys(KeyTable& keys, const Narrator& narrator);

    /// Adds + and -. Make them active only while something moves: at other times, a dash is part of a move.
    void add_speed_keys(KeyTable& keys, bool enabled, bool in_bar);

    /// Call this before every key.
    void before_key() { returned_at_.reset(); }

private:
    using Offset = Animation::Offset;
    using Stride = Timeline::Stride;

    /// A stretch of an animation, played forwards or backwards.
    struct Clip {
        Animation animation;
        Offset from;
        Offset to;
        Time since;
        double rate;

        Offset position(Time now) const;
        Time end() const;
    };

    /// Playing, it has a clip and no stop. Paused, it has a stop, and a clip unless it rests between two
    /// moves.
    struct Viewing {
        int ply = 0;  ///< The index of the clip's move.
        std::optional<Clip> clip;
        std::optional<Stop> stop;
        std::optional<int> last_ply;  ///< Playing pauses after this move. Empty to play to the end.
        bool left_new_move = false;
        bool game_moved_on = false;
    };

    bool in_cascade() const { return animation() != nullptr && !animation()->chain().empty(); }
    bool steps_by_key() const { return context_.settings.speed() == Speed::Step; }
    Stop here() const;

    Clip clip_of(Animation animation, Offset from, Offset to) const;
    void play_from(Stop from);
    void go_to(Stop goal);
    void travel(bool forwards, Stride stride);
    void toggle_pause();
    void watch_last();
    void change_speed(int steps);
    void add_guard_keys(KeyTable& keys);

    Context& context_;
    std::optional<Timeline> timeline_;
    std::optional<Viewing> viewing_;

    std::optional<Time> returned_at_;  ///< When the keys of the timeline last gave way to those of the game.
};

}  // namespace millstack::tui

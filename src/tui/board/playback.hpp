#pragma once

#include "millstack/controller/referee/match.hpp"
#include "tui/board/board_widget.hpp"
#include "tui/board/timeline.hpp"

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
    bool looking() const { return viewing_ && (viewing_->stop || viewing_->rewound); }

    /// Whether the keys of the timeline are in force: while looking, and during a cascade.
    bool takes_keys() const { return looking() || in_cascade(); }

    /// Whether the viewer is still watching the newest move for the first time.
    bool on_new_move() const { return viewing_ && !viewing_->rewound && !at_end(); }

    /// Where the viewer has paused, or will be when the moving piece has landed.
    std::optional<Stop> stop() const { return viewing_ ? viewing_->stop : std::nullopt; }
    bool at_end() const { return stop() == timeline_->end(); }
    bool is_moving() const;

    /// While the viewer is looking, the number of moves up to and including the one that is shown.
    std::optional<int> moves_shown() const;

    /// While active, replaces the board and the messages.
    void show(BoardContent& content, const Narrator& narrator) const;

    /// Adds the keys that travel along the timeline. They must come before a scene's other uses of Enter and
    /// the arrows. `after_key` is called after each of them.
    void add_keys(
        KeyTable& keys, const Narrator& narrator, const std::function<void()>& after_key = [] {});

    /// Adds the keys that leave the game for the timeline: [, w and a click on a move.
    void add_rewind_keys(KeyTable& keys, const Narrator& narrator);

    /// Adds + and -. Make them active only while something moves: at other times, a dash is part of a move.
    void add_speed_keys(KeyTable& keys, bool enabled, bool in_bar);

    /// Call this before every key. It ends a burst, unless the key then continues it.
    void before_key();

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

    struct Viewing {
        int ply = 0;                  ///< The index of the clip's move.
        std::optional<Clip> clip;     ///< Empty at a stop between two moves.
        std::optional<Stop> stop;     ///< Empty while playing.
        std::optional<int> last_ply;  ///< Playing pauses after this move. Empty to play to the end.
        bool rewound = false;         ///< Whether the viewer has left the newest move, or is seeing it again.
        bool missed_move = false;     ///< Whether the game has gone on meanwhile.
    };

    bool in_cascade() const {
        return viewing_ && viewing_->clip && !viewing_->clip->animation.chain().empty();
    }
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

    void show_clip(BoardContent& content, const Narrator& narrator) const;
    void show_rest(BoardContent& content, const Narrator& narrator) const;
    TimelineMark mark() const;

    Context& context_;
    std::optional<Timeline> timeline_;
    std::optional<Viewing> viewing_;

    std::optional<Time>
        last_press_;  ///< Of a key that controlled the timeline but would otherwise play a move.
    std::optional<Time> cascade_ended_;
};

}  // namespace millstack::tui

#pragma once

#include <functional>
#include <string>

#include "tui/board/confetti.hpp"
#include "tui/board/move_input.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/board_overlays.hpp"

namespace millstack::tui {

/// A board that asks for the right move. Lessons, puzzles and "Try again" each hold one.
class ExerciseBoard {
public:
    /// How the exercise stands, and what its three commands do.
    struct Controls {
        bool solved = false;
        bool failed = false;
        std::string next_label;  ///< Such as "Next puzzle".
        std::function<void()> restart;
        std::function<void()> next;
        std::function<Move()> reveal;  ///< Returns a right move, for the board to suggest.
    };

    ExerciseBoard(Scene& owner, Context& context, controller::Referee referee,
                  MatchPresenter::Listener listener);

    const controller::Match& match() const { return presenter_.match(); }
    const Game& game() const { return board_.game(); }
    MatchPresenter& presenter() { return presenter_; }
    MoveInput& input() { return input_; }
    bool has_panel() const { return board_.has_panel(); }
    bool has_popup() const { return overlays_.popup().is_open(); }
    bool is_animating() const { return playback_.active(); }

    /// Starts again with another match, and accepts moves.
    void reset(controller::Referee referee);
    void celebrate(Side winner) { confetti_.start(winner); }

    /// For an exercise whose side panel has no move list to scroll.
    void hide_move_list() { lists_moves_ = false; }

    /// `own_keys` come before the board's, except those of a popup or the timeline.
    KeyTable keys(const Controls& controls, const KeyTable& own_keys = {});
    void before_key(const Input& input);
    void tick();
    std::optional<Time> next_tick() const;

    /// The match and the cursor. The scene adds its texts, and passes the result to paint().
    BoardContent content() const;
    void paint(Canvas& canvas, BoardContent content, const std::function<void(Rect)>& paint_panel = {}) const;
    void paint_moves(Canvas& canvas, Rect area) const {
        moves_.paint(canvas, area, match().history(), playback_.moves_shown());
    }

private:
    void on_report(const controller::Report& report);
    void add_exercise_keys(KeyTable& keys, const Controls& controls);

    Context& context_;
    MatchPresenter::Listener listener_;
    bool lists_moves_ = true;

    BoardWidget board_;
    Playback playback_{context_};
    MatchPresenter presenter_;
    MoveInput input_{context_, board_, presenter_, playback_};
    MoveList moves_;
    Confetti confetti_{context_, playback_};
    BoardOverlays overlays_;
};

}  // namespace millstack::tui

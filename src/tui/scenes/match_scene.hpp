#pragma once

#include "tui/board/cursor.hpp"
#include "tui/scenes/board_scene.hpp"

namespace millstack::tui {

/// A board on which a person makes moves: what games, lessons and puzzles have in common.
class MatchScene : public BoardScene {
public:
    bool handle(const Input& input) override;
    void paint(Canvas& canvas) const override;
    void tick() override;
    std::optional<Time> next_tick() const override;

protected:
    MatchScene(Context& context, controller::Match match);

    /// The scene's own keys. They come before the cursor's.
    virtual bool command(const Input& input) = 0;

    /// Whether the person may choose a spot now.
    virtual bool accepts_moves() const { return !match_.outcome() && !match_.computer_to_move(); }

    /// Called when the person has completed a move.
    virtual void moved() {}

    /// The asset that lists the scene's keys.
    virtual std::string_view help_page() const { return "game-keys"; }

    /// The board, the messages and the first keys for the match as it stands.
    View view() const override;

    void play(const Move& move);

    /// Marks a move, and leads the cursor through it, so that Enter plays it.
    void suggest(const Move& move);

    /// Drops whatever was being shown of the last position, after an undo for example.
    void clear_display();

    /// Confetti, once the last move has been shown.
    void celebrate(Side winner) { celebrated_ = winner; }

    /// What choosing the spot under the cursor would do, or nothing.
    std::string preview_text() const;

    /// The match's moves, which the page keys and the wheel scroll.
    void paint_moves(Canvas& canvas, Rect area) const;

    controller::Match match_;
    Cursor cursor_;
    Message note_;

private:
    bool shared_command(const Input& input);
    bool point(const Input& input);
    void choose(Spot spot);
    void show(const controller::Change& change);
    void follow_suggestion();
    void replay_last();
    controller::Effects preview() const;

    std::optional<Move> suggested_;
    int scrolled_back_ = 0;
    mutable int listed_rows_ = 1;  ///< Only painting knows how many moves fit.
    bool shows_own_move_ = false;
    bool escape_pressed_ = false;
    std::optional<Side> celebrated_;
    std::optional<Time> celebrating_since_;
};

}  // namespace millstack::tui

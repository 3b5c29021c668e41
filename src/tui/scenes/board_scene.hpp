#pragma once

#include "tui/board/board_view.hpp"
#include "tui/board/narrator.hpp"
#include "tui/scene.hpp"
#include "tui/scenes/board_layout.hpp"
#include "tui/scenes/playback.hpp"

namespace millstack::tui {

/// Every scene that shows a game: the board, a panel beside it, and messages under it. While a move is
/// animated, the animation takes over the board and the messages, and a cascade the panel too.
class BoardScene : public Scene {
public:
    void before_key(const Input& /*input*/) override { playback_.end_burst(); }
    void paint(Canvas& canvas) const override;
    void tick() override { playback_.tick(); }
    std::optional<Time> next_tick() const override;

protected:
    struct View {
        std::string title;
        std::string corner;
        std::string alarm;  ///< A few words that are shown over anything else.
        Picture picture;
        Message status;  ///< What to do now.
        Message note;    ///< Why something happened. Short of room, it goes to the foot of the panel.
        Message tip;     ///< In place of a missing note, if the status leaves room for it.
    };

    BoardScene(Context& context, const Position& start);

    virtual View view() const = 0;
    virtual void paint_panel(Canvas& canvas, Rect area) const = 0;
    virtual BoardLayout::Crowding crowding() const { return BoardLayout::Crowding::Usual; }

    const BoardView& board() const { return board_for(start_, context_.settings.orientation()); }
    bool has_panel() const { return context_.window.holds(full_window); }

    /// Where the panel is, or without one the window's body.
    Rect beside_board() const;
    Time next_frame() const;

    /// Holds a cascade, so that it is still there afterwards.
    void open_over(ScenePtr scene);
    void add_help_key(KeyTable& table, const History& history);

    Context& context_;
    const Game& game_;
    const Narrator& narrator_;
    Playback playback_;

private:
    void show_animation(View& shown) const;

    Position start_;
};

}  // namespace millstack::tui

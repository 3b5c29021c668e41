#pragma once

#include "tui/board/board_view.hpp"
#include "tui/board/playback.hpp"
#include "tui/scene.hpp"

namespace millstack::tui {

struct Message {
    std::string text;
    Role role = Role::Text;
};

/// The layout of every scene that shows a game: a header, the board with a panel beside it, two lines of
/// messages and the keys. While a move is animated, the animation takes over the board and the messages.
class BoardScene : public Scene {
public:
    void paint(Canvas& canvas) const override;
    void tick() override { playback_.tick(); }
    std::optional<Time> next_tick() const override;

protected:
    struct View {
        std::string title;
        std::string corner;
        Picture picture;
        Message status;  ///< What to do now.
        Message note;    ///< Why something happened.
        KeyHints keys;   ///< The most useful first.
    };

    BoardScene(Context& context, const Position& start);

    virtual View view() const = 0;
    virtual void paint_panel(Canvas& canvas, Rect area) const = 0;

    bool has_panel() const { return context_.window.holds(full_window); }
    Time next_frame() const;
    void open_help(const History& history, std::string_view keys);

    Context& context_;
    const Game& game_;
    const BoardView& board_;
    Playback playback_;

private:
    void show_animation(View& shown) const;
};

}  // namespace millstack::tui

#pragma once

#include "millstack/controller/referee/referee.hpp"
#include "tui/board/confetti.hpp"
#include "tui/board/cursor.hpp"
#include "tui/board/typing.hpp"
#include "tui/scenes/board_scene.hpp"
#include "tui/scenes/popup.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

/// A board with a referee behind it: what games, studies and exercises have in common. It turns keys into the
/// referee's actions, and the referee's reports into animations and notes.
class MatchScene : public BoardScene {
public:
    KeyTable keys() override;
    void before_key(const Input& input) override;
    void paint(Canvas& canvas) const override;
    void tick() override;
    std::optional<Time> next_tick() const override;

protected:
    /// The line under the status.
    struct Note {
        enum class Kind : std::uint8_t {
            Plain,
            Remark,  ///< On the last move. The computer leaves time to read it.
            Advice,
            Refusal,
        };

        std::string text;
        Kind kind = Kind::Plain;

        Role role() const;

        /// While the cursor moves.
        bool stays() const { return kind == Kind::Remark || kind == Kind::Advice; }
    };

    MatchScene(Context& context, controller::Referee referee);

    /// The scene's own keys, with add_move_keys() at their place among them.
    virtual void add_keys(KeyTable& keys) = 0;
    void add_move_keys(KeyTable& keys);

    /// Those that change only what is shown.
    virtual void add_viewing_keys(KeyTable& keys);

    /// What Esc offers, between Resume and Leave.
    virtual std::vector<Popup::Choice> menu_choices() = 0;
    virtual std::string_view menu_help() const { return "cancel, or open the menu"; }

    /// Whether the person may choose a spot now.
    virtual bool accepts_moves() const { return referee_.person_to_move(); }

    /// Whether a paste may play several moves, for both sides.
    virtual bool accepts_lines() const { return false; }

    /// What opens a pasted game or position.
    virtual Opener paste_opener() const { return make_opened; }

    /// Whether the panel has the list of moves.
    virtual bool lists_moves() const { return has_panel(); }

    /// How long the other side's move waits after the last one has been shown.
    virtual std::chrono::milliseconds pause_before_reply() const { return {}; }

    /// Called with each report, once the board has shown it.
    virtual void reported(const controller::Report& /*report*/) {}

    /// Called when the person has completed a move, before anyone can reply.
    virtual void person_moved() {}

    /// Called after each key that steers a cascade.
    virtual void cascade_steered() {}

    /// The board and the messages for the match as it stands.
    View view() const override;

    /// Unless a popup has the focus.
    void show_cursor(Picture& picture) const;

    const controller::Match& match() const { return referee_.match(); }
    controller::Wording wording() const { return controller::Wording(match()); }

    /// A refusal becomes the note. Returns whether the action was taken.
    bool submit(const controller::Action& action);

    /// Shows all that the referee has to report.
    void poll();

    void paste(const Input& input);

    /// For a letter that switches a setting on or off.
    void toggle(const Setting& setting);

    /// Marks a move, and leads the cursor through it, so that Enter plays it.
    void suggest(const Move& move);

    /// Drops whatever was being shown of the last position.
    void clear_display();

    /// Confetti, once the last move has been shown.
    void celebrate(Side winner) { confetti_.emplace(winner); }

    /// The match's moves, which the page keys and the wheel scroll.
    void paint_moves(Canvas& canvas, Rect area) const;

    controller::Referee referee_;
    Cursor cursor_;
    Typing typing_;
    Popup popup_;
    Note note_;

private:
    void add_mistyping_keys(KeyTable& keys);
    void add_typing_keys(KeyTable& keys);
    void open_menu();
    void confirm();
    void type(char character);
    bool point_at(Spot spot);
    void press_on(Spot spot);
    void drag(const Input& mouse);
    void drop(const Input& mouse);
    void interrupt_display(bool cascade_too);
    bool choose();
    void show(const controller::report::Moved& moved);
    void replay_last();
    std::optional<Spot> lifted() const;
    std::optional<Outlook> preview() const;

    /// The mouse's button went down on a spot, and is still down.
    struct Drag {
        Spot from;
        std::optional<Point> pointer;  ///< Once it has moved.
    };
    std::optional<Drag> drag_;

    std::optional<Setting> just_toggled_;  ///< By the last key.
    int scrolled_back_ = 0;
    mutable int listed_rows_ = 1;  ///< Only painting knows how many moves fit.
    bool shows_own_move_ = false;
    std::optional<Confetti> confetti_;
};

}  // namespace millstack::tui

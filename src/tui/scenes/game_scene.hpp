#pragma once

#include "millstack/controller/players/thinking.hpp"
#include "tui/scenes/endings.hpp"
#include "tui/scenes/match_scene.hpp"

namespace millstack::tui {

/// A real game: hints, the clocks, the ways to end it, and what comes after.
class GameScene : public MatchScene {
public:
    GameScene(Context& context, controller::Referee referee, controller::SeatFactories factories)
        : MatchScene(context, std::move(referee)), factories_(std::move(factories)) {}
    ~GameScene() override;
    std::optional<Loss> flush() override;
    void tick() override;
    std::optional<Time> next_tick() const override;
    void tick_unseen() override;
    std::optional<Time> next_tick_unseen() const override { return next_tick(); }

protected:
    const std::optional<controller::Clock>& clock() const { return referee_.clock(); }
    bool on_the_clock() const { return clock() && !match().outcome(); }
    bool watching() const { return !match().has_person(); }
    bool accepts_lines() const override { return true; }

    /// True of a timed game that has just been continued, and after the computer's search has failed.
    bool waits_for_key() const { return referee_.paused() && !watching() && !match().outcome(); }

    // Keys and menus.
    void add_keys(KeyTable& keys) override;
    void add_turn_keys(KeyTable& keys);
    void add_spectator_keys(KeyTable& keys);
    void add_rematch_keys(KeyTable& keys);
    std::vector<Popup::Choice> menu_choices() override;

    // What they do.
    Submit submitter();
    void go_on(const Input& input);
    void set_paused(bool paused);
    void save();
    void review() { open_study({.review = true}); }
    void study() { open_study({.at_end = true}); }
    void open_study(const StudyOptions& options);
    void ask_for_hint();
    void move_now();
    void rematch() { submit(controller::action::OfferRematch{}); }
    void begin_rematch();
    void try_tougher();
    void cascade_steered() override;

    // What the referee says.
    std::chrono::milliseconds pause_before_reply() const override;
    void reported(const controller::Report& news) override;
    void ask(Popup::Content question, std::function<bool()> stands);
    void end(const Outcome& outcome);

    // What is shown.
    View view() const override;
    void show_link(View& shown) const;
    void paint_panel(Canvas& canvas, Rect area) const override;

    controller::SeatFactories factories_;

private:
    void follow_game();

    std::function<bool()> question_stands_;  ///< For a popup that may lapse.
    bool rematch_is_due_ = false;
    std::optional<Task<controller::Hint>> hint_;
};

}  // namespace millstack::tui

#pragma once

#include "millstack/controller/referee/referee.hpp"
#include "millstack/controller/text/wording.hpp"
#include "plain/answer_reader.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// One plain game: turns words into the referee's actions, and its reports into lines.
class Dialogue {
public:
    /// The seats must ring the options' waker when they have an answer.
    Dialogue(controller::Referee& referee, Conversation& talk, const Options& options);

    /// Returns when the game ends, the input ends or a player quits: true if a rematch with a friend follows.
    bool run();

private:
    /// Thrown out of a question that is left unanswered.
    struct InputEnded {};
    struct Interrupted {};  ///< By a flag that has fallen, or by the friend.

    const controller::Match& match() const { return referee_.match(); }
    Expected<> submit(const controller::Action& action);
    std::optional<std::chrono::milliseconds> time_to_next_poll() const;

    bool converse();
    void leave();
    void play();
    void show_reports();
    void show(const controller::Report& report);

    void ask_person();
    void ask_to_go_on();
    std::optional<bool> ask_yes_or_no(const std::string& question);
    void ask_about_draw();
    void ask_about_undo();
    void ask_for_move();
    bool take_answer();
    InputWord read_word();
    void watch_game();
    bool has_news();
    bool person_is_asked() const;

    // With a friend: see dialogue_friend.cpp.
    bool is_connected() const { return referee_.link() && referee_.link()->is_connected(); }
    void show_link(const controller::report::LinkChanged& change);
    void wait_for_friend();
    bool deliver_result();
    bool agree_on_rematch();
    bool wants_rematch();

    // The commands: see dialogue_commands.cpp.
    bool obey(const InputWord& word);
    void help();
    void hint();
    void undo() { command(controller::action::Undo{}); }
    void redo() { command(controller::action::Redo{}); }
    void resign() { command(controller::action::Resign{}); }
    void draw() { command(controller::action::OfferDraw{}); }
    void claim() { command(controller::action::Claim{}); }
    void command(const controller::Action& action);
    void save();
    bool confirm(const std::string& question);
    void quit();

    controller::Referee& referee_;
    Conversation& talk_;
    const Options& options_;
    controller::Wording wording_;
    Transcript transcript_;
    AnswerReader answers_;
    controller::Reports unshown_;
    bool leaving_ = false;
    bool rematch_begins_ = false;
    bool typed_ahead_ = false;
    bool waiting_said_ = false;
};

}  // namespace millstack::plain

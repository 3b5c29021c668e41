#pragma once

#include "millstack/controller/referee.hpp"
#include "millstack/controller/wording.hpp"
#include "plain/answer_reader.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// One plain game: turns words into the referee's actions, and its reports into lines.
class Dialogue {
public:
    /// The seats must ring `alarm` when they have an answer.
    Dialogue(controller::Referee& referee, Alarm& alarm, Conversation& talk, const Options& options);

    /// Returns when the game ends, the input ends or a player quits.
    void run();

private:
    /// Thrown out of a question that is left unanswered.
    struct InputEnded {};
    struct FlagFell {};

    const controller::Match& match() const { return referee_.match(); }
    std::optional<controller::Refusal> submit(const controller::Action& action);
    std::optional<std::chrono::milliseconds> time_to_next_poll() const;

    void show_reports();
    void show(const controller::Report& report);

    void ask_person();
    void ask_to_go_on();
    void ask_about_draw();
    void ask_for_move();
    bool take_answer();
    bool obey(const InputWord& word);
    InputWord read_word();
    void watch_flag() const;

    void help();
    void hint();
    void undo() { command(controller::action::Undo{}); }
    void redo() { command(controller::action::Redo{}); }
    void resign() { command(controller::action::Resign{}); }
    void draw() { command(controller::action::OfferDraw{}); }
    void command(const controller::Action& action);
    void save();
    bool confirm(const std::string& question);
    void quit();

    controller::Referee& referee_;
    Alarm& alarm_;
    Conversation& talk_;
    const Options& options_;
    controller::Wording wording_;
    Transcript transcript_;
    AnswerReader answers_;
    bool leaving_ = false;
};

}  // namespace millstack::plain

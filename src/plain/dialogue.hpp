#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "millstack/controller/referee/referee.hpp"
#include "plain/answer_reader.hpp"
#include "plain/commands.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// One game in plain mode. It is a poll loop: print the referee's reports, ask a question if a person is to
/// answer, and then read the answer or wait. A report, such as a flag that falls, may cancel the question.
class Dialogue {
public:
    /// The seats must wake the options' waker when they have an answer.
    Dialogue(controller::Referee& referee, Conversation& talk, const Options& options);

    /// Returns when the game ends, the input ends or a player quits: true if a rematch with a friend follows.
    bool run();

private:
    /// What the input is being read for.
    enum class Prompt : std::uint8_t {
        None,
        Resume,  ///< The clocks are stopped until Enter is pressed.
        Move,
        Draw,
        Undo,
        Rematch,
        OutOfTurn,  ///< There is no prompt, but a command may be typed while the friend thinks.
    };

    const controller::Match& match() const { return referee_.match(); }
    bool is_connected() const { return referee_.link() && referee_.link()->is_connected(); }
    bool is_leaving() const { return leaving_ || commands_.has_quit(); }
    std::optional<std::chrono::milliseconds> time_to_next_poll() const;

    bool play_to_end();
    void play();
    bool deliver_result();
    bool agree_on_rematch();
    void leave();

    void show_reports();
    void show(const controller::Report& report);
    void show_link(const controller::report::LinkChanged& change);

    Prompt next_prompt() const;
    void ask(Prompt prompt);
    void cancel_prompt();
    void answer_or_wait();
    bool read_answer();
    bool read_move();
    bool read_yes_or_no();
    void answer_question(bool yes);
    bool read_out_of_turn();
    void hold_typed_ahead();
    void release_typed_ahead();
    void drop_typed_ahead();
    void end_prompt();

    controller::Referee& referee_;
    Conversation& talk_;
    const Options& options_;
    std::unique_ptr<Transcript> transcript_;
    AnswerReader answers_;
    Commands commands_;
    Prompt prompt_ = Prompt::None;
    std::optional<bool> wants_rematch_;  ///< This side's answer.
    bool rematch_begins_ = false;
    bool leaving_ = false;
    std::vector<InputWord> typed_ahead_;  ///< Moves typed out of turn. Only a prompt for a move gets them.
    bool said_waiting_ = false;
};

}  // namespace millstack::plain

#include "plain/dialogue.hpp"

#include "millstack/controller/text/wording.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {

using namespace std::chrono_literals;
namespace action = controller::action;
namespace report = controller::report;

Dialogue::Dialogue(controller::Referee& referee, Conversation& talk, const Options& options)
    : referee_(referee),
      talk_(talk),
      options_(options),
      transcript_(make_transcript(referee.match(), talk.out(), options)),
      answers_(talk, options.at_terminal),
      commands_(referee, talk, *transcript_, options) {}

bool Dialogue::run() {
    bool rematch = false;
    try {
        rematch = play_to_end();
    } catch (...) {
        leave();
        throw;
    }
    leave();
    if (!match().outcome() && referee_.link() && referee_.link()->is_closed())
        throw Error(referee_.link()->trouble);
    return rematch;
}

std::optional<std::chrono::milliseconds> Dialogue::time_to_next_poll() const {
    return controller::time_until(referee_.next_poll(), options_.now());
}

// The course of a game.

bool Dialogue::play_to_end() {
    transcript_->begin();
    play();
    while (!deliver_result()) play();

    const auto outcome = match().outcome();
    if (outcome) transcript_->result(*outcome);
    const bool rematch = outcome && agree_on_rematch();
    if (!rematch && (outcome || commands_.has_quit())) transcript_->farewell();
    return rematch;
}

void Dialogue::play() {
    for (show_reports(); referee_.awaited() && !is_leaving(); show_reports()) {
        if (prompt_ == Prompt::None) ask(next_prompt());
        answer_or_wait();
    }
    cancel_prompt();
}

/// Waits a while for the friend to confirm the end. Returns false if the game goes on after all.
bool Dialogue::deliver_result() {
    if (!referee_.link()) return true;
    const auto deadline = options_.now() + 10s;
    for (show_reports(); match().outcome() && !referee_.reports_delivered(); show_reports()) {
        if (is_leaving() || options_.now() >= deadline) {
            talk_.warn("your friend has not confirmed the result");
            break;
        }
        options_.waker.sleep(controller::time_until(deadline, options_.now()));
    }
    return is_leaving() || match().outcome();
}

/// Only a person at a terminal is asked. A piped game ends as it would without a friend.
bool Dialogue::agree_on_rematch() {
    if (!is_connected() || !options_.at_terminal || !match().has_person()) return false;
    for (; is_connected() && match().outcome() && !is_leaving() && !wants_rematch_; show_reports()) {
        if (prompt_ == Prompt::None) ask(Prompt::Rematch);
        answer_or_wait();
    }
    cancel_prompt();
    if (wants_rematch_ == true) {
        commands_.submit(action::OfferRematch{});
        talk_.out() << "Waiting for your friend's answer." << std::endl;
        for (show_reports(); is_connected() && !rematch_begins_ && !is_leaving(); show_reports())
            options_.waker.sleep(std::nullopt);
    }
    if (!is_connected()) talk_.out() << as_sentence(referee_.link()->trouble) << '\n';
    return rematch_begins_;
}

/// However the game is left, it is saved, or else printed so that it is not lost.
void Dialogue::leave() {
    talk_.out() << std::flush;
    if (const auto saved = referee_.adjourn(options_.now()); !saved) talk_.warn(saved.error().what());
    if (!referee_.flush())
        talk_.warn("this game is not saved, so here it is:\n" + records::record_text(match().record()));
    if (options_.at_terminal && !match().outcome() && match().has_person() &&
        referee_.saver().has_autosaved())
        talk_.warn(fmt::format("your game is kept. To go on, run millstack {} and enter: continue",
                               options_.describe ? "--describe" : "--plain"));
}

// The referee's reports.

void Dialogue::show_reports() {
    leaving_ = leaving_ || options_.stopped();
    // Only a clock or a friend can change the game while a person is asked. A failed save is reported later.
    if (prompt_ != Prompt::None && !referee_.clock() && !referee_.link()) return;
    for (controller::Reports reports; !(reports = referee_.poll(options_.now())).empty(); talk_.flush()) {
        for (const controller::Report& report : reports) {
            if (!std::holds_alternative<report::RematchOffered>(report)) cancel_prompt();
            show(report);
        }
    }
}

void Dialogue::show(const controller::Report& report) {
    std::ostream& out = talk_.out();
    const controller::Wording wording(match());
    std::visit(Overloaded{[&](const report::Moved& moved) { transcript_->moved(moved); },
                          [&](report::Jumped) {
                              transcript_->jumped();
                              drop_typed_ahead();
                          },
                          [&](report::DrawOffered offer) {
                              out << '\n' << wording.subject(offer.by) << " offers a draw.\n";
                          },
                          [&](report::DrawDeclined answer) {
                              out << '\n' << wording.subject(answer.by) << " declines the draw.\n\n";
                          },
                          [&](report::UndoAnswered answer) {
                              if (!match().is_person(answer.by))
                                  out << '\n'
                                      << wording.undo_answered_by(answer.by, answer.accepted) << "\n\n";
                          },
                          [&](const report::LinkChanged& change) { show_link(change); },
                          [&](report::ClaimAllowed) {
                              if (!options_.at_terminal) return;
                              talk_.warn(
                                  "the link has been down for a minute. Enter claim to take the win, or quit "
                                  "to keep the game for later");
                          },
                          [&](report::RematchBegins) { rematch_begins_ = true; },
                          [&](const report::Ended& ended) { transcript_->ended(ended.outcome); },
                          [&](const report::SaveFailed& failure) { talk_.warn(failure.error.what()); },
                          [](const auto&) {}},
               report);
}

void Dialogue::show_link(const report::LinkChanged& change) {
    const controller::LinkState& link = change.link;
    leaving_ = leaving_ || link.is_closed();
    if (link.is_connected() && change.was_connected) return;
    if (match().outcome() || is_leaving()) return;
    drop_typed_ahead();
    talk_.warn(link.is_connected() ? "the link is up again" : "the game waits for the link: " + link.trouble);
}

// Questions and their answers.

Dialogue::Prompt Dialogue::next_prompt() const {
    if (referee_.paused()) return Prompt::Resume;
    if (!referee_.link() || referee_.link()->is_up()) {
        if (match().is_person(*referee_.awaited())) {
            if (referee_.undo_request()) return Prompt::Undo;
            return referee_.draw_offer() ? Prompt::Draw : Prompt::Move;
        }
        // On the clock, a move needn't wait for the answer to the player's own offer.
        if (!typed_ahead_.empty() && referee_.person_to_move()) return Prompt::Move;
    }
    // Piped input always waits for the player's turn.
    const bool may_type = referee_.link() && options_.at_terminal && match().has_person();
    return may_type ? Prompt::OutOfTurn : Prompt::None;
}

void Dialogue::ask(Prompt prompt) {
    std::ostream& out = talk_.out();
    const controller::Wording wording(match());
    prompt_ = prompt;
    // A move that has arrived already was typed before the friend's question could be read.
    if ((prompt == Prompt::Draw || prompt == Prompt::Undo) && referee_.link() && options_.at_terminal)
        hold_typed_ahead();
    switch (prompt) {
        case Prompt::None: return;
        case Prompt::OutOfTurn:
            if (referee_.link()->is_up() && !std::exchange(said_waiting_, true))
                out << "Waiting for " << wording.subject(*referee_.awaited()) << ".\n";
            return;
        case Prompt::Resume: out << "The clocks are stopped.  Press Enter to go on.\n"; return;
        case Prompt::Move:
            if (const auto& clock = referee_.clock()) transcript_->clocks(*clock);
            transcript_->prompt();
            release_typed_ahead();
            break;
        case Prompt::Draw:
            out << "Does " << wording.subject(*referee_.awaited()) << " accept?  " << yes_or_no_prompt;
            break;
        case Prompt::Undo:
            out << '\n'
                << wording.subject(referee_.undo_request().value())
                << " asks to take their last move back.  Do you agree?  " << yes_or_no_prompt;
            break;
        case Prompt::Rematch: out << "\nA rematch, with sides swapped?  " << yes_or_no_prompt; break;
    }
    said_waiting_ = false;
}

/// Drops the open question, if there is one, and whatever has been read of its answer.
void Dialogue::cancel_prompt() {
    const bool has_prompt = prompt_ != Prompt::None && prompt_ != Prompt::OutOfTurn;
    if (has_prompt) talk_.abandon_prompt();
    answers_.reset();
    commands_.cancel();
    prompt_ = Prompt::None;
}

void Dialogue::answer_or_wait() {
    if (prompt_ == Prompt::None) {
        talk_.flush();
        // A save that has been put off is made at a poll, so a slow opponent must not delay that for long.
        options_.waker.sleep(std::min<std::chrono::milliseconds>(time_to_next_poll().value_or(1s), 1s));
        return;
    }
    while (prompt_ != Prompt::None && read_answer()) continue;
    if (prompt_ == Prompt::None) return;

    if (talk_.words().is_closed()) {
        const bool was_needed = prompt_ != Prompt::OutOfTurn && prompt_ != Prompt::Rematch;
        cancel_prompt();
        if (was_needed && !options_.stopped()) talk_.warn("the input ended before the game did");
        leaving_ = true;
    } else {
        referee_.postpone_saves(false);
        talk_.receive(referee_.clock() || referee_.link() ? time_to_next_poll() : std::nullopt);
    }
}

/// Reads one answer or command and acts on it. Returns false if it has not all arrived. After a refused
/// answer, the question stays open.
bool Dialogue::read_answer() {
    if (commands_.needs_input()) {
        if (!commands_.read_pending_answer()) return false;
        end_prompt();
        return true;
    }
    switch (prompt_) {
        case Prompt::Move: return read_move();
        case Prompt::OutOfTurn: return read_out_of_turn();
        case Prompt::Resume:
            // Nothing is consumed, so a piped game needs no word for this.
            if (!talk_.words().has_new_input()) return false;
            commands_.submit(action::Resume{});
            end_prompt();
            return true;
        default: return read_yes_or_no();
    }
}

bool Dialogue::read_move() {
    const auto answer = answers_.read(match());
    if (!answer) return false;
    if (const auto* spots = std::get_if<std::vector<Spot>>(&*answer)) {
        talk_.end_answer();
        for (const Spot spot : *spots) commands_.submit(action::Choose{spot});
        end_prompt();
    } else if (const auto* half = std::get_if<AnswerReader::HalfSlide>(&*answer)) {
        transcript_->prompt_for_landing(half->turn);
    } else if (const auto& invalid = std::get<AnswerReader::Invalid>(*answer);
               invalid.word && commands_.begin(*invalid.word)) {
        end_prompt();
    } else {
        talk_.end_answer();
        transcript_->refuse_move(invalid.cause);
    }
    return true;
}

bool Dialogue::read_yes_or_no() {
    auto word = talk_.words().next();
    if (!word) return false;
    // Piped moves can't expect a friend's question, so the next one declines it and is then played.
    if (word->may_be_move && referee_.link() && !options_.at_terminal) {
        talk_.words().put_back(std::move(*word));
        answer_question(false);
        return true;
    }
    talk_.echo(word->text);
    if (const auto yes = yes_or_no(word->text)) {
        answer_question(*yes);
    } else if (commands_.begin(*word)) {
        end_prompt();
    } else {
        talk_.end_answer();
        transcript_->refuse_yes_or_no();
    }
    return true;
}

void Dialogue::answer_question(bool yes) {
    if (prompt_ == Prompt::Draw) {
        commands_.perform(action::AnswerDraw{yes});
    } else if (prompt_ == Prompt::Undo) {
        commands_.perform(action::AnswerUndo{yes});
    } else {
        talk_.end_answer();
        wants_rematch_ = yes;
    }
    end_prompt();
}

/// A command is carried out at once. A move is kept for the player's turn.
bool Dialogue::read_out_of_turn() {
    auto word = talk_.words().next();
    if (!word) return false;
    if (word->may_be_move && is_connected()) {
        if (typed_ahead_.empty() && !referee_.person_to_move()) talk_.reply("That will be your next move.");
        talk_.words().put_back(std::move(*word));
        hold_typed_ahead();
    } else if (!commands_.begin(*word)) {
        talk_.reply(is_connected() ? "It is not your turn." : "The link is down.");
    }
    end_prompt();
    return true;
}

/// Sets aside the moves that come next in the input, so that they can't be taken for a yes or no.
void Dialogue::hold_typed_ahead() {
    while (auto word = talk_.words().next()) {
        if (!word->may_be_move) return talk_.words().put_back(std::move(*word));
        typed_ahead_.push_back(std::move(*word));
    }
}

void Dialogue::release_typed_ahead() {
    for (; !typed_ahead_.empty(); typed_ahead_.pop_back())
        talk_.words().put_back(std::move(typed_ahead_.back()));
}

/// For when the game may no longer be the one that the player had in mind.
void Dialogue::drop_typed_ahead() {
    if (!typed_ahead_.empty()) talk_.out() << "The move that you typed ahead will not be played.\n";
    typed_ahead_.clear();
}

/// The question has had its answer, unless that was a command which needs more input.
void Dialogue::end_prompt() {
    if (!commands_.needs_input()) prompt_ = Prompt::None;
}

}  // namespace millstack::plain

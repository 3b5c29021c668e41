#include "plain/dialogue.hpp"

#include "millstack/controller/text/wording.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {

using namespace std::chrono_literals;
namespace action = controller::action;
namespace report = controller::report;

constexpr std::string_view yes_or_no_prompt = "Enter yes or no: ";

Dialogue::Dialogue(controller::Referee& referee, Conversation& talk, const Options& options)
    : referee_(referee),
      talk_(talk),
      options_(options),
      transcript_(referee.match().position(), talk.out()),
      answers_(talk, options.at_terminal),
      commands_(referee, talk, options) {}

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
    transcript_.introduce(match().record(), options_);
    transcript_.board(match().board_state());
    play();
    while (!deliver_result()) play();

    const auto outcome = match().outcome();
    if (outcome) transcript_.result(*outcome);
    const bool rematch = outcome && agree_on_rematch();
    if (!rematch && (outcome || commands_.has_quit())) transcript_.farewell();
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
        talk_.warn("your game is kept. To go on, run millstack --plain and enter: continue");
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
    std::visit(Overloaded{[&](const report::Moved& moved) {
                              if (match().is_person(moved.mover))
                                  return transcript_.change(moved.change, moved.move);
                              const int ply = match().history().length() - 1;
                              transcript_.type(match().history().positions()[ply], moved.move, ply);
                          },
                          [&](report::Jumped) {
                              out << '\n';
                              transcript_.board(match().board_state());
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
                          [&](const report::Ended& ended) {
                              // The last board shows why any other game ended.
                              if (match().record().declared)
                                  out << '\n' << wording.reason(ended.outcome) << '\n';
                          },
                          [&](const report::SaveFailed& failure) { talk_.warn(failure.error.what()); },
                          [](const auto&) {}},
               report);
}

void Dialogue::show_link(const report::LinkChanged& change) {
    const controller::LinkState& link = change.link;
    leaving_ = leaving_ || link.is_closed();
    if (link.is_connected() && change.was_connected) return;
    // Discard the move that was typed ahead, so that a later `quit` is read.
    if (std::exchange(typed_ahead_, false)) talk_.words().next();
    if (match().outcome() || is_leaving()) return;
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
        if (typed_ahead_ && referee_.person_to_move()) return Prompt::Move;
    }
    // Piped input always waits for the player's turn.
    const bool may_type = referee_.link() && options_.at_terminal && match().has_person() && !typed_ahead_;
    return may_type ? Prompt::OutOfTurn : Prompt::None;
}

void Dialogue::ask(Prompt prompt) {
    std::ostream& out = talk_.out();
    const controller::Wording wording(match());
    prompt_ = prompt;
    switch (prompt) {
        case Prompt::None: return;
        case Prompt::OutOfTurn:
            if (referee_.link()->is_up() && !std::exchange(said_waiting_, true))
                out << "Waiting for " << wording.subject(*referee_.awaited()) << ".\n";
            return;
        case Prompt::Resume: out << "The clocks are stopped.  Press Enter to go on.\n"; return;
        case Prompt::Move:
            if (const auto& clock = referee_.clock()) {
                out << fmt::format("Time left: {} {}, {} {}\n", wording.subject(Side::X),
                                   clock->text(Side::X), wording.subject(Side::O), clock->text(Side::O));
            }
            transcript_.prompt(match().position(), match().turn().step(), match().history().length());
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
    typed_ahead_ = said_waiting_ = false;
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
    if (const auto* word = std::get_if<InputWord>(&*answer); word != nullptr && commands_.begin(*word)) {
        end_prompt();
        return true;
    }
    talk_.end_answer();
    if (const auto* spots = std::get_if<std::vector<Spot>>(&*answer)) {
        for (const Spot spot : *spots) commands_.submit(action::Choose{spot});
        end_prompt();
    } else {
        transcript_.refuse();
    }
    return true;
}

bool Dialogue::read_yes_or_no() {
    const auto word = talk_.words().next();
    if (!word) return false;
    talk_.echo(word->text);
    if (const auto yes = yes_or_no(word->text)) {
        if (prompt_ == Prompt::Draw) {
            commands_.perform(action::AnswerDraw{*yes});
        } else if (prompt_ == Prompt::Undo) {
            commands_.perform(action::AnswerUndo{*yes});
        } else {
            talk_.end_answer();
            wants_rematch_ = yes;
        }
        end_prompt();
    } else if (commands_.begin(*word)) {
        end_prompt();
    } else {
        talk_.end_answer();
        transcript_.refuse(yes_or_no_prompt);
    }
    return true;
}

/// A command is carried out at once. A move is kept for the player's turn.
bool Dialogue::read_out_of_turn() {
    auto word = talk_.words().next();
    if (!word) return false;
    if (!commands_.begin(*word)) {
        typed_ahead_ = word->may_be_move && is_connected();
        if (typed_ahead_) {
            if (!referee_.person_to_move()) talk_.reply("That will be your next answer.");
            talk_.words().put_back(std::move(*word));
        } else {
            talk_.reply(is_connected() ? "It is not your turn." : "The link is down.");
        }
    }
    end_prompt();
    return true;
}

/// The question has had its answer, unless that was a command which needs more input.
void Dialogue::end_prompt() {
    if (!commands_.needs_input()) prompt_ = Prompt::None;
}

}  // namespace millstack::plain

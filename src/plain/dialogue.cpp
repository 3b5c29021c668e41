#include "plain/dialogue.hpp"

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
      wording_(referee.match()),
      transcript_(referee.match().position(), talk.out()),
      answers_(
          talk, [this] { return read_word(); }, options.at_terminal) {}

bool Dialogue::run() {
    bool rematch = false;
    try {
        rematch = converse();
    } catch (...) {
        leave();
        throw;
    }
    leave();
    if (!match().outcome() && referee_.link() && referee_.link()->is_closed())
        throw Error(referee_.link()->trouble);
    return rematch;
}

bool Dialogue::converse() {
    talk_.input().before_blocking([this] { watch_game(); });
    transcript_.introduce(match().record(), options_);
    transcript_.board(match().board_state());
    play();
    while (!deliver_result()) play();

    const auto outcome = match().outcome();
    if (outcome) transcript_.result(*outcome);
    const bool rematch = outcome && agree_on_rematch();
    if (outcome && !rematch) transcript_.farewell();
    return rematch;
}

/// However the game is left, it is saved or else printed.
void Dialogue::leave() {
    talk_.input().before_blocking({});
    talk_.out() << std::flush;
    if (const auto saved = referee_.adjourn(options_.now()); !saved) talk_.complain(saved.error().what());
    if (!referee_.flush())
        talk_.complain("this game is not saved, so here it is:\n" + records::record_text(match().record()));
    if (options_.at_terminal && !match().outcome() && match().has_person() &&
        referee_.saver().has_autosaved())
        talk_.complain("your game is kept. To go on, run millstack --plain and enter: continue");
}

void Dialogue::play() {
    for (show_reports(); referee_.awaited() && !leaving_; show_reports()) {
        if (referee_.paused() || person_is_asked()) {
            ask_person();
        } else if (referee_.link()) {
            wait_for_friend();
        } else {
            // A save that has been put off is made at a poll, and must not wait for a slow opponent.
            options_.waker.sleep(std::min<std::chrono::milliseconds>(time_to_next_poll().value_or(1s), 1s));
        }
    }
}

/// On the clock, a move that is typed needn't wait for the answer to the player's own offer.
bool Dialogue::person_is_asked() const {
    if (referee_.link() && !referee_.link()->is_up()) return false;
    return match().is_person(*referee_.awaited()) || (typed_ahead_ && referee_.person_to_move());
}

Expected<> Dialogue::submit(const controller::Action& action) {
    referee_.postpone_saves(!options_.at_terminal && talk_.words().has_waiting_input());
    return referee_.submit(action, options_.now());
}

std::optional<std::chrono::milliseconds> Dialogue::time_to_next_poll() const {
    return controller::time_until(referee_.next_poll(), options_.now());
}

// What the referee says.

void Dialogue::show_reports() {
    for (const controller::Report& report : std::exchange(unshown_, {})) show(report);
    for (controller::Reports reports; !(reports = referee_.poll(options_.now())).empty();) {
        for (const controller::Report& report : reports) show(report);
        talk_.out() << std::flush;
        talk_.require_output();
    }
    leaving_ = leaving_ || options_.stopped();
    talk_.out() << std::flush;
}

void Dialogue::show(const controller::Report& report) {
    std::ostream& out = talk_.out();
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
                              out << '\n' << wording_.subject(offer.by) << " offers a draw.\n";
                          },
                          [&](report::DrawDeclined answer) {
                              out << '\n' << wording_.subject(answer.by) << " declines the draw.\n\n";
                          },
                          [&](report::UndoAnswered answer) {
                              if (!match().is_person(answer.by))
                                  out << '\n'
                                      << controller::Wording(match()).undo_answered_by(answer.by,
                                                                                       answer.accepted)
                                      << "\n\n";
                          },
                          [&](const report::LinkChanged& change) { show_link(change); },
                          [&](report::ClaimAllowed) {
                              if (!options_.at_terminal) return;
                              talk_.complain(
                                  "the link has been down for a minute. Enter claim to take the win, or quit "
                                  "to keep the game for later");
                          },
                          [&](report::RematchBegins) { rematch_begins_ = true; },
                          [&](const report::Ended& ended) {
                              // The last board shows why any other game ended.
                              if (match().record().declared)
                                  out << '\n' << controller::Wording(match()).reason(ended.outcome) << '\n';
                          },
                          [&](const report::SaveFailed& failure) { talk_.complain(failure.error.what()); },
                          [](const auto&) {}},
               report);
}

// What people answer.

void Dialogue::ask_person() try {
    if (referee_.paused()) return ask_to_go_on();
    typed_ahead_ = waiting_said_ = false;
    const bool must_answer = match().is_person(*referee_.awaited());
    if (must_answer && referee_.undo_request()) return ask_about_undo();
    if (must_answer && referee_.draw_offer()) return ask_about_draw();
    ask_for_move();
} catch (Interrupted) {
    talk_.break_off();
} catch (InputEnded) {
    talk_.break_off();
    if (!options_.stopped()) talk_.complain("the input ended before the game did");
    leaving_ = true;
}

/// Nothing is consumed, so a piped game needs no word for this.
void Dialogue::ask_to_go_on() {
    talk_.out() << "The clocks are stopped.  Press Enter to go on.\n" << std::flush;
    talk_.input().sgetc();
    submit(action::Resume{});
}

/// Empty if the answer was a command, which has been obeyed.
std::optional<bool> Dialogue::ask_yes_or_no(const std::string& question) {
    constexpr std::string_view prompt = "Enter yes or no: ";
    talk_.out() << question << "  " << prompt << std::flush;
    for (;; transcript_.refuse(prompt)) {
        const InputWord word = read_word();
        talk_.heard(word.text);
        if (obey(word)) return std::nullopt;
        if (const auto accepted = yes_or_no(word.text)) return accepted;
        talk_.end_answer();
    }
}

void Dialogue::ask_about_draw() {
    if (const auto accepted =
            ask_yes_or_no(fmt::format("Does {} accept?", wording_.subject(*referee_.awaited()))))
        command(action::AnswerDraw{*accepted});
}

void Dialogue::ask_for_move() {
    if (const auto& clock = referee_.clock()) {
        talk_.out() << "Time left: " << wording_.subject(Side::X) << ' ' << clock->text(Side::X) << ", "
                    << wording_.subject(Side::O) << ' ' << clock->text(Side::O) << '\n';
    }
    transcript_.prompt(match().position(), match().turn().step(), match().history().length());
    while (!take_answer()) transcript_.refuse();
}

/// Reads one answer or command and acts on it. False if it is refused.
bool Dialogue::take_answer() {
    const AnswerReader::Answer answer = answers_.read(match());
    if (const auto* word = std::get_if<InputWord>(&answer); word != nullptr && obey(*word)) return true;
    talk_.end_answer();
    const auto* spots = std::get_if<std::vector<Spot>>(&answer);
    if (spots == nullptr) return false;
    for (const Spot spot : *spots) submit(action::Choose{spot});
    return true;
}

InputWord Dialogue::read_word() {
    talk_.require_output();
    auto word = talk_.words().next();
    if (time_to_next_poll() == std::chrono::milliseconds::zero() && has_news()) {
        if (word && !match().outcome()) talk_.words().put_back(std::move(*word));
        throw Interrupted();
    }
    if (!word || options_.stopped()) throw InputEnded();
    return std::move(*word);
}

/// Whether something has happened that ends the question which is open.
bool Dialogue::has_news() {
    bool interrupts = false;
    for (controller::Report& report : referee_.poll(options_.now())) {
        interrupts = interrupts || !std::holds_alternative<report::RematchOffered>(report);
        unshown_.push_back(std::move(report));
    }
    return interrupts;
}

/// Returns when there is input.
void Dialogue::watch_game() {
    referee_.postpone_saves(false);
    while (options_.await_input && !options_.stopped() && (referee_.clock() || referee_.link())) {
        if (has_news()) throw Interrupted();
        if (options_.await_input(time_to_next_poll().value_or(std::chrono::hours(1)))) return;
    }
}

}  // namespace millstack::plain

#include "plain/dialogue.hpp"

#include "millstack/controller/thinking.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {

namespace action = controller::action;
namespace report = controller::report;

Dialogue::Dialogue(controller::Referee& referee, Alarm& alarm, Conversation& talk, const Options& options)
    : referee_(referee),
      alarm_(alarm),
      talk_(talk),
      options_(options),
      wording_(referee.match()),
      transcript_(referee.match().position(), talk.out()),
      answers_(
          talk, [this] { return read_word(); }, options.at_terminal) {}

bool Dialogue::run() {
    talk_.input().before_blocking([this] { watch_game(); });
    transcript_.introduce(match().record(), options_);
    transcript_.board(match().tableau());
    play();
    while (!deliver_result()) play();

    const auto outcome = match().outcome();
    if (outcome) transcript_.result(*outcome);
    const bool rematch = outcome && agree_on_rematch();
    if (outcome && !rematch) transcript_.farewell();
    if (const auto failure = referee_.adjourn(options_.now())) talk_.complain(*failure);
    if (referee_.secure())
        talk_.complain("this game is not saved, so here it is:\n" + records::record_text(match().record()));
    if (!outcome && friend_seat() != nullptr && friend_seat()->state().given_up)
        throw Error(friend_seat()->state().trouble);
    return rematch;
}

void Dialogue::play() {
    for (show_reports(); referee_.awaited() && !leaving_; show_reports()) {
        if (referee_.paused() || is_asked_to_undo() ||
            (match().is_person(*referee_.awaited()) && !is_held())) {
            ask_person();
        } else if (friend_seat() != nullptr) {
            wait_for_friend();
        } else {
            alarm_.sleep(time_to_next_poll());
        }
    }
}

std::optional<controller::Refusal> Dialogue::submit(const controller::Action& action) {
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
    if (friend_seat() != nullptr) show_link();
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
                              transcript_.board(match().tableau());
                          },
                          [&](report::DrawOffered offer) {
                              out << '\n' << wording_.subject(offer.by) << " offers a draw.\n";
                          },
                          [&](report::DrawDeclined answer) {
                              out << '\n' << wording_.subject(answer.by) << " declines the draw.\n\n";
                          },
                          [&](const report::Ended& ended) {
                              // The last board shows why any other game ended.
                              if (match().record().declared)
                                  out << '\n' << controller::Wording(match()).reason(ended.outcome) << '\n';
                          },
                          [&](const report::SaveFailed& failure) { talk_.complain(failure.message); }},
               report);
}

// What people answer.

void Dialogue::ask_person() try {
    if (referee_.paused()) return ask_to_go_on();
    typed_ahead_ = waiting_said_ = false;
    if (is_asked_to_undo()) return ask_about_undo();
    referee_.draw_offer() ? ask_about_draw() : ask_for_move();
} catch (Interrupted) {
    talk_.break_off();
} catch (InputEnded) {
    talk_.break_off();
    talk_.complain("the input ended before the game did");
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
            ask_yes_or_no(concat("Does ", wording_.subject(*referee_.awaited()), " accept?")))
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
    if (time_to_next_poll() == std::chrono::milliseconds::zero()) throw Interrupted();
    if (!word) throw InputEnded();
    return std::move(*word);
}

/// Returns when there is input. While a person is asked, the next poll is due only when a flag falls.
void Dialogue::watch_game() {
    while (options_.await_input) {
        const auto left = time_to_next_poll();
        if (left == std::chrono::milliseconds::zero() || (friend_seat() != nullptr && friend_interrupts()))
            throw Interrupted();
        if (!left && friend_seat() == nullptr) return;
        if (options_.await_input(time_to_next_poll().value_or(std::chrono::hours(1)))) return;
    }
}

// The commands.

/// False if the word is no command.
bool Dialogue::obey(const InputWord& word) {
    static constexpr std::array<std::pair<std::string_view, void (Dialogue::*)()>, 8> commands{{
        {"help", &Dialogue::help},
        {"hint", &Dialogue::hint},
        {"undo", &Dialogue::undo},
        {"redo", &Dialogue::redo},
        {"draw", &Dialogue::draw},
        {"resign", &Dialogue::resign},
        {"save", &Dialogue::save},
        {"quit", &Dialogue::quit},
    }};
    for (const auto& [name, act] : commands) {
        if (name != lowercase(word.text)) continue;
        (this->*act)();
        return true;
    }
    return false;
}

void Dialogue::command(const controller::Action& action) {
    if (const auto refusal = submit(action)) return talk_.reply(concat(capitalised(refusal->reason), '.'));
    talk_.end_answer();
}

void Dialogue::help() {
    const std::string_view more =
        friend_seat() != nullptr ? "\n\nWith a friend, undo is a request, and there is no hint or redo." : "";
    talk_.reply(concat(trim(asset("help/plain.txt")), more));
}

void Dialogue::hint() {
    if (friend_seat() != nullptr) return talk_.reply("Hints are off in a game with a friend.");
    talk_.reply(controller::find_hint(match()).result().text);
}

void Dialogue::save() {
    const std::string name = talk_.words().file_name();
    if (name.empty()) return talk_.reply("Name a file: save game.pgn");
    constexpr std::size_t longest_shown = 200;
    const std::string shown = printable(name, longest_shown);
    talk_.heard(name, longest_shown);
    const auto file = controller::typed_path(name);
    const controller::Saver& saver = referee_.saver();
    const std::string_view state = saver.has_written(file) ? " has changed since it was saved." : " exists.";
    if (saver.would_replace_another(file) && !confirm(concat(shown, state, "  Replace it? (yes or no): ")))
        return talk_.reply("Not saved.");
    const auto failure = referee_.save_as(file, options_.now());
    talk_.reply(failure ? "Not saved." : concat("Saved to ", shown, '.'));
    if (failure) talk_.complain(*failure);
}

bool Dialogue::confirm(const std::string& question) {
    talk_.end_answer();
    talk_.out() << '\n' << question << std::flush;
    InputWord word = read_word();
    const auto answer = yes_or_no(word.text);
    if (answer) {
        talk_.heard(word.text);
    } else {
        // A piped game didn't expect the question: this is its next move.
        talk_.words().put_back(std::move(word));
    }
    return answer == true;
}

void Dialogue::quit() {
    const auto failure = options_.at_terminal ? referee_.secure() : std::nullopt;
    if (failure && !confirm(concat(*failure, ".  Quit all the same? (yes or no): ")))
        return talk_.reply("To keep the game elsewhere, use: save FILE");
    talk_.end_answer();
    if (!match().outcome()) transcript_.farewell();
    leaving_ = true;
}

}  // namespace millstack::plain

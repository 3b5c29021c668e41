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

void Dialogue::run() {
    talk_.input().before_blocking([this] { watch_flag(); });
    transcript_.introduce(match().record(), options_);
    transcript_.board(match().tableau());
    for (show_reports(); referee_.awaited() && !leaving_; show_reports()) {
        if (referee_.paused() || match().is_person(*referee_.awaited())) {
            ask_person();
        } else {
            alarm_.sleep(time_to_next_poll());
        }
    }
    if (const auto outcome = match().outcome()) transcript_.result(*outcome);
    if (const auto failure = referee_.adjourn(options_.now())) talk_.complain(*failure);
    if (referee_.secure())
        talk_.complain("this game is not saved, so here it is:\n" + records::record_text(match().record()));
}

std::optional<controller::Refusal> Dialogue::submit(const controller::Action& action) {
    return referee_.submit(action, options_.now());
}

std::optional<std::chrono::milliseconds> Dialogue::time_to_next_poll() const {
    return controller::time_until(referee_.next_poll(), options_.now());
}

// What the referee says.

void Dialogue::show_reports() {
    for (controller::Reports reports; !(reports = referee_.poll(options_.now())).empty();) {
        for (const controller::Report& report : reports) show(report);
        talk_.out() << std::flush;
        talk_.require_output();
    }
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
                                  out << '\n' << wording_.reason(ended.outcome) << '\n';
                          },
                          [&](const report::SaveFailed& failure) { talk_.complain(failure.message); }},
               report);
}

// What people answer.

void Dialogue::ask_person() try {
    if (referee_.paused()) return ask_to_go_on();
    referee_.draw_offer() ? ask_about_draw() : ask_for_move();
} catch (FlagFell) {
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

void Dialogue::ask_about_draw() {
    constexpr std::string_view question = "Enter yes or no: ";
    talk_.out() << "Does " << wording_.subject(*referee_.awaited()) << " accept?  " << question << std::flush;
    for (;; transcript_.refuse(question)) {
        const InputWord word = read_word();
        talk_.heard(word.text);
        if (obey(word)) return;
        if (const auto accepted = yes_or_no(word.text)) return command(action::AnswerDraw{*accepted});
        talk_.end_answer();
    }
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
    if (time_to_next_poll() == std::chrono::milliseconds::zero()) throw FlagFell();
    if (!word) throw InputEnded();
    return std::move(*word);
}

/// Returns when there is input. While a person is asked, the next poll is due only when their flag
/// falls.
void Dialogue::watch_flag() const {
    while (const auto left = options_.await_input ? time_to_next_poll() : std::nullopt) {
        if (*left == std::chrono::milliseconds::zero()) throw FlagFell();
        if (options_.await_input(*left)) return;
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
    talk_.reply(trim(asset("help/plain.txt")));
}

void Dialogue::hint() {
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
    transcript_.farewell();
    leaving_ = true;
}

}  // namespace millstack::plain

// The dialogue of a plain game: reading answers and commands.
#include "millstack/controller/thinking.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "plain/transcript.hpp"
#include "plain/word_reader.hpp"

namespace millstack::plain {
namespace {

void report(const Streams& streams, const std::optional<std::string>& failure) {
    if (failure) streams.errors << "millstack: " << *failure << '\n';
}

/// Endless input would otherwise be refused for ever, with nobody to read it.
void require_output(const Streams& streams) {
    if (!streams.out) throw Error("the output could not be written");
}

class Dialogue {
public:
    Dialogue(controller::Match& match, controller::Saver& saver, WordReader& words, const Streams& streams,
             const Options& options)
        : match_(match),
          saver_(saver),
          streams_(streams),
          options_(options),
          words_(words),
          transcript_(match, streams.out) {}

    void run() {
        transcript_.begin(options_);
        while (!match_.outcome() && !leaving_) {
            if (match_.computer_to_move()) {
                streams_.out << std::flush;
                transcript_.type(controller::think(match_).result());
            } else {
                transcript_.prompt();
                while (!take_answer()) transcript_.refuse();
            }
            require_output(streams_);
        }
        if (const auto outcome = match_.outcome()) transcript_.result(*outcome);
    }

private:
    using Command = void (Dialogue::*)();

    static Command command_named(const std::string& word) {
        static constexpr std::array<std::pair<std::string_view, Command>, 6> commands{{
            {"help", &Dialogue::help},
            {"hint", &Dialogue::hint},
            {"undo", &Dialogue::undo},
            {"redo", &Dialogue::redo},
            {"save", &Dialogue::save},
            {"quit", &Dialogue::quit},
        }};
        for (const auto& [name, command] : commands) {
            if (name == lowercase(word)) return command;
        }
        return nullptr;
    }

    /// Reads one answer or command and acts on it. False if it is refused.
    bool take_answer() {
        require_output(streams_);
        Turn trial = match_.turn();
        const std::size_t wanted = spots_in_answer(trial.step());
        std::vector<Spot> spots;
        bool legal = true;
        for (std::size_t count = 0; count < wanted; ++count) {
            if (!legal && options_.at_terminal && words_.at_line_end()) break;
            auto word = read_word();
            if (word && !trial.begun() && is_bare_move_number(match_.history(), word->text) &&
                !words_.at_line_end()) {
                word = read_word();
            }
            if (!word) return true;
            const bool in_place = fits(word->joint, count == 0 ? trial.step() : Step::Land);
            heard(in_place ? word->text : concat(word->joint == Joint::Dash ? '-' : 'x', word->text));
            if (const Command command = command_named(word->text)) {
                (this->*command)();
                return true;
            }
            const auto spot = match_.game().spot_named(word->text);
            legal = legal && in_place && spot && !trial.choose(*spot);
            if (legal) spots.push_back(*spot);
        }
        // "a7xb4" is refused whole if a7 closes no mill: half of it is not what the player meant.
        if (const InputWord* rest = words_.attached()) legal = legal && fits(rest->joint, trial.step());
        while (!legal && words_.attached() != nullptr) words_.next();

        end_answer();
        if (legal) transcript_.answer(spots);
        return legal;
    }

    std::optional<InputWord> read_word() {
        auto word = words_.next();
        if (!word) {
            streams_.out << (options_.echo ? join(heard_, " ") : "") << std::endl;
            streams_.errors << "millstack: the input ended before the game did\n";
            leaving_ = true;
        }
        return word;
    }

    void heard(std::string text) { heard_.push_back(std::move(text)); }

    void end_answer() {
        if (options_.echo) streams_.out << join(heard_, " ") << '\n';
        heard_.clear();
    }

    /// Ends a command's line and answers it in a paragraph of its own.
    void reply(std::string_view text) {
        end_answer();
        streams_.out << '\n' << text << "\n\n";
    }

    void help() { reply(trim(asset("help/plain.txt"))); }
    void hint() { reply(controller::find_hint(match_).result().text); }
    void undo() { travelled(match_.undo(), "There is nothing to undo."); }
    void redo() { travelled(match_.redo(), "There is nothing to redo."); }

    void travelled(bool moved, std::string_view otherwise) {
        if (!moved) return reply(otherwise);
        end_answer();
        streams_.out << '\n';
        transcript_.board();
    }

    void save() {
        const std::string name = words_.file_name();
        if (name.empty()) return reply("Name a file: save game.pgn");
        const std::string shown = printable(name, 200);
        heard(shown);
        const auto file = controller::typed_path(name);
        if (saver_.would_replace_another(file) &&
            !confirm(concat(shown, " exists.  Replace it? (yes or no): "))) {
            if (!leaving_) reply("Not saved.");
            return;
        }
        const auto failure = saver_.save_as(file, match_.record());
        reply(failure ? "Not saved." : concat("Saved to ", shown, '.'));
        report(streams_, failure);
    }

    bool confirm(const std::string& question) {
        end_answer();
        streams_.out << '\n' << question << std::flush;
        auto word = read_word();
        if (!word) return false;
        const std::string answer = lowercase(word->text);
        const bool yes = answer == "y" || answer == "yes";
        if (yes || answer == "n" || answer == "no") {
            heard(word->text);
        } else {
            words_.put_back(
                std::move(*word));  // A piped game didn't expect the question: this is its next move.
        }
        return yes;
    }

    void quit() {
        end_answer();
        transcript_.farewell();
        leaving_ = true;
    }

    controller::Match& match_;
    controller::Saver& saver_;
    const Streams& streams_;
    const Options& options_;
    WordReader& words_;
    Transcript transcript_;
    std::vector<std::string> heard_;  ///< The words of the answer being read, for the echo.
    bool leaving_ = false;
};

/// Stands in for the menu. Empty if the input ends or the person quits.
std::optional<records::Record> ask_for_game(WordReader& words, const Streams& streams) {
    for (;;) {
        require_output(streams);
        streams.out << "Enter a game, " << game_choices() << ": " << std::flush;
        const auto word = words.next();
        streams.out << std::endl;
        if (!word) streams.errors << "millstack: the input ended before a game was named\n";
        if (!word || lowercase(word->text) == "quit") return std::nullopt;
        if (const Game* game = find_game(word->text)) return controller::new_game(Position::start(*game));
        if (lowercase(word->text) == "help") {
            for (const Game* game : all_games()) streams.out << game->id << ": " << game->summary << ".\n";
        } else {
            streams.out << (lowercase(word->text) == "undo" ? "There is nothing to undo.  "
                                                            : "Sorry, that is invalid.  ");
        }
    }
}

}  // namespace

void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options) {
    WordReader words(streams.in);
    if (!record) record = ask_for_game(words, streams);
    if (!record) return;

    controller::Match match(std::move(*record));
    report(streams, saver.begin(match.record()));
    match.on_change([&](const records::Record& changed) { report(streams, saver.keep(changed)); });
    Dialogue(match, saver, words, streams, options).run();
}

}  // namespace millstack::plain

// The words that work at any prompt.
#include "millstack/controller/players/thinking.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "plain/dialogue.hpp"

namespace millstack::plain {

/// False if the word is no command.
bool Dialogue::obey(const InputWord& word) {
    static constexpr std::array<std::pair<std::string_view, void (Dialogue::*)()>, 9> commands{{
        {"help", &Dialogue::help},
        {"hint", &Dialogue::hint},
        {"undo", &Dialogue::undo},
        {"redo", &Dialogue::redo},
        {"draw", &Dialogue::draw},
        {"resign", &Dialogue::resign},
        {"claim", &Dialogue::claim},
        {"save", &Dialogue::save},
        {"quit", &Dialogue::quit},
    }};
    for (const auto& [name, act] : commands) {
        if (name != lowercase(word.text) || (name == "claim" && !referee_.link())) continue;
        (this->*act)();
        return true;
    }
    return false;
}

void Dialogue::command(const controller::Action& action) {
    if (const auto result = submit(action); !result) return talk_.reply(as_sentence(result.error().cause()));
    talk_.end_answer();
}

void Dialogue::help() {
    const std::string_view more = referee_.is_casual()
                                      ? ""
                                      : "\n\nWith a friend, undo is a request, and there is no hint or redo. "
                                        "Once the\nlink has been down for a minute, claim takes the win.";
    talk_.reply(fmt::format("{}{}", trim(asset("help/plain.txt")), more));
}

void Dialogue::hint() {
    if (const auto result = referee_.check_hint(); !result)
        return talk_.reply(as_sentence(result.error().cause()));
    referee_.note_assistance(records::Assistance::Hint);
    talk_.reply(controller::find_hint(match()).result().text);
}

void Dialogue::save() {
    // In a pipe, the game's next move may follow on the same line.
    const std::string name = talk_.words().file_name(options_.at_terminal ? WordReader::NameEnds::AtLineEnd
                                                                          : WordReader::NameEnds::AtSpace);
    if (name.empty()) return talk_.reply("Name a file: save game.pgn");
    constexpr std::size_t longest_shown = 200;
    const std::string shown = printable(name, longest_shown);
    talk_.heard(name, longest_shown);
    const auto file = controller::typed_path(name);
    const auto asked = referee_.saver().question_before_saving(file, match().record());
    if (asked && !confirm(fmt::format("{} {}.  {} (yes or no): ", shown, asked->state, asked->question)))
        return talk_.reply("Not saved.");
    const auto saved = referee_.save_as(file, options_.now());
    talk_.reply(!saved ? "Not saved." : fmt::format("Saved to {}.", shown));
    if (!saved) talk_.complain(saved.error().what());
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
    const auto saved = options_.at_terminal ? referee_.flush() : Expected<>();
    if (!saved && !confirm(fmt::format("{}.  Quit all the same? (yes or no): ", saved.error().what())))
        return talk_.reply("To keep the game elsewhere, use: save FILE");
    talk_.end_answer();
    if (!match().outcome()) transcript_.farewell();
    leaving_ = true;
}

}  // namespace millstack::plain

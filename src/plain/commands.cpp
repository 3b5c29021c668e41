#include "plain/commands.hpp"

#include "millstack/controller/players/thinking.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {
namespace {

constexpr std::size_t longest_shown_name = 200;

}  // namespace

bool Commands::begin(const InputWord& word) {
    namespace action = controller::action;
    const std::string name = lowercase(word.text);
    if (name == "help") {
        help();
    } else if (name == "hint") {
        hint();
    } else if (name == "undo") {
        perform(action::Undo{});
    } else if (name == "redo") {
        perform(action::Redo{});
    } else if (name == "draw") {
        perform(action::OfferDraw{});
    } else if (name == "resign") {
        perform(action::Resign{});
    } else if (name == "claim" && referee_.link()) {
        perform(action::Claim{});
    } else if (name == "save") {
        awaited_ = Awaited::FileName;
    } else if (name == "quit") {
        ask_to_quit();
    } else {
        return false;
    }
    return true;
}

bool Commands::read_pending_answer() {
    if (awaited_ == Awaited::FileName) {
        // In a pipe, the game's next move may follow on the same line.
        using enum WordReader::NameEnds;
        const auto name = talk_.words().file_name(options_.at_terminal ? AtLineEnd : AtSpace);
        if (name) save(*name);
        return name.has_value();
    }
    auto word = talk_.words().next();
    if (!word) return false;
    const bool agreed = is_consent(std::move(*word));
    if (std::exchange(awaited_, Awaited::Nothing) == Awaited::ConsentToReplace) {
        agreed ? write_file() : talk_.reply("Not saved.");
    } else {
        agreed ? quit() : talk_.reply("To keep the game elsewhere, use: save FILE");
    }
    return true;
}

Expected<> Commands::submit(const controller::Action& action) {
    referee_.postpone_saves(!options_.at_terminal && talk_.words().has_text());
    return referee_.submit(action, options_.now());
}

void Commands::perform(const controller::Action& action) {
    if (const auto result = submit(action); !result) return talk_.reply(as_sentence(result.error().cause()));
    talk_.end_answer();
}

void Commands::help() {
    const std::string_view more = referee_.is_casual()
                                      ? ""
                                      : "\n\nWith a friend, undo is a request, and there is no hint or redo. "
                                        "Once the\nlink has been down for a minute, claim takes the win.";
    talk_.reply(fmt::format("{}{}", trim(asset("help/plain.txt")), more));
}

void Commands::hint() {
    if (const auto allowed = referee_.check_hint(); !allowed)
        return talk_.reply(as_sentence(allowed.error().cause()));
    referee_.note_assistance(records::Assistance::Hint);
    const controller::Hint found = controller::find_hint(referee_.match()).result();
    talk_.reply(found.text);
    if (!found.solution_status && !std::exchange(warned_of_damage_, true))
        talk_.warn(found.solution_status.error().what());
}

void Commands::save(const std::string& name) {
    awaited_ = Awaited::Nothing;
    if (name.empty()) return talk_.reply("Name a file: save game.pgn");
    file_name_ = name;
    talk_.echo(name, longest_shown_name);
    const auto doubt =
        referee_.saver().question_before_saving(controller::typed_path(name), referee_.match().record());
    if (!doubt) return write_file();
    ask(Awaited::ConsentToReplace,
        fmt::format("{} {}.  {}", printable(name, longest_shown_name), doubt->state, doubt->question));
}

void Commands::write_file() {
    const auto saved = referee_.save_as(controller::typed_path(file_name_), options_.now());
    talk_.reply(saved ? fmt::format("Saved to {}.", printable(file_name_, longest_shown_name))
                      : "Not saved.");
    if (!saved) talk_.warn(saved.error().what());
}

void Commands::ask_to_quit() {
    const auto saved = options_.at_terminal ? referee_.flush() : Expected<>();
    if (saved) return quit();
    ask(Awaited::ConsentToQuit, fmt::format("{}.  Quit all the same?", saved.error().what()));
}

void Commands::quit() {
    talk_.end_answer();
    has_quit_ = true;
}

void Commands::ask(Awaited consent, const std::string& question) {
    talk_.end_answer();
    talk_.out() << '\n' << question << " (yes or no): " << std::flush;
    awaited_ = consent;
}

/// A word other than yes or no is put back: a piped game didn't expect the question, and this is its next
/// move.
bool Commands::is_consent(InputWord word) {
    const auto answer = yes_or_no(word.text);
    answer ? talk_.echo(word.text) : talk_.words().put_back(std::move(word));
    return answer == true;
}

}  // namespace millstack::plain

#include "plain/commands.hpp"

#include <map>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/command.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {
namespace {

constexpr std::size_t longest_shown_name = 200;

}  // namespace

bool Commands::begin(const InputWord& word) {
    const auto command = command_named(word.text);
    if (command) run(*command);
    return command.has_value();
}

std::optional<Commands::Command> Commands::command_named(std::string_view word) const {
    using enum Command;
    static const std::map<std::string, Command> commands{
        {"board", Board}, {"moves", Moves}, {"help", Help}, {"hint", Hint},
        {"undo", Undo},   {"redo", Redo},   {"draw", Draw}, {"resign", Resign},
        {"claim", Claim}, {"save", Save},   {"quit", Quit}};
    const auto found = commands.find(lowercase(word));
    if (found == commands.end() || (found->second == Claim && !referee_.link())) return std::nullopt;
    return found->second;
}

void Commands::run(Command command) {
    namespace action = controller::action;
    switch (command) {
        case Command::Board: talk_.end_answer(); return transcript_.board();
        case Command::Moves: talk_.end_answer(); return transcript_.moves();
        case Command::Help: return help();
        case Command::Hint: return hint();
        case Command::Undo: return perform(action::Undo{});
        case Command::Redo: return perform(action::Redo{});
        case Command::Draw: return perform(action::OfferDraw{});
        case Command::Resign: return perform(action::Resign{});
        case Command::Claim: return perform(action::Claim{});
        case Command::Save: awaited_ = Awaited::FileName; return;
        case Command::Quit: return ask_to_quit();
    }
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
    read_consent(std::move(*word));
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
    engine::Knowledge knowledge;
    const controller::Hint found = controller::find_hint(referee_.match(), knowledge).result();
    talk_.end_answer();
    transcript_.hint(found);
    if (!found.solution_status && !std::exchange(warned_of_damage_, true))
        talk_.warn(found.solution_status.error().what());
}

void Commands::save(const std::string& name) {
    awaited_ = Awaited::Nothing;
    if (name.empty()) return talk_.reply("Name a file: save game.pgn");
    file_name_ = name;
    talk_.echo(name, longest_shown_name);
    const auto doubt = referee_.saver().question_before_saving(typed_path(name), referee_.match().record());
    if (!doubt) return write_file();
    ask(Awaited::ConsentToReplace,
        fmt::format("{} {}.  {}", printable(name, longest_shown_name), doubt->state, doubt->question));
}

void Commands::write_file() {
    const auto saved = referee_.save_as(typed_path(file_name_), options_.now());
    if (saved) return talk_.reply(fmt::format("Saved to {}.", printable(file_name_, longest_shown_name)));
    // At a terminal, both streams are in one window, so the failure would be told twice.
    if (options_.at_terminal) return talk_.reply(as_sentence(saved.error().what()));
    talk_.reply("Not saved.");
    talk_.warn(saved.error().what());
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

void Commands::ask(Awaited consent, std::string question) {
    talk_.end_answer();
    awaited_ = consent;
    question_ = std::move(question);
    put_question();
}

void Commands::put_question() {
    talk_.out() << '\n' << question_ << " (yes or no): " << std::flush;
}

void Commands::read_consent(InputWord word) {
    if (const auto agreed = yes_or_no(word.text)) {
        talk_.echo(word.text);
        return act_on_consent(*agreed);
    }
    const auto command = command_named(word.text);
    if (command == Command::Board || command == Command::Moves || command == Command::Help) {
        talk_.echo(word.text);
        run(*command);
        put_question();
    } else if (!command && options_.at_terminal) {
        talk_.echo(word.text);
        talk_.end_answer();
        transcript_.refuse_yes_or_no();
    } else {
        // The player has gone on to something else, or a piped game didn't expect the question.
        talk_.words().put_back(std::move(word));
        act_on_consent(false);
    }
}

void Commands::act_on_consent(bool agreed) {
    if (std::exchange(awaited_, Awaited::Nothing) == Awaited::ConsentToReplace) {
        agreed ? write_file() : talk_.reply("Not saved.");
    } else {
        agreed ? quit() : talk_.reply("To keep the game elsewhere, use: save FILE");
    }
}

}  // namespace millstack::plain

#pragma once

#include <cstdint>
#include <string>

#include "millstack/controller/referee/referee.hpp"
#include "plain/conversation.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

/// Carries out the words that work at any prompt, such as `undo`, `save` and `quit`. Two of them may need
/// more input: a file name, or the answer to a question.
class Commands {
public:
    Commands(controller::Referee& referee, Conversation& talk, Transcript& transcript, const Options& options)
        : referee_(referee), talk_(talk), transcript_(transcript), options_(options) {}

    /// Returns false, and does nothing, if the word is no command.
    bool begin(const InputWord& word);

    bool needs_input() const { return awaited_ != Awaited::Nothing; }

    /// Goes on with the input that has arrived. Returns false if that is not enough.
    bool read_pending_answer();
    void cancel() { awaited_ = Awaited::Nothing; }

    bool has_quit() const { return has_quit_; }

    /// Passes an action to the referee. Saves are put off while more piped input is waiting.
    Expected<> submit(const controller::Action& action);

    /// The same for a typed answer, whose line it ends. If the referee refuses, it prints why.
    void perform(const controller::Action& action);

private:
    enum class Command : std::uint8_t {
        Board,
        Moves,
        Help,
        Hint,
        Undo,
        Redo,
        Draw,
        Resign,
        Claim,
        Save,
        Quit
    };
    enum class Awaited : std::uint8_t { Nothing, FileName, ConsentToReplace, ConsentToQuit };

    std::optional<Command> command_named(std::string_view word) const;
    void run(Command command);
    void help();
    void hint();
    void save(const std::string& name);
    void write_file();
    void ask_to_quit();
    void quit();
    void ask(Awaited consent, std::string question);
    void put_question();
    void read_consent(InputWord word);
    void act_on_consent(bool agreed);

    controller::Referee& referee_;
    Conversation& talk_;
    Transcript& transcript_;
    const Options& options_;
    Awaited awaited_ = Awaited::Nothing;
    std::string question_;   ///< The one whose yes or no is awaited.
    std::string file_name_;  ///< Of the save in progress, as it was typed.
    bool has_quit_ = false;
    bool warned_of_damage_ = false;  ///< To the stored solution.
};

}  // namespace millstack::plain

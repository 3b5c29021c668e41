#pragma once

#include "check/launcher.hpp"
#include "check/shrink.hpp"

namespace millstack::check {

/// Takes one program through a handout's cases and the random games, and writes its report.
class Inspection {
public:
    Inspection(const Handout& handout, const Command& command, const Options& options);

    Report run() &&;

private:
    const Game& game() const { return *handout_.steps().front().cases.front().scripts.front().game; }

    bool passes(const Case& test, StepResult& step);
    bool excuses(const Case& test, Counterexample& example);
    void play_random_games();
    void try_typing_ahead();
    void try_end_of_input();
    Counterexample shortest(const Counterexample& found, const std::string& case_name);
    void confirm(Counterexample& example);

    /// Which of the differences that are no faults go into the report.
    enum class Notes : std::uint8_t { None, Choices, ChoicesAndWording };

    std::optional<Counterexample> try_script(Script script, Patience patience, Notes notes = Notes::None);
    std::optional<Counterexample> judge(const Script& script, Run&& run, Notes notes = Notes::None);

    const Handout& handout_;
    const Options& options_;
    Launcher launcher_;
    Report report_;
    std::set<std::string> notes_;

    // How the later cases go round the faults that have been found.
    std::set<Case::Workaround> workarounds_;
    std::set<Aspect> overlooked_;
};

}  // namespace millstack::check

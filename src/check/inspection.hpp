#pragma once

#include "check/shrink.hpp"
#include "millstack/check/check.hpp"

namespace millstack::check {

/// Takes one program through a handout's cases and the random games, and writes its report.
class Inspection {
public:
    Inspection(const Handout& handout, const Command& command, const Options& options);

    Report run() &&;

private:
    const Game& game() const { return *handout_.steps().front().cases.front().scripts.front().game; }

    bool passes(const Case& test, StepResult& step);
    void play_random_games();
    void try_typing_ahead();
    void try_end_of_input();
    Counterexample shortest(const Counterexample& found, const std::string& case_name);
    void confirm(Counterexample& example);

    /// Whether the differences that are no faults go into the report.
    enum class Notes : std::uint8_t { None, Choices, ChoicesAndWording };

    std::optional<Counterexample> try_script(Script script, Notes notes = Notes::None);
    std::optional<Counterexample> judge(const Script& script, Run&& run, Notes notes = Notes::None);

    /// Where silence is expected, waiting the full time in every run would take minutes. Short patience is
    /// twenty times the longest that the program has needed for a board.
    enum class Patience : std::uint8_t { Full, Short };

    Run start(std::string_view text, Run::Input input, Patience patience) const;

    const Handout& handout_;
    const Options& options_;
    Report report_;
    std::set<std::string> notes_;

    // What has been learnt of the program so far.
    std::set<Case::Workaround> workarounds_;
    std::set<Aspect> overlooked_;
    std::optional<std::chrono::milliseconds> slowest_;  ///< Of its boards. Empty until it has shown one.
    bool has_hung_ = false;
};

}  // namespace millstack::check

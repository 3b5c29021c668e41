#pragma once

#include "check/examiner.hpp"
#include "millstack/support/random.hpp"

namespace millstack::check {

/// A named test. It passes if all its scripts do.
struct Case {
    /// How the later cases go round a failure of this one, so that they can still find other faults.
    enum class Workaround : std::uint8_t { None, UpperCase, NoWrongAnswers };

    /// For a case in which the handout doesn't say what must happen.
    struct Silence {
        std::string note;         ///< It replaces the fault if the program does something else.
        int specified_lines = 0;  ///< A fault that shows within so many lines of the input is still one.
    };

    std::string name;
    std::vector<Script> scripts;
    std::optional<Silence> silence;
    Workaround workaround = Workaround::None;
};

/// A part of the assignment, which earns points.
struct HandoutStep {
    std::string name;
    int points = 0;
    std::vector<Case> cases;
};

/// What one game's handout asks of a program.
class Handout {
public:
    virtual ~Handout() = default;

    /// The first step has one case, whose script is empty.
    virtual const std::vector<HandoutStep>& steps() const = 0;

    virtual Script random_game(Random& random, bool with_wrong_answers) const = 0;

    /// The index of the step that a script's last move belongs to.
    virtual int step_of(const Script& script) const = 0;

    /// Whether the judge knows every right way to play the script.
    virtual bool is_fair(const Script& /*script*/) const { return true; }

    /// Shorter ways to a script's last move, which leaving moves out would not find.
    virtual std::vector<Script> shortcuts(const Script& /*script*/) const { return {}; }

    virtual std::unique_ptr<BoardReader> board_reader() const = 0;

    /// Compares a run with the script that it was given, as far as the first fault.
    virtual std::optional<Finding> judge(const Script& script, Examiner& examiner) const = 0;
};

const Handout& handout_for(const kaos::Position& game);
const Handout& handout_for(const morris::Position& game);

}  // namespace millstack::check

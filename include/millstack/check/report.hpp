#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "millstack/support/command.hpp"

namespace millstack::check {

enum class Verdict : std::uint8_t { Pass, Differs, Crash, Hang, Flood };

/// "pass", "differs" and so on.
std::string_view name_of(Verdict verdict);

/// Something that a program did wrong. Each line of these texts is safe to print.
struct Fault {
    Verdict verdict = Verdict::Differs;
    std::string sentence;
    std::string case_name;
    std::vector<std::string> input;  ///< The lines that show it.

    std::string expected;          ///< The right board.
    std::string actual;            ///< The program's board as it drew it, if it drew one.
    std::string printed;           ///< The start of what it printed next, if that bears on the fault.
    std::size_t output_bytes = 0;  ///< The fault shows within so much of its output.
};

/// How a program did at one step of the handout.
struct StepResult {
    std::string name;
    int most_points = 0;
    int cases = 0;
    int passed = 0;
    std::optional<Fault> fault;  ///< The first. A step that could not be tried has none.

    /// In proportion to the cases that passed, rounded down.
    int points() const { return most_points * passed / cases; }
};

/// What is known of one program.
struct Report {
    Command command;
    std::vector<StepResult> steps;
    std::vector<std::string> notes;  ///< Differences that are no faults, as sentences.
    bool floods_at_end_of_input = false;

    /// Null if the program passed.
    const Fault* first_fault() const;
    Verdict verdict() const;
    int points() const;
    int most_points() const;

    /// A line for a shell that shows the fault again.
    std::string command_to_repeat(const Fault& fault) const;
};

}  // namespace millstack::check

// What `check` prints for people and for spreadsheets.
#pragma once

#include <algorithm>

#include "millstack/check/check.hpp"

namespace millstack::cli {

struct CheckResult {
    const Game& game;
    check::Options options;
    std::vector<std::string> commands;  ///< As they were typed.
    std::vector<check::Report> reports;

    std::ptrdiff_t passed() const {
        return std::ranges::count(reports, check::Verdict::Pass, &check::Report::verdict);
    }
};

/// The faults, then the notes, and last a table of points.
std::string check_text(const CheckResult& result);

/// A row for each program.
std::string check_csv(const CheckResult& result);

/// How one step went, with its fault in full.
std::string step_text(const check::StepResult& step, const check::Report& report);

}  // namespace millstack::cli

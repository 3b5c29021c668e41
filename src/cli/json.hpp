// What --json prints: one object on one line. docs/command-line.md lists the members.
#pragma once

#include <span>
#include <string>

#include "cli/check_report.hpp"
#include "cli/standings.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/judgement.hpp"
#include "millstack/records/record.hpp"
#include "millstack/solver/kaos.hpp"
#include "millstack/solver/morris.hpp"

namespace millstack::cli {

std::string analysis_json(const records::Record& record, const engine::Analysis& analysis);
std::string review_json(const records::Record& record, std::span<const engine::Judgement> judgements,
                        bool complete);
std::string match_json(const MatchResult& result);
std::string check_json(const CheckResult& result);

/// Gradescope's results.json, for the one program of a submission.
std::string gradescope_json(const check::Report& report);

/// Whether the text is such a file, from any autograder.
bool is_gradescope_json(std::string_view text);

std::string solution_json(const solver::KaosSolution& solution);
std::string solution_json(const solver::MorrisJob& job, const solver::MorrisSolution& solution);

}  // namespace millstack::cli

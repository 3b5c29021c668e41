// What --json prints: one object on one line. docs/command-line.md lists the members.
#pragma once

#include <span>
#include <string>

#include "millstack/controller/players/series.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/judgement.hpp"
#include "millstack/records/record.hpp"
#include "millstack/solver/kaos.hpp"
#include "millstack/solver/morris.hpp"

namespace millstack::cli {

std::string analysis_json(const records::Record& record, const engine::Analysis& analysis);
std::string review_json(const records::Record& record, std::span<const engine::Judgement> judgements,
                        bool complete);
std::string series_json(const controller::Series& series, std::span<const std::string> names,
                        const controller::SeriesScore& score);
std::string solution_json(const solver::KaosSolution& solution);
std::string solution_json(const solver::MorrisJob& job, const solver::MorrisSolution& solution);

}  // namespace millstack::cli

#pragma once

#include <chrono>
#include <functional>
#include <span>

#include "millstack/check/report.hpp"
#include "millstack/rules/game.hpp"

/// Tests other people's programs against the course handouts. docs/dev/checker.md explains how.
namespace millstack::check {

struct Options {
    bool strict = false;  ///< Whether the output must be plain mode's, byte for byte.
    int games = 20;       ///< The number of random games.
    std::uint64_t seed = 1;
    std::chrono::milliseconds time{1000};      ///< How long a program may take to show its next board.
    std::chrono::milliseconds start_up{5000};  ///< How much longer it may take to show its first.
    int jobs = 1;                              ///< How many programs run at once.
};

/// Told how many programs are done. Any thread may call it, but only one at a time.
using Progress = std::function<void(int done)>;

/// Returns a report for each program, in their order. Throws Error only if the system fails.
std::vector<Report> check_programs(
    const Game& game, std::span<const Command> programs, const Options& options,
    const Progress& progress = [](int /*done*/) {});

}  // namespace millstack::check

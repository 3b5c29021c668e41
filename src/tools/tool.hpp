// What the programs that make the engine's assets have in common.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "millstack/rules/position.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tools {

using Arguments = std::span<const std::string>;

/// Runs `body` if there are `count` arguments, and turns a failure into a message and an exit status.
int run(int argc, char** argv, std::size_t count, std::string_view usage,
        const std::function<void(Arguments)>& body);

/// Removes a final "--trial" from the command line, and returns whether it was there. A trial goes through
/// every step on a tiny game, in a few seconds. It tests the tool, and its assets are of no use.
bool take_trial_flag(int& argc, char** argv);

/// Throws Error if the folder holds anything, so that a trial can't replace real assets.
void require_empty_for_trial(const std::filesystem::path& folder);

/// Both throw Error.
const Game& game_named(std::string_view name);
int positive_number(std::string_view text);

/// Prints a line at once, so that the progress of a long job shows in a log file too.
template <class... Values>
void print_line(fmt::format_string<Values...> format, Values&&... values) {
    fmt::print("{}\n", fmt::format(format, std::forward<Values>(values)...));
    std::fflush(stdout);
}

/// Writes a file and prints its name. If that fails or is interrupted, the old file is left as it was.
void write_output(const std::filesystem::path& file, std::string_view bytes);

/// The same for a heading and a puzzle on each line. A short run finds few puzzles, so this throws Error
/// rather than replace a file that has more.
void write_puzzles(const std::filesystem::path& file, std::string_view text);

}  // namespace millstack::tools

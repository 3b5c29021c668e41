// The player's own errors, kept as puzzles. Each is a line of a Preferences file:
//
//     ID = NUMBER | GAME | VARIANT | POSITION | PLAYED MOVE | BETTER MOVE | VERDICT
//
// The numbers rise with time. A puzzle that the player has deleted has the value "deleted".
#pragma once

#include <span>
#include <vector>

#include "millstack/controller/training/retry.hpp"
#include "millstack/records/preferences.hpp"

namespace millstack::controller {

/// Newest first. A line that can't be read is skipped, and stays in the file.
std::vector<Mistake> personal_puzzles(const records::Preferences& file);

/// Adds the mistakes and blunders that people made, unless the file has had them before or the draw rules
/// made them errors. Returns how many it added. Throws Error if it can't save.
int keep_as_puzzles(records::Preferences& file, std::span<const Mistake> mistakes);

/// Throws Error if it can't save.
void delete_puzzle(records::Preferences& file, const Mistake& puzzle);

}  // namespace millstack::controller

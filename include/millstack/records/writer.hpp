#pragma once

#include <filesystem>
#include <string>

#include "millstack/records/files.hpp"
#include "millstack/records/record.hpp"

namespace millstack::records {

/// The game as PGN text, in the oldest version of the format that can express it. Throws Error if the game is
/// past the limits on reading.
std::string record_text(const Record& record);

/// Replaces the file atomically and durably. On failure it throws Error, and the file is unchanged.
void save_record(const std::filesystem::path& file, const Record& record);

}  // namespace millstack::records

#pragma once

#include <filesystem>
#include <string>

#include "millstack/records/files.hpp"
#include "millstack/records/record.hpp"

namespace millstack::records {

/// The game in the oldest version of the format that holds it.
/// Throws Error if it is beyond the limits of what a reader takes.
std::string record_text(const Record& record);

/// Replaces the file atomically and durably. Throws Error, naming the file and the cause, and then leaves it
/// as it was.
void save_record(const std::filesystem::path& file, const Record& record);

}  // namespace millstack::records

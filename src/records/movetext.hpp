#pragma once

#include <string>

#include "millstack/records/record.hpp"

namespace millstack::records {

/// What PGN calls the movetext: the numbered moves with their variations and comments, and then the result.
/// Throws Error if the variations are nested deeper than a reader takes.
std::string movetext_of(const Record& record);

}  // namespace millstack::records

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/search/book.hpp"
#include "millstack/rules/kaos/position.hpp"

namespace millstack::engine {

/// Looks a position up in the book of the assets, which covers the opening with 12 pieces.
std::optional<BookEntry> book_entry(const kaos::Position& position);

/// Builds the book's asset: seven bytes for each position, sorted for binary search.
std::string book_bytes(const std::vector<std::pair<kaos::Position, BookEntry>>& entries);

}  // namespace millstack::engine

#pragma once

#include <vector>

#include "engine/search/value.hpp"
#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// A position's exact value, which is a win or a loss, and a move that keeps it.
struct BookEntry {
    Move best;
    Value value;
};

/// A game that has a book overloads this.
std::optional<BookEntry> book_entry(const auto& /*position*/) {
    return std::nullopt;
}

/// The moves for which the opening book has an exact score, best first. Empty if the position is not in the
/// book.
std::vector<ScoredMove> book_moves(const History& history);

/// Replaces a search's scores with the book's, where the book has them.
void correct_by_book(const History& history, bool all_moves, Analysis& analysis);

}  // namespace millstack::engine

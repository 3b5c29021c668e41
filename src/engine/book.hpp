#pragma once

#include <vector>

#include "engine/value.hpp"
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

/// The moves whose exact scores the game's book has, with a best move first. Empty if it has not the
/// position.
std::vector<ScoredMove> book_moves(const History& history);

/// Replaces what a search has guessed by what the book knows.
void correct_by_book(const History& history, bool all_moves, Analysis& analysis);

}  // namespace millstack::engine

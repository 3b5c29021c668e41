#include "engine/search/book.hpp"

#include "engine/games.hpp"
#include "engine/search/draw_rules.hpp"

namespace millstack::engine {
namespace {

std::optional<BookEntry> look_up(const Position& position) {
    return position.visit([](const auto& own) { return book_entry(own); });
}

/// Scores a move, and follows best play after it for as long as the book lasts.
ScoredMove with_line(const Position& position, const Move& move, Value value) {
    ScoredMove scored{move, score_of(value, true), {move}};
    Position next = position.after(move);
    while (const auto entry = look_up(next)) {
        scored.line.push_back(entry->best);
        next = next.after(entry->best);
    }
    return scored;
}

void sort_best_first(std::vector<ScoredMove>& moves) {
    std::ranges::stable_sort(moves, std::greater(),
                             [](const ScoredMove& move) { return value_of(move.score); });
}

}  // namespace

std::vector<ScoredMove> book_moves(const History& history) {
    const Position& position = history.position();
    const auto entry = look_up(position);
    // The book ignores the draw rules, so it can't be trusted once a position has occurred twice.
    if (!entry || DrawRules(history).has_repetitions()) return {};
    std::vector<ScoredMove> moves{with_line(position, entry->best, entry->value)};
    for (const Move& move : position.moves()) {
        const auto next = move == entry->best ? std::nullopt : look_up(position.after(move));
        if (next) moves.push_back(with_line(position, move, -delayed(next->value, 1)));
    }
    sort_best_first(moves);
    return moves;
}

void correct_by_book(const History& history, bool all_moves, Analysis& analysis) {
    std::vector<ScoredMove> moves = book_moves(history);
    if (moves.empty()) return;
    const Value best = value_of(moves.front().score);
    for (ScoredMove& guessed : analysis.moves) {
        if (std::ranges::count(moves, guessed.move, &ScoredMove::move) > 0) continue;
        // No move can be better than the book's best.
        if (value_of(guessed.score) > best) guessed.score = score_of(best, false);
        moves.push_back(guessed);
    }
    sort_best_first(moves);
    if (!all_moves) moves.resize(1);
    analysis.moves = moves;
}

}  // namespace millstack::engine

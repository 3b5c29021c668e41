#pragma once

#include <tuple>

#include "millstack/rules/history.hpp"
#include "tui/board/animation.hpp"

namespace millstack::tui {

/// A place where a viewer can stop: `ply` moves have been played, and the next one is about to deal the piece
/// with this number, counted from 1. Piece 0 means that the move has not begun.
struct Stop {
    int ply = 0;
    int piece = 0;

    /// Whether it lies between two moves.
    bool is_at_rest() const { return piece == 0; }

    auto operator<=>(const Stop& other) const {
        return std::tie(ply, piece) <=> std::tie(other.ply, other.piece);
    }
    bool operator==(const Stop&) const = default;
};

/// The stops of a whole game, in order: each position, and each piece that a cascade deals.
class Timeline {
public:
    /// Which stops a step may end at. Each stride includes the stops of the longer ones.
    enum class Stride : std::uint8_t { Piece, Topple, Move };

    explicit Timeline(const History& history) : history_(&history) {}

    const History& history() const { return *history_; }
    Stop end() const { return {history_->length()}; }

    /// At either end of the game, these return `stop` itself.
    Stop after(Stop stop, Stride stride) const;
    Stop before(Stop stop, Stride stride) const;

    /// The move that `from` lies in or before, shown from there on.
    Animation animation(Stop from, Tempo tempo) const;

    /// The index of the last cascade, or else of the last move. The game must have a move.
    int last_to_watch() const;

private:
    /// The pieces of one move that a stride may stop before, in order, beginning with 0.
    std::vector<int> pieces_of(int ply, Stride stride) const;

    const History* history_;
};

}  // namespace millstack::tui

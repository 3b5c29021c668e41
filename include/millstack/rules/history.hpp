#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "millstack/rules/position.hpp"

namespace millstack {

/// A game as its start and its moves, which is all that the draw rules need.
class History {
public:
    static constexpr int occurrences_for_draw = 3;
    static constexpr int quiet_turns_for_draw = 100;

    /// `quiet_turns` have passed without a placement or a capture before the start.
    History(const Position& start, bool draws, int quiet_turns = 0);

    const Game& game() const { return start().game(); }
    const Position& start() const { return positions_.front(); }
    const Position& position() const { return positions_.back(); }
    bool draws() const { return draws_; }

    int length() const { return static_cast<int>(moves_.size()); }
    std::span<const Move> moves() const { return moves_; }

    /// One more than there are moves: positions()[n] is the one in which moves()[n] was played.
    std::span<const Position> positions() const { return positions_; }

    /// How often the current position has stood on the board, this time included.
    int occurrences() const;

    /// Turns since the last placement or capture.
    int quiet_turns() const { return quiet_turns_.back(); }
    int quiet_turns_at_start() const { return quiet_turns_.front(); }

    /// A win on the board, or a draw if the draw rules are on.
    std::optional<Outcome> outcome() const;

    /// `move` must be legal, and the game not over.
    void push(const Move& move);
    void pop();

    /// The game as it stood after `length` moves.
    History prefix(int length) const;

    /// The same moves with the draw rules on or off. Empty if they would then go on past a draw.
    std::optional<History> with_draws(bool draws) const;

private:
    bool draws_;
    std::vector<Move> moves_;
    std::vector<Position> positions_;
    std::vector<int> quiet_turns_;
    std::unordered_map<std::uint64_t, int> occurrences_;
};

/// Whether the draw rules apply when nobody has said: always, except between people in an original game.
bool draws_by_default(const Position& start, bool computer_plays);

}  // namespace millstack

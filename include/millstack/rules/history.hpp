#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "millstack/rules/position.hpp"

namespace millstack {

/// A game in progress: its starting position and its moves. It also applies the draw rules.
class History {
public:
    static constexpr int occurrences_for_draw = 3;
    static constexpr int quiet_turns_for_draw = 100;

    /// `quiet_turns` is the number of turns without a placement or a capture that came before `start`.
    History(const Position& start, bool draws, int quiet_turns = 0);

    const Game& game() const { return start().game(); }
    const Position& start() const { return positions_.front(); }
    const Position& position() const { return positions_.back(); }
    bool draws() const { return draws_; }

    int length() const { return static_cast<int>(moves_.size()); }
    std::span<const Move> moves() const { return moves_; }

    /// positions()[n] is the position in which moves()[n] was played. The current position is last.
    std::span<const Position> positions() const { return positions_; }

    /// What happened during moves()[index].
    Events events_of_move(int index) const { return positions_[index].events(moves_[index]); }

    /// How often the current position has occurred, including now.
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

    /// A copy with the draw rules on or off. Empty if the game would then end before its last move.
    std::optional<History> with_draws(bool draws) const;

private:
    bool draws_;
    std::vector<Move> moves_;
    std::vector<Position> positions_;
    std::vector<int> quiet_turns_;
    std::unordered_map<std::uint64_t, int> occurrences_;
};

/// Whether the draw rules apply if the user has not chosen. They do when the computer plays, and in variants
/// that people usually play with them.
bool draws_by_default(const Position& start, bool computer_plays);

}  // namespace millstack

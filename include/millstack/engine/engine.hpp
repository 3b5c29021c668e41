#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "millstack/engine/score.hpp"
#include "millstack/engine/tablebase.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/rules/player.hpp"

/// The computer player. Each call blocks, and frees its memory on return. Calls share only a Knowledge that
/// they are given. A stop request ends it at once with the best answer so far, which is always a legal move.
namespace millstack::engine {

/// The search ends at whichever limit comes first.
struct Limits {
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    int threads = 1;
    bool all_moves = false;  ///< Score every move, not only the best.

    /// If it covers the position, every score is exact, and the search only ranks moves that have the same
    /// result.
    const Tablebase* tablebase = nullptr;
};

struct ScoredMove {
    Move move;
    Score score;
    std::vector<Move> line;  ///< The principal variation, beginning with `move`.
};

struct Analysis {
    std::vector<ScoredMove> moves;  ///< Best first. Empty once the game is over.
    int depth = 0;                  ///< In turns: a move and its capture count as one.
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};
};

using Progress = std::function<void(const Analysis&)>;

/// Searches the current position. `progress` is called on the caller's thread after each finished depth.
Analysis analyze(const History& history, const Limits& limits, const std::stop_token& stop = {},
                 const Progress& progress = {});

/// The move that a level plays. It depends only on the history, the level and the seed. Level::perfect plays
/// as Level::strongest here; use perfect_move() for it. The game must not be over.
Move choose_move(const History& history, Level level, std::uint64_t seed, const std::stop_token& stop = {});

class Knowledge;

/// The best move that is known after a search of a fraction of a second. Its score is exact if the tablebase,
/// which may be null, covers the position. If `among` is not empty, the move is one of those. The game must
/// not be over.
ScoredMove hint(const History& history, Knowledge& knowledge, const Tablebase* tablebase,
                const std::stop_token& stop = {}, std::span<const Move> among = {});

/// A move that keeps the best possible result. In a won game it heads for the end, and otherwise it picks the
/// move that is hardest to answer. Throws Error unless the tablebase covers the position.
Move perfect_move(const Tablebase* tablebase, const History& history, std::uint64_t seed,
                  const std::stop_token& stop = {});

}  // namespace millstack::engine

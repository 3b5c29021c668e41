#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "millstack/controller/players/cross_table.hpp"
#include "millstack/controller/players/seat.hpp"

namespace millstack::controller {

/// Many games between two or more players, none of whom is a person. In each round, every two of them play
/// one opening twice, with the sides swapped.
struct Series {
    /// A game that goes on for so many plies is a draw, as it may be endless without the draw rules.
    static constexpr int longest_game = 2000;

    /// A player is dropped after so many forfeits in a row, if it has forfeited most of its games.
    static constexpr int forfeits_to_drop = 3;

    struct Entrant {
        Player player;
        SeatFactory seat;  ///< Empty for a level.
    };

    records::Record start;  ///< The earlier of two entrants begins on the side that is to move here.
    std::vector<Entrant> entrants;
    int games = 2;          ///< Between each two entrants.
    int opening_plies = 4;  ///< So many random moves begin a game.
    std::uint64_t seed = 0;
    std::optional<std::chrono::milliseconds> hurry_after;  ///< How long a level may think about a move.

    bool is_round_robin() const { return entrants.size() > 2; }
    int total_games() const { return games * static_cast<int>(entrants.size() * (entrants.size() - 1) / 2); }
};

/// Told of each game that is played when it is over, with the results so far.
using GameFinished = std::function<void(const Match&, const CrossTable&)>;

/// Blocks until all games are over. After a stop request, the one in play doesn't count. If an entrant can't
/// be seated, a round robin drops it, and a series of two throws Error.
CrossTable play_series(const Series& series, const GameFinished& finished, const std::stop_token& stop = {});

}  // namespace millstack::controller

#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

#include "millstack/controller/players/seat.hpp"

namespace millstack::controller {

/// The games of a series, as its first player sees them.
struct SeriesScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;  ///< By either player. They are among the wins and losses too.

    int games() const { return wins + draws + losses; }

    /// From 0 to 1, with a draw as a half. Without a game it is a half.
    double share() const;

    struct Interval {
        double low;
        double high;
    };

    /// The true share lies within it with a confidence of 95% or more, however few the games.
    Interval interval() const;

    /// "12 won, 5 drawn, 3 lost: 72.5%".
    std::string text() const;

    /// "95% confidence: 45.7% to 91.3%".
    std::string interval_text() const;
};

/// Many games between two players, neither of whom is a person. Each opening is played twice, with the sides
/// swapped.
struct Series {
    /// A game that goes on for so many plies is a draw, as it may be endless without the draw rules.
    static constexpr int longest_game = 2000;

    struct Entrant {
        Player player;
        SeatFactory seat;  ///< Empty for a level.
    };

    records::Record start;  ///< The first entrant begins on the side that is to move here.
    std::array<Entrant, 2> entrants;
    int games = 2;
    int opening_plies = 4;  ///< So many random moves begin a game.
    std::uint64_t seed = 0;
    std::optional<std::chrono::milliseconds> hurry_after;  ///< How long a level may think about a move.
};

/// Told of each game when it is over, with the first entrant's side in it and the score so far.
using GameFinished = std::function<void(const Match&, Side, const SeriesScore&)>;

/// Blocks until all games are over. After a stop request, the one in play doesn't count.
SeriesScore play_series(const Series& series, const GameFinished& finished, const std::stop_token& stop = {});

}  // namespace millstack::controller

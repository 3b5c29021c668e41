#pragma once

#include <string>
#include <vector>

namespace millstack::controller {

/// The results of some games, as one player sees them.
struct SeriesScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;  ///< Those of the losses that were forfeits.

    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }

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

/// The results between each two players of a series. Players are numbered from 0.
class CrossTable {
public:
    explicit CrossTable(int players)
        : scores_(players, std::vector<SeriesScore>(players)), why_dropped_(players) {}

    int players() const { return static_cast<int>(scores_.size()); }
    int games() const;
    int forfeits() const;  ///< The games that either player forfeited, or both.

    /// The score of `player` against `other`.
    const SeriesScore& between(int player, int other) const { return scores_[player][other]; }
    SeriesScore& between(int player, int other) { return scores_[player][other]; }
    SeriesScore total(int player) const;

    /// A player who is dropped forfeits the rest of its games. `why` is a clause that begins with "it".
    void drop(int player, std::string why) { why_dropped_[player] = std::move(why); }
    bool is_dropped(int player) const { return !why_dropped_[player].empty(); }
    const std::string& why_dropped(int player) const { return why_dropped_[player]; }

    struct Standing {
        int player;
        int rank;  ///< From 1. Players with equal points and equal wins share one.
        SeriesScore score;
    };

    /// Best first: by points, and then by wins.
    std::vector<Standing> standings() const;

private:
    std::vector<std::vector<SeriesScore>> scores_;
    std::vector<std::string> why_dropped_;
};

}  // namespace millstack::controller

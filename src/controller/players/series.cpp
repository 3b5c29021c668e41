#include "millstack/controller/players/series.hpp"

#include "millstack/controller/referee/referee.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/waker.hpp"

namespace millstack::controller {
namespace {

/// The start of a game, with its random opening moves. A move that would end the game is left out.
records::Record opening_of(const Series& series, int game) {
    Random random(scramble(series.seed + game / 2));
    records::Record record = series.start;
    for (int ply = 0; ply < series.opening_plies && !record.capture_due; ++ply) {
        record.history.push(random.pick(record.history.position().moves()));
        if (record.history.outcome()) record.history.pop();
    }
    record.seed = random.next() + game % 2;
    return record;
}

/// The numbers of the entrants who play X and O.
using Pairing = PerSide<int>;

/// Plays the games of a series one by one, and keeps their results.
class Director {
public:
    Director(const Series& series, const GameFinished& finished, std::stop_token stop)
        : series_(series), finished_(finished), stop_(std::move(stop)) {}

    CrossTable run() {
        const std::stop_callback wake_on_stop(stop_, [this] { waker_.wake(); });
        // Whoever can't be seated is dropped at once, before it can win any game by forfeit.
        for (int player = 0; series_.is_round_robin() && player < table_.players(); ++player)
            seat_for(player);
        for (int round = 0; 2 * round < series_.games && !stop_.stop_requested(); ++round) {
            for (int first = 0; first < table_.players(); ++first) {
                for (int second = first + 1; second < table_.players(); ++second) {
                    play(2 * round, first, second);
                    if (2 * round + 1 < series_.games) play(2 * round + 1, second, first);
                }
            }
        }
        return table_;
    }

private:
    void play(int game, int mover, int other) {
        if (stop_.stop_requested()) return;
        const Pairing pairing = series_.start.history.position().to_move() == Side::X ? Pairing{mover, other}
                                                                                      : Pairing{other, mover};
        Seats seats;
        for (const Side side : both_sides) {
            if (!has_dropped(pairing)) seats[side] = seat_for(pairing[side]);
        }
        if (has_dropped(pairing)) return count_walkover(pairing);

        records::Record record = opening_of(series_, game);
        for (const Side side : both_sides) record.players[side] = series_.entrants[pairing[side]].player;
        Referee referee(Match(std::move(record)), std::move(seats));
        const Match match = play_out(referee);
        if (stop_.stop_requested()) return;
        for (const Side side : both_sides) count(match, side, pairing);
        finished_(match, table_);
    }

    bool has_dropped(const Pairing& pairing) const {
        return table_.is_dropped(pairing[Side::X]) || table_.is_dropped(pairing[Side::O]);
    }

    /// Null if that drops the player.
    SeatPtr seat_for(int player) try {
        const SeatFactory& factory = series_.entrants[player].seat;
        return factory ? factory(waker_) : computer_seat(waker_);
    } catch (const Error& error) {
        if (!series_.is_round_robin()) throw;
        table_.drop(player, fmt::format("it could not play ({})", error.what()));
        return nullptr;
    }

    /// No clock runs, so the referee needn't know the time.
    Match play_out(Referee& referee) const {
        const int last_ply = series_.start.history.length() + Series::longest_game;
        while (referee.awaited() && referee.match().history().length() < last_ply &&
               !stop_.stop_requested()) {
            if (referee.poll({}).empty() && waker_.sleep(series_.hurry_after) == Waker::Reason::Timeout)
                referee.submit(action::MoveNow{}, {});
        }
        Match match = referee.match();
        if (!match.outcome()) match.declare({std::nullopt, Ending::Declared});
        return match;
    }

    void count(const Match& match, Side side, const Pairing& pairing) {
        const int player = pairing[side];
        const auto winner = match.outcome()->winner;
        SeriesScore& score = table_.between(player, pairing[opponent(side)]);
        ++(!winner ? score.draws : winner == side ? score.wins : score.losses);
        if (match.forfeit().empty()) {
            forfeits_in_a_row_[player] = 0;
            return;
        }
        // A win by forfeit may come before the player has moved, so it shows nothing about the player.
        if (winner == side) return;
        ++score.forfeits;
        const SeriesScore total = table_.total(player);
        if (++forfeits_in_a_row_[player] >= Series::forfeits_to_drop && 2 * total.forfeits > total.games())
            table_.drop(player, fmt::format("it forfeited {} games in a row", forfeits_in_a_row_[player]));
    }

    /// If both players have been dropped, both lose.
    void count_walkover(const Pairing& pairing) {
        for (const Side side : both_sides) {
            SeriesScore& score = table_.between(pairing[side], pairing[opponent(side)]);
            const bool loses = table_.is_dropped(pairing[side]);
            ++(loses ? score.losses : score.wins);
            if (loses) ++score.forfeits;
        }
    }

    const Series& series_;
    const GameFinished& finished_;
    std::stop_token stop_;
    Waker waker_ = Waker::create();
    CrossTable table_{static_cast<int>(series_.entrants.size())};
    std::vector<int> forfeits_in_a_row_ = std::vector<int>(series_.entrants.size());
};

}  // namespace

CrossTable play_series(const Series& series, const GameFinished& finished, const std::stop_token& stop) {
    return Director(series, finished, stop).run();
}

}  // namespace millstack::controller

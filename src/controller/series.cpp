#include "millstack/controller/series.hpp"

#include <cmath>

#include "millstack/controller/referee.hpp"
#include "millstack/support/alarm.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

std::string percentage(double share) {
    const long tenths = std::lround(1000 * share);
    return concat(tenths / 10, '.', tenths % 10, '%');
}

/// A random move that would end the game is left out.
records::Record opened(const Series& series, int game) {
    Random random(scramble(series.seed + game / 2));
    records::Record record = series.start;
    for (int ply = 0; ply < series.opening_plies && !record.capture_due; ++ply) {
        record.history.push(random.pick(record.history.position().moves()));
        if (record.history.outcome()) record.history.pop();
    }
    record.seed = random.next() + game % 2;
    return record;
}

/// No clock runs, so the referee needn't know the time.
void play_out(Referee& referee, Alarm& alarm, const Series& series, const std::stop_token& stop) {
    const int last_ply = series.start.history.length() + Series::longest_game;
    while (referee.awaited() && referee.match().history().length() < last_ply && !stop.stop_requested()) {
        if (referee.poll({}).empty() && !alarm.sleep(series.hurry_after))
            referee.submit(action::MoveNow{}, {});
    }
}

}  // namespace

double SeriesScore::share() const {
    return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
}

/// Two more wins and two more losses (Agresti and Coull) keep a short or one-sided series from looking
/// certain.
double SeriesScore::margin() const {
    const SeriesScore padded{wins + 2, draws, losses + 2};
    const double variance = (padded.wins + draws / 4.0) / padded.games() - padded.share() * padded.share();
    return 1.96 * std::sqrt(variance / padded.games());
}

std::string SeriesScore::text() const {
    return concat(wins, " won, ", draws, " drawn, ", losses, " lost: ", percentage(share()), " +/- ",
                  percentage(margin()));
}

SeriesScore play_series(const Series& series, const GameFinished& finished, const std::stop_token& stop) {
    SeriesScore score;
    Alarm alarm;
    const std::stop_callback ring_on_stop(stop, [&alarm] { alarm.ring(); });
    Side first = series.start.history.position().to_move();
    for (int game = 0; game < series.games; ++game, first = opponent(first)) {
        records::Record record = opened(series, game);
        Guests guests;
        for (const Side side : both_sides) {
            const Series::Entrant& entrant = series.entrants[side == first ? 0 : 1];
            record.players[side] = entrant.player;
            guests[side] = entrant.seat;
        }
        Seats seats = seats_with(guests, record.players, [&alarm] { alarm.ring(); });
        Referee referee(Match(std::move(record)), std::move(seats));
        play_out(referee, alarm, series, stop);
        if (stop.stop_requested()) break;

        Match match = referee.match();
        if (!match.outcome()) match.declare({std::nullopt, Ending::Declared});
        const auto winner = match.outcome()->winner;
        ++(!winner ? score.draws : winner == first ? score.wins : score.losses);
        finished(match, first, score);
    }
    return score;
}

}  // namespace millstack::controller

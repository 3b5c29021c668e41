#include "millstack/controller/players/series.hpp"

#include <cmath>

#include "millstack/controller/referee/referee.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/waker.hpp"

namespace millstack::controller {
namespace {

std::string percentage(double share) {
    return fmt::format("{:.1f}%", std::round(1000 * share) / 10);
}

/// The probability of at least `successes` in `trials`. `successes` must not be below the mean.
double binomial_tail(int successes, int trials, double chance) {
    double term =
        std::exp(std::lgamma(trials + 1) - std::lgamma(successes + 1) - std::lgamma(trials - successes + 1) +
                 successes * std::log(chance) + (trials - successes) * std::log1p(-chance));
    double sum = 0;
    for (int count = successes; count <= trials && term > sum * 1e-12; ++count) {
        sum += term;
        term *= chance / (1 - chance) * (trials - count) / (count + 1);
    }
    return sum;
}

/// The lower end of the interval: the chance of success at which so many successes have a probability
/// of 2.5%. It is found by bisection.
double lowest_chance(int successes, int trials) {
    if (successes == 0) return 0;
    double low = 0;
    double high = static_cast<double>(successes) / trials;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (binomial_tail(successes, trials, middle) < 0.025 ? low : high) = middle;
    }
    return low;
}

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

/// No clock runs, so the referee needn't know the time.
void play_out(Referee& referee, const Waker& waker, const Series& series, const std::stop_token& stop) {
    const int last_ply = series.start.history.length() + Series::longest_game;
    while (referee.awaited() && referee.match().history().length() < last_ply && !stop.stop_requested()) {
        if (referee.poll({}).empty() && waker.sleep(series.hurry_after) == Waker::Reason::Timeout)
            referee.submit(action::MoveNow{}, {});
    }
}

}  // namespace

double SeriesScore::share() const {
    return games() == 0 ? 0.5 : (wins + draws / 2.0) / games();
}

/// The Clopper-Pearson interval. It assumes that every game is won or lost. Draws make the score vary less,
/// and half a point is rounded outwards, so the interval errs on the wide side.
SeriesScore::Interval SeriesScore::interval() const {
    return {lowest_chance(wins + draws / 2, games()), 1 - lowest_chance(losses + draws / 2, games())};
}

std::string SeriesScore::text() const {
    return fmt::format("{} won, {} drawn, {} lost: {}", wins, draws, losses, percentage(share()));
}

std::string SeriesScore::interval_text() const {
    const auto [low, high] = interval();
    return fmt::format("95% confidence: {} to {}", percentage(low), percentage(high));
}

SeriesScore play_series(const Series& series, const GameFinished& finished, const std::stop_token& stop) {
    SeriesScore score;
    Waker waker = Waker::create();
    const std::stop_callback wake_on_stop(stop, [&waker] { waker.wake(); });
    Side first = series.start.history.position().to_move();
    for (int game = 0; game < series.games; ++game, first = opponent(first)) {
        records::Record record = opening_of(series, game);
        SeatFactories factories;
        for (const Side side : both_sides) {
            const Series::Entrant& entrant = series.entrants[side == first ? 0 : 1];
            record.players[side] = entrant.player;
            factories[side] = entrant.seat;
        }
        Seats seats = seats_for(record.players, waker, factories);
        Referee referee(Match(std::move(record)), std::move(seats));
        play_out(referee, waker, series, stop);
        if (stop.stop_requested()) break;

        Match match = referee.match();
        if (!match.outcome()) match.declare({std::nullopt, Ending::Declared});
        const auto winner = match.outcome()->winner;
        ++(!winner ? score.draws : winner == first ? score.wins : score.losses);
        if (!match.forfeit().empty()) ++score.forfeits;
        finished(match, first, score);
    }
    return score;
}

}  // namespace millstack::controller

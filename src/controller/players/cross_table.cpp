#include "millstack/controller/players/cross_table.hpp"

#include <algorithm>
#include <cmath>

#include "millstack/support/text.hpp"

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

}  // namespace

double SeriesScore::share() const {
    return games() == 0 ? 0.5 : points() / games();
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

int CrossTable::games() const {
    int counted_twice = 0;
    for (int player = 0; player < players(); ++player) counted_twice += total(player).games();
    return counted_twice / 2;
}

int CrossTable::forfeits() const {
    int count = 0;
    for (int player = 0; player < players(); ++player) {
        for (int other = 0; other < player; ++other) {
            const int lost_by_both = between(player, other).losses - between(other, player).wins;
            count += between(player, other).forfeits + between(other, player).forfeits - lost_by_both;
        }
    }
    return count;
}

SeriesScore CrossTable::total(int player) const {
    SeriesScore sum;
    for (const SeriesScore& score : scores_[player]) {
        sum.wins += score.wins;
        sum.draws += score.draws;
        sum.losses += score.losses;
        sum.forfeits += score.forfeits;
    }
    return sum;
}

std::vector<CrossTable::Standing> CrossTable::standings() const {
    std::vector<Standing> standings(players());
    for (int player = 0; player < players(); ++player) standings[player] = {player, 0, total(player)};
    const auto is_better = [](const Standing& one, const Standing& other) {
        return std::pair(one.score.points(), one.score.wins) >
               std::pair(other.score.points(), other.score.wins);
    };
    std::ranges::stable_sort(standings, is_better);
    for (Standing& standing : standings)
        standing.rank =
            static_cast<int>(std::ranges::lower_bound(standings, standing, is_better) - standings.begin()) +
            1;
    return standings;
}

}  // namespace millstack::controller

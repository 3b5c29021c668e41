#include "match.hpp"

#include <algorithm>
#include <iostream>

namespace millstack::benchmark {

void Tally::play(History history, Side side, const Contestant& first, const Contestant& second,
                 Random& random) {
    std::optional<Side> winner;
    while (!winner && !history.outcome()) {
        const Side mover = history.position().to_move();
        const auto started = processor_time();
        const Choice choice = (mover == side ? first : second)(history, random);
        if (mover == side) slowest_move = std::max(slowest_move, processor_time() - started);
        if (choice.proven_win) winner = mover;
        history.push(choice.move);
    }
    if (!winner) winner = history.outcome()->winner;
    ++(!winner ? draws : winner == side ? wins : losses);
    plies += history.length();
    std::cerr << *this << '\n';
}

std::ostream& operator<<(std::ostream& out, const Tally& tally) {
    const int games = tally.wins + tally.draws + tally.losses;
    return out << tally.wins << " won, " << tally.draws << " drawn, " << tally.losses
               << " lost: " << (100.0 * tally.wins + 50.0 * tally.draws) / games << "%; "
               << tally.plies / games << " plies a game; slowest move "
               << tally.slowest_move / std::chrono::milliseconds(1) << " ms";
}

Tally match(const Position& start, const Contestant& first, const Contestant& second, int games) {
    Tally tally;
    for (int game = 0; game < games; ++game) {
        Random random(scramble(game / 2));
        History opening(start, true);
        while (opening.length() < 4) opening.push(random.pick(opening.position().moves()));
        tally.play(opening, both_sides[game % 2], first, second, random);
    }
    return tally;
}

}  // namespace millstack::benchmark

#include "match.hpp"

#include <algorithm>
#include <iostream>

namespace millstack::benchmark {
namespace {

controller::Series::Entrant entrant(const Contestant& player, std::chrono::nanoseconds& slowest_move) {
    const auto script = [&](const controller::Match& game) {
        Random random(game.record().seed.value() + game.history().length());
        const auto started = processor_time();
        const Move move = player(game.history(), random);
        slowest_move = std::max(slowest_move, processor_time() - started);
        return move;
    };
    return {.seat = [script](const Waker&) { return controller::scripted_seat(script); }};
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Tally& tally) {
    return out << tally.score.text() << " (" << tally.score.interval_text() << "); "
               << tally.plies / tally.score.games() << " plies a game; slowest move "
               << tally.slowest_move / std::chrono::milliseconds(1) << " ms";
}

Tally match(const Position& start, const Contestant& first, const Contestant& second, int games,
            int opening_plies) {
    Tally tally;
    std::chrono::nanoseconds slowest_reply{};
    controller::play_series(
        {{History(start, true)},
         {entrant(first, tally.slowest_move), entrant(second, slowest_reply)},
         games,
         opening_plies},
        [&](const controller::Match& game, Side /*first*/, const controller::SeriesScore& score) {
            tally.score = score;
            tally.plies += game.history().length();
            std::cerr << tally << '\n';
        });
    return tally;
}

}  // namespace millstack::benchmark

#include "match.hpp"

#include <algorithm>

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

std::string MatchResult::text() const {
    return fmt::format("{} ({}); {} plies a game; slowest move {} ms", score.text(), score.interval_text(),
                       plies / score.games(), slowest_move / std::chrono::milliseconds(1));
}

MatchResult match(const Position& start, const Contestant& first, const Contestant& second, int games,
                  int opening_plies) {
    MatchResult result;
    std::chrono::nanoseconds slowest_reply{};
    controller::play_series({{History(start, true)},
                             {entrant(first, result.slowest_move), entrant(second, slowest_reply)},
                             games,
                             opening_plies},
                            [&](const controller::Match& game, const controller::CrossTable& table) {
                                result.score = table.total(0);
                                result.plies += game.history().length();
                                fmt::print(stderr, "{}\n", result.text());
                            });
    return result;
}

}  // namespace millstack::benchmark

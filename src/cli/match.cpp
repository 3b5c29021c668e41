#include <iostream>
#include <random>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/setup.hpp"
#include "millstack/controller/text/wording.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/draft.hpp"

namespace millstack::cli {
namespace {

controller::Series series_for(const Request& request) {
    const Setup& setup = request.setup;
    const records::Record start = playable(setup).record;
    if (start.outcome()) throw UsageError("the game is over before the match begins");
    const controller::SeatFactories bots = bots_for(request);
    const auto entrant = [&](Side side) {
        return controller::Series::Entrant{setup.players[side]->player, bots[side]};
    };
    const bool start_is_given = setup.position || setup.moves || setup.load;
    return {.start = {.history = start.history, .capture_due = start.capture_due},
            .entrants = {entrant(Side::X), entrant(Side::O)},
            .games = request.games,
            .opening_plies = request.opening_plies.value_or(start_is_given ? 0 : 4),
            .seed = setup.seed.value_or(std::random_device()()),
            .hurry_after = request.limits.time};
}

/// "game-007.pgn", with as many digits as the last game needs.
std::filesystem::path file_for(int game, const Request& request) {
    return *request.save / fmt::format("game-{:0{}}.pgn", game, std::to_string(request.games).size());
}

void prepare_folder(const Request& request) {
    records::make_folder(*request.save);
    remove_abandoned_drafts(*request.save);
    for (int game = 1; game <= request.games; ++game) {
        if (records::holds_something(file_for(game, request)))
            return require_permission(request, file_for(game, request),
                                      {"exists", "Replace the games in that folder?"});
    }
}

}  // namespace

void match(const Request& request) {
    const controller::Series series = series_for(request);
    if (request.save) prepare_folder(request);

    const Interrupt interrupt;
    ProgressLine progress;
    const auto finished = [&](const controller::Match& game, Side /*first*/,
                              const controller::SeriesScore& score) {
        progress.show("");
        if (!game.forfeit().empty())
            std::cerr << "Game " << score.games() << ": " << controller::Wording(game).reason(*game.outcome())
                      << '\n';
        if (request.save) records::save_record(file_for(score.games(), request), game.record());
        progress.show(fmt::format("Game {} of {}. {}", score.games(), series.games, score.text()));
    };
    progress.show("Playing. Ctrl-C stops.");
    const controller::SeriesScore score = play_series(series, finished, interrupt.token());
    progress.show("");

    const controller::Wording wording({series.entrants[0].player, series.entrants[1].player});
    const PerSide<std::string> names{wording.label(Side::X), wording.label(Side::O)};
    if (request.json) {
        std::cout << series_json(series, names.values, score);
        return;
    }
    std::cout << names[Side::X] << " against " << names[Side::O] << ", " << counted(score.games(), "game")
              << (score.games() < series.games ? fmt::format(" of {}", series.games) : "") << ", seed "
              << series.seed << ":\n"
              << score.text() << " (" << score.interval_text() << ")\n";
    if (score.forfeits > 0) std::cout << counted(score.forfeits, "game") << " ended in a forfeit.\n";
}

}  // namespace millstack::cli

#include <iostream>
#include <random>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/setup.hpp"
#include "cli/standings.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/draft.hpp"

namespace millstack::cli {
namespace {

using controller::CrossTable;
using controller::Series;

/// Their names are all different, except that a level may play itself in a match of two.
std::vector<std::string> entrant_names(const std::vector<Who>& entrants) {
    std::vector<std::string> names(entrants.size());
    std::ranges::transform(entrants, names.begin(), [](const Who& who) {
        return who.bot ? who.player.name : capitalised(name_of(who.player.level.value()));
    });
    if (names.size() > 2) bots::number_duplicates(names);
    return names;
}

Series series_for(const Request& request) {
    constexpr std::size_t most_games = 1'000'000;
    const std::size_t players = request.entrants.size();
    const int games = request.games.value_or(100);
    if (players < 2) throw UsageError("a match needs two or more players");
    if (players * (players - 1) / 2 * games > most_games)
        throw UsageError(fmt::format("a match has at most {} games in all; lower --games", most_games));

    Setup setup = request.setup;
    // The options are read as for a game against the entrant that asks most of them: `perfect`, if it plays.
    setup.players[Side::X] =
        std::ranges::max(request.entrants, {}, [](const Who& who) { return who.player.is_perfect(); });
    const records::Record start = playable(setup).record;
    if (start.outcome()) throw UsageError("the game is over before the match begins");

    std::vector<Series::Entrant> entrants(request.entrants.size());
    std::ranges::transform(request.entrants, entrants.begin(), [&](const Who& who) {
        return Series::Entrant{who.player, seat_factory_for(who, request)};
    });
    const bool start_is_given = setup.position || setup.moves || setup.load;
    return {.start = {.history = start.history, .capture_due = start.capture_due},
            .entrants = std::move(entrants),
            .games = games,
            .opening_plies = request.opening_plies.value_or(start_is_given ? 0 : 4),
            .seed = setup.seed.value_or(std::random_device()()),
            .hurry_after = request.limits.time};
}

/// "game-007.pgn", with as many digits as the last game needs.
std::filesystem::path file_for(int game, const Request& request, const Series& series) {
    return *request.save / fmt::format("game-{:0{}}.pgn", game, std::to_string(series.total_games()).size());
}

void prepare_folder(const Request& request, const Series& series) {
    records::make_folder(*request.save);
    remove_abandoned_drafts(*request.save);
    for (int game = 1; game <= series.total_games(); ++game) {
        const std::filesystem::path file = file_for(game, request, series);
        if (records::holds_something(file))
            return require_permission(request, file, {"exists", "Replace the games in that folder?"});
    }
}

/// It gives the whole name, as a shortened one could be another bot's too.
std::string forfeit_sentence(const controller::Match& game) {
    const Side side = opponent(game.outcome().value().winner.value());
    return fmt::format("{} ({}) forfeits: it {}.", game.record().players[side].name, letter(side),
                       game.forfeit());
}

CrossTable play_with_progress(const Request& request, const Series& series) {
    const Interrupt interrupt;
    ProgressLine progress;
    const auto finished = [&](const controller::Match& game, const CrossTable& table) {
        progress.show("");
        if (!game.forfeit().empty())
            std::cerr << "Game " << table.games() << ": " << forfeit_sentence(game) << '\n';
        if (request.save) records::save_record(file_for(table.games(), request, series), game.record());
        progress.show(fmt::format("Game {} of {}. {}", table.games(), series.total_games(),
                                  series.is_round_robin() ? "Ctrl-C stops." : table.total(0).text()));
    };
    progress.show("Playing. Ctrl-C stops.");
    return play_series(series, finished, interrupt.token());
}

}  // namespace

void match(const Request& request) {
    const Series series = series_for(request);
    if (request.save) prepare_folder(request, series);
    const MatchResult result{series, entrant_names(request.entrants), play_with_progress(request, series)};
    std::cout << (request.json ? match_json(result) : request.csv ? match_csv(result) : match_text(result));
}

}  // namespace millstack::cli

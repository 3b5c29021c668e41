#include "cli/standings.hpp"

#include <fmt/format.h>

#include "cli/table.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

using Standings = std::vector<controller::CrossTable::Standing>;

/// The player's points against each of the others, in the order of the standings.
void add_cross_table_cells(Table::Row& row, const MatchResult& result, const Standings& standings, int player,
                           std::string_view against_itself) {
    for (const auto& other : standings) {
        row.push_back(other.player == player
                          ? std::string(against_itself)
                          : fmt::format("{}", result.table.between(player, other.player).points()));
    }
}

std::string standings_text(const MatchResult& result) {
    const Standings standings = result.table.standings();
    Table ranking{{{"Rank", "Player", "Points", "Won", "Drawn", "Lost", "Forfeits", "Score"}}};
    Table cross{{{"", "Points against"}}};
    for (const auto& [player, rank, score] : standings) {
        ranking.rows.push_back({std::to_string(rank), result.names[player],
                                fmt::format("{:.1f}", score.points()), std::to_string(score.wins),
                                std::to_string(score.draws), std::to_string(score.losses),
                                std::to_string(score.forfeits),
                                score.games() > 0 ? fmt::format("{:.1f}%", 100 * score.share()) : "-"});
        const std::string number = std::to_string(cross.rows.size());
        cross.rows.front().push_back(number);
        add_cross_table_cells(cross.rows.emplace_back(Table::Row{number, result.names[player]}), result,
                              standings, player, "-");
    }
    return fmt::format("\n{}\n{}", ranking.aligned({1}), cross.aligned({1}));
}

std::string duel_text(const MatchResult& result) {
    const controller::SeriesScore score = result.table.total(0);
    const int forfeits = result.table.forfeits();
    return fmt::format("{} ({})\n{}", score.text(), score.interval_text(),
                       forfeits > 0 ? counted(forfeits, "game") + " ended in a forfeit.\n" : "");
}

}  // namespace

std::string match_text(const MatchResult& result) {
    const controller::Series& series = result.series;
    std::string text =
        fmt::format("{}, {}{}, seed {}:\n{}",
                    series.is_round_robin() ? fmt::format("A round robin of {} players", result.names.size())
                                            : join(result.names, " against "),
                    counted(result.table.games(), "game"),
                    result.is_complete() ? "" : fmt::format(" of {}", series.total_games()), series.seed,
                    series.is_round_robin() ? standings_text(result) : duel_text(result));
    std::string dropped;
    for (int player = 0; player < result.table.players(); ++player) {
        if (!result.table.is_dropped(player)) continue;
        dropped += fmt::format("{} was dropped, as {}. Its remaining games count as forfeits.\n",
                               result.names[player], result.table.why_dropped(player));
    }
    return fmt::format("{}{}{}", text, series.is_round_robin() && !dropped.empty() ? "\n" : "", dropped);
}

std::string match_csv(const MatchResult& result) {
    const Standings standings = result.table.standings();
    Table table{
        {{"rank", "player", "points", "games", "wins", "draws", "losses", "forfeits", "score", "dropped"}}};
    for (const auto& [player, rank, score] : standings) {
        table.rows.front().push_back("against " + result.names[player]);
        table.rows.push_back({std::to_string(rank), result.names[player], fmt::format("{}", score.points()),
                              std::to_string(score.games()), std::to_string(score.wins),
                              std::to_string(score.draws), std::to_string(score.losses),
                              std::to_string(score.forfeits), fmt::format("{:.4f}", score.share()),
                              result.table.is_dropped(player) ? "yes" : "no"});
        add_cross_table_cells(table.rows.back(), result, standings, player, "");
    }
    return table.csv();
}

}  // namespace millstack::cli

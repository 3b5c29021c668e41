// nlohmann-json is slow to compile, so only this file includes it.
#include "cli/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Scripts may depend on this layout, which dump() has no option for: one line, with a space after each colon
/// and comma, and three decimals in x_chance.
std::string on_one_line(const Json& json) {
    constexpr std::string_view chance = R"("x_chance": 0.000)";
    const std::string indented = json.dump(0);
    std::string text;
    for (const std::string_view line : split(indented, '\n')) {
        text += line;
        if (line.starts_with(R"("x_chance")"))
            text.append(chance.size() - std::min(line.size(), chance.size()), '0');
        if (line.ends_with(',')) text += ' ';
    }
    return text + '\n';
}

Json winner_json(std::optional<Side> winner) {
    return winner ? Json(std::string(1, letter(*winner))) : Json();
}

Json score_json(const engine::Score& score) {
    using enum engine::Score::Kind;
    const std::string phrase = engine::describe(score);
    if (score.kind == Estimate) return {{"kind", "estimate"}, {"value", score.estimate}, {"text", phrase}};
    Json json{{"kind", score.kind == Draw ? "draw" : score.kind == Win ? "win" : "loss"}};
    if (score.kind != Draw) json.update({{"plies", score.plies}, {"exact", score.exact_length}});
    json["text"] = phrase;
    if (score.looked_up)
        json.update({{"looked_up", true}, {"value", score.estimate}, {"draw_looms", score.draw_looms}});
    return json;
}

}  // namespace

std::string analysis_json(const records::Record& record, const engine::Analysis& analysis) {
    const Game& game = record.history.game();
    Json moves = Json::array();
    for (const engine::ScoredMove& scored : analysis.moves) {
        Json line = Json::array();
        for (const Move& move : scored.line) line.push_back(move_text(game, move));
        moves.push_back(
            {{"move", move_text(game, scored.move)}, {"score", score_json(scored.score)}, {"line", line}});
    }
    return on_one_line({{"game", game.id},
                        {game.variant.name, record.history.start().variant()},
                        {"position", record.history.position().text()},
                        {"status", status_of(record.outcome())},
                        {"best", moves.empty() ? Json() : moves[0]["move"]},
                        {"score", moves.empty() ? Json() : moves[0]["score"]},
                        {"depth", analysis.depth},
                        {"nodes", analysis.nodes},
                        {"ms", analysis.elapsed.count()},
                        {"moves", moves}});
}

std::string review_json(const records::Record& record, std::span<const engine::Judgement> judgements,
                        bool complete) {
    const Game& game = record.history.game();
    const auto or_null = [](std::optional<int> number, int plus = 0) {
        return number ? Json(*number + plus) : Json();
    };
    Json moves = Json::array();
    for (const engine::Judgement& judged : judgements) {
        moves.push_back({{"ply", moves.size() + 1},
                         {"side", fmt::format("{}", letter(judged.mover))},
                         {"move", move_text(game, judged.played)},
                         {"verdict", engine::name_of(judged.verdict)},
                         {"score", score_json(judged.played_score)},
                         {"best", move_text(game, judged.best)},
                         {"best_score", score_json(judged.best_score)},
                         {"x_chance", std::round(judged.x_chance * 1000) / 1000}});
    }
    return on_one_line({{"game", game.id},
                        {game.variant.name, record.history.start().variant()},
                        {"start", record.history.start().text()},
                        {"status", status_of(record.outcome())},
                        {"complete", complete},
                        {"x_accuracy", or_null(accuracy_of(judgements, Side::X))},
                        {"o_accuracy", or_null(accuracy_of(judgements, Side::O))},
                        {"turning_point", or_null(turning_point(judgements), 1)},
                        {"moves", moves}});
}

std::string series_json(const controller::Series& series, std::span<const std::string> names,
                        const controller::SeriesScore& score) {
    const History& start = series.start.history;
    const auto rounded = [](double share) { return std::round(share * 10'000) / 10'000; };
    const auto [low, high] = score.interval();
    return on_one_line({{"game", start.game().id},
                        {start.game().variant.name, start.start().variant()},
                        {"first", names[0]},
                        {"second", names[1]},
                        {"seed", series.seed},
                        {"games", score.games()},
                        {"complete", score.games() == series.games},
                        {"wins", score.wins},
                        {"draws", score.draws},
                        {"losses", score.losses},
                        {"forfeits", score.forfeits},
                        {"score", rounded(score.share())},
                        {"low", rounded(low)},
                        {"high", rounded(high)},
                        {"margin", rounded(std::max(score.share() - low, high - score.share()))}});
}

std::string solution_json(const solver::KaosSolution& solution) {
    Json first_moves = Json::array();
    for (const engine::Score& score : solution.first_moves)
        first_moves.push_back(
            {{"move", fmt::format("{}", first_moves.size() + 1)}, {"score", score_json(score)}});
    return on_one_line(
        {{"pieces", solution.pieces},
         {"positions", solution.positions},
         {"wins", solution.wins},
         {"losses", solution.losses},
         {"draws", solution.draws},
         {"winner", winner_json(solution.winner)},
         {"plies", solution.plies},
         {"first_moves", first_moves},
         {"longest_win", {{"plies", solution.longest_win_plies}, {"position", solution.longest_win.text()}}},
         {"ms", solution.elapsed.count()}});
}

std::string solution_json(const solver::MorrisJob& job, const solver::MorrisSolution& solution) {
    Json json{{"rules", morris::Position(job.rules).variant()}, {"pieces", job.pieces}};
    if (solution.whole) json["winner"] = winner_json(solution.winner);
    for (const solver::EndingCount& ending : solution.endings) {
        json["endings"].push_back({{"mover", ending.mover},
                                   {"other", ending.other},
                                   {"positions", ending.positions},
                                   {"wins", ending.wins},
                                   {"draws", ending.positions - ending.wins - ending.losses},
                                   {"losses", ending.losses}});
    }
    if (solution.file) json["kept_bytes"] = solution.file_bytes;
    json["ms"] = solution.elapsed.count();
    return on_one_line(json);
}

}  // namespace millstack::cli

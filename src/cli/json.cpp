// nlohmann-json is slow to compile, so only this file includes it.
#include "cli/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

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

double rounded(double share) {
    return std::round(share * 10'000) / 10'000;
}

Json games_json(const controller::SeriesScore& score) {
    return {{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}};
}

Json standings_json(const MatchResult& result) {
    const auto standings = result.table.standings();
    Json list = Json::array();
    for (const auto& [player, rank, score] : standings) {
        Json entry{{"rank", rank},
                   {"name", result.names[player]},
                   {"points", score.points()},
                   {"games", score.games()}};
        entry.update(games_json(score));
        entry.update({{"forfeits", score.forfeits},
                      {"score", rounded(score.share())},
                      {"dropped", result.table.is_dropped(player)}});
        for (const auto& other : standings) {
            if (other.player != player)
                entry["against"][result.names[other.player]] =
                    games_json(result.table.between(player, other.player));
        }
        list.push_back(std::move(entry));
    }
    return list;
}

Json fault_json(const check::Fault& fault, const check::Report& report) {
    return {{"case", fault.case_name},
            {"verdict", name_of(fault.verdict)},
            {"sentence", fault.sentence},
            {"input", join(fault.input, " ")},
            {"expected", fault.expected},
            {"actual", fault.actual},
            {"repeat", report.command_to_repeat(fault)}};
}

Json program_json(std::string_view command, const check::Report& report) {
    Json json{
        {"command", printable(command)}, {"verdict", name_of(report.verdict())}, {"notes", report.notes}};
    if (const check::Fault* first = report.first_fault())
        json.update({{"input", join(first->input, " ")}, {"sentence", first->sentence}});
    json.update({{"points", report.points()}, {"most_points", report.most_points()}});
    for (const check::StepResult& step : report.steps) {
        json["steps"].push_back({{"name", step.name},
                                 {"points", step.points()},
                                 {"most_points", step.most_points},
                                 {"cases", step.cases},
                                 {"passed", step.passed},
                                 {"fault", step.fault ? fault_json(*step.fault, report) : Json()}});
    }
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

std::string match_json(const MatchResult& result) {
    const controller::Series& series = result.series;
    const History& start = series.start.history;
    Json json{{"game", start.game().id}, {start.game().variant.name, start.start().variant()}};
    if (!series.is_round_robin()) json.update({{"first", result.names[0]}, {"second", result.names[1]}});
    json.update({{"seed", series.seed}, {"games", result.table.games()}, {"complete", result.is_complete()}});
    if (series.is_round_robin()) {
        json.update({{"forfeits", result.table.forfeits()}, {"standings", standings_json(result)}});
    } else {
        const controller::SeriesScore score = result.table.total(0);
        const auto [low, high] = score.interval();
        json.update(games_json(score));
        json.update({{"forfeits", result.table.forfeits()},
                     {"score", rounded(score.share())},
                     {"low", rounded(low)},
                     {"high", rounded(high)},
                     {"margin", rounded(std::max(score.share() - low, high - score.share()))}});
    }
    json["dropped"] = Json::array();
    for (int player = 0; player < result.table.players(); ++player) {
        if (result.table.is_dropped(player)) json["dropped"].push_back(result.names[player]);
    }
    return on_one_line(json);
}

std::string check_json(const CheckResult& result) {
    Json programs = Json::array();
    for (std::size_t index = 0; index < result.reports.size(); ++index)
        programs.push_back(program_json(result.commands[index], result.reports[index]));
    return on_one_line({{"game", result.game.id},
                        {"strict", result.options.strict},
                        {"seed", result.options.seed},
                        {"games", result.options.games},
                        {"programs", programs}});
}

std::string gradescope_json(const check::Report& report) {
    Json tests = Json::array();
    for (const check::StepResult& step : report.steps) {
        tests.push_back({{"name", step.name},
                         {"score", step.points()},
                         {"max_score", step.most_points},
                         {"status", step.passed == step.cases ? "passed" : "failed"},
                         {"output", step_text(step, report)}});
    }
    // The format "text" keeps Gradescope from reading a program's output as HTML.
    const Json results{{"score", report.points()},
                       {"output", join(report.notes, "\n")},
                       {"output_format", "text"},
                       {"test_output_format", "text"},
                       {"tests", tests}};
    return results.dump(2) + '\n';
}

bool is_gradescope_json(std::string_view text) {
    const Json json = Json::parse(text, nullptr, false);
    return json.contains("tests") || json.contains("score");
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
    Json json{{"rules", job.rules->name}, {"pieces", job.pieces}};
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

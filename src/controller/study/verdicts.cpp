#include "millstack/controller/study/verdicts.hpp"

#include <algorithm>
#include <cstdlib>

#include "controller/text/reasons.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

using engine::Score;
using engine::Standing;

Score for_x(const Score& score, Side whose) {
    return whose == Side::X ? score : reversed(score);
}

/// The side that stands better, unless the score is even.
char leader_of(const Score& score, Side whose) {
    return letter(standing_of(score) == Standing::Ahead ? whose : opponent(whose));
}

bool is_decided(const Score& score) {
    return score.kind == Score::Kind::Win || score.kind == Score::Kind::Loss;
}

/// "in 4", or "within 4" if a quicker win may exist. It counts the winner's moves.
std::string length_of(const Score& score) {
    return fmt::format("{}{}", score.exact_length ? "in " : "within ", (score.plies + 1) / 2);
}

std::string lead_of(const Score& score) {
    const int size = std::abs(score.estimate);
    return size >= 195 ? "well ahead" : size >= 75 ? "ahead" : "a little ahead";
}

/// The score of the position after the move, still from the mover's side.
Score score_now(const engine::Judgement& judged) {
    return reversed(after_move(judged.played_score));
}

/// Whether the mover had next to no chance even before the move.
bool was_far_behind(const engine::Judgement& judged) {
    return winning_chance(judged.best_score) < 0.1;
}

bool changes_standing(const engine::Judgement& judged) {
    return standing_of(judged.played_score) != standing_of(judged.best_score);
}

/// "send two of your pieces home", or "take one of O's pieces".
std::string hit_phrase(const Game& game, int count, Side owner, const Wording& players) {
    const std::string pieces = fmt::format("{} of {} pieces", in_words(count), players.possessive(owner));
    return game.stacks_pieces ? fmt::format("send {} home", pieces) : "take " + pieces;
}

std::string sacrifice_phrase(int count, Side mover, const Wording& players) {
    return fmt::format("sends {} of {} own pieces home", in_words(count), players.possessive(mover));
}

/// The pieces that an error cost, as a phrase without a subject. Empty if it cost none, or much more than
/// that.
std::string damage_phrase(const Game& game, const engine::Judgement& judged, const Wording& players) {
    const auto [by_move, by_reply, spared] = judged.damage;
    const int most = std::max({by_move, by_reply, spared});
    const Side other = opponent(judged.mover);
    if (most == 0 || changes_standing(judged)) return "";
    if (most == by_reply)
        return fmt::format("lets {} {}", letter(other), hit_phrase(game, most, judged.mover, players));
    if (most == spared) return "misses the chance to " + hit_phrase(game, most, other, players);
    return sacrifice_phrase(most, judged.mover, players);
}

/// The same for pieces that are hit later. Play need not follow the expected line: hence "can".
std::string forecast_phrase(const Game& game, const engine::Judgement& judged, const Wording& players) {
    const auto [pieces, moves] = judged.forecast;
    if (pieces == 0) return "";
    return fmt::format("can {} within {}", hit_phrase(game, pieces, judged.mover, players),
                       in_words(moves, "move"));
}

/// Whether the move is proven to have a worse result than the best one.
bool changes_result(const engine::Judgement& judged) {
    using enum Score::Kind;
    const Score::Kind best = judged.best_score.kind;
    const Score::Kind played = judged.played_score.kind;
    return best != Estimate && played != Estimate && best != played;
}

/// What an error cost, as a phrase without a subject.
std::string_view loss_of(const engine::Judgement& judged) {
    if (changes_result(judged))
        return judged.best_score.kind == Score::Kind::Win ? "misses a win" : "misses a draw";
    if (standing_of(judged.played_score) == Standing::Ahead) return "gives up part of the lead";
    if (standing_of(judged.best_score) == Standing::Behind) return "falls further behind";
    return standing_of(judged.best_score) == Standing::Ahead ? "gives up the lead" : "loses ground";
}

std::string rough_length(const Score& score, int moves) {
    return fmt::format("{} about {}", standing_of(score) == Standing::Ahead ? "may need" : "may last",
                       counted(moves, "move"));
}

/// How an error changes the length of a game that one side is winning, as a phrase without a subject. Empty
/// if it changes more than that, or the lengths are unknown.
std::string length_phrase(const Game& game, const engine::Judgement& judged) {
    const Score& best = judged.best_score;
    const Score& played = judged.played_score;
    const std::optional<int> now = expected_moves(game, played);
    const std::optional<int> before = expected_moves(game, best);
    if (changes_standing(judged) || !now || !before || now == before) return "";
    if (best.exact_length && played.exact_length)
        return fmt::format("{} instead of {}", describe(played), *before);
    return fmt::format("{} instead of {}", rough_length(played, *now), *before);
}

std::string loss_text(const Game& game, const engine::Judgement& judged, const Wording& players) {
    const Score& best = judged.best_score;
    const Score& played = judged.played_score;
    const char mover = letter(judged.mover);
    if (const std::string length = length_phrase(game, judged); !length.empty()) {
        const std::string forecast = forecast_phrase(game, judged, players);
        return forecast.empty() ? fmt::format("{} {}, and now {}", mover, loss_of(judged), length)
                                : fmt::format("This {}, and {} {}", forecast, mover, length);
    }
    // A search that finds no win after the move has not shown that there is none.
    const bool had_win = best.kind == Score::Kind::Win;
    std::string text =
        fmt::format("{} {}", mover, had_win && !changes_result(judged) ? "had a win" : loss_of(judged));
    if (had_win && !best.looked_up) text += ' ' + length_of(best);
    if (had_win && best.draw_looms) text += ", draw rules aside";
    // Don't add that the mover still stands well, which would cancel the criticism.
    const bool is_further_behind =
        standing_of(played) == Standing::Behind && lead_of(played) != lead_of(best);
    if (changes_standing(judged) || played.kind == Score::Kind::Loss || is_further_behind)
        text += ", and now " + standing_text(score_now(judged), judged.mover);
    return text;
}

}  // namespace

std::string standing_text(const Score& score, Side whose) {
    if (score.kind == Score::Kind::Draw) return score.looked_up ? "best play draws" : "it is a draw";
    if (standing_of(score) == Standing::Even) return "the game is even";
    const char leader = leader_of(score, whose);
    if (!is_decided(score)) return fmt::format("{} is {}", leader, lead_of(score));
    if (score.looked_up)
        return fmt::format("{}{}", leader,
                           score.draw_looms ? " wins, draw rules aside" : " wins with best play");
    if (score.plies == 0) return fmt::format("{} has won", leader);
    return fmt::format("{} wins {}{}", leader, length_of(score), score.plies <= 2 ? " move" : " moves");
}

std::string bar_text(const Game& game, const Score& score, Side whose) {
    const std::optional<int> moves = is_decided(score) ? std::nullopt : expected_moves(game, score);
    return moves ? fmt::format("{} should win in ~{}", leader_of(score, whose), *moves)
                 : capitalised(standing_text(score, whose));
}

std::string standing_label(const Score& score, Side whose) {
    if (score.kind == Score::Kind::Draw) return "draw";
    if (is_decided(score))
        return fmt::format("{} wins{}", leader_of(score, whose),
                           score.exact_length ? ' ' + length_of(score)
                           : score.draw_looms ? "?"
                                              : "");
    return fmt::format(
        "{}{}",
        standing_of(score) == Standing::Even ? "even " : fmt::format("{} ahead ", leader_of(score, whose)),
        estimate_text(for_x(score, whose)));
}

std::string standing_tag(const Score& score, Side whose) {
    if (score.kind == Score::Kind::Draw) return "draw";
    if (is_decided(score)) return fmt::format("{} win", leader_of(score, whose));
    return estimate_text(for_x(score, whose)).substr(0, 5);
}

std::string_view solution_caveat(const History& history, const Score& score) {
    if (!history.draws() || !score.looked_up || !is_decided(score)) return "";
    return "Wins and losses with no length assume that no draw rule ends the game first.\n";
}

std::string swing_text(const Game& game, const engine::Judgement& judged, const Wording& players) {
    if (const std::string damage = damage_phrase(game, judged, players); !damage.empty())
        return fmt::format("This {}.", damage);
    if (judged.is_error()) return loss_text(game, judged, players) + '.';
    if (judged.sacrificed > 0) {
        return fmt::format("This {}, but no move does much better.",
                           sacrifice_phrase(judged.sacrificed, judged.mover, players));
    }
    // A move in a lost game may be "good", which would confuse without these words.
    const char mover = letter(judged.mover);
    if (judged.best_score.kind == Score::Kind::Loss) return fmt::format("{} was already lost.", mover);
    if (was_far_behind(judged)) return fmt::format("{} was already far behind.", mover);
    return as_sentence(standing_text(score_now(judged), judged.mover));
}

std::string judged_phrase(const Game& game, const engine::Judgement& judged) {
    const Score& played = judged.played_score;
    if (const std::string damage = damage_phrase(game, judged, Wording()); !damage.empty())
        return fmt::format("{}, and {}", damage, describe(played));
    if (!judged.is_error() || played.kind != Score::Kind::Estimate) return describe(played);
    if (const std::string length = length_phrase(game, judged); !length.empty()) {
        const std::string forecast = forecast_phrase(game, judged, Wording());
        return fmt::format("{}{}{} (estimate {})", forecast, forecast.empty() ? "" : ", and ", length,
                           estimate_text(played));
    }
    if (standing_of(played) == Standing::Behind && changes_standing(judged)) return describe(played);
    return fmt::format("{} (estimate {})", loss_of(judged), estimate_text(played));
}

std::string better_phrase(const Game& game, const engine::Judgement& judged) {
    const Score& best = judged.best_score;
    const std::optional<int> moves =
        best.kind == Score::Kind::Estimate ? expected_moves(game, best) : std::nullopt;
    return moves ? fmt::format("{} (estimate {})", rough_length(best, *moves), estimate_text(best))
                 : describe(best);
}

Explanation explanation_of(const Position& position, const engine::Judgement& judged) {
    const Game& game = position.game();
    const std::string for_better = reason_for(position, {judged.best, judged.best_score, judged.best_line});
    Explanation words{.better = fmt::format("The better {} {}.", move_text(game, judged.best), for_better)};
    const std::optional<engine::ScoredMove> reply = judged.reply();
    if (!reply) return words;

    const std::string for_reply = reason_for(position.after(judged.played), *reply);
    const std::string allows =
        fmt::format("It allows {} {}", letter(opponent(judged.mover)), move_text(game, reply->move));
    // A reason that fits both moves explains neither.
    if (for_reply == for_better) return {allows + '.'};
    // Nor does something that the better move allows too.
    if (const auto other = judged.reply_to_best();
        other && reason_for(position.after(judged.best), *other) == for_reply)
        return words;
    words.allowed = fmt::format("{}, which {}.", allows, for_reply);
    return words;
}

}  // namespace millstack::controller

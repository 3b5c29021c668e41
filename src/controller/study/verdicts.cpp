#include "millstack/controller/study/verdicts.hpp"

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

/// What an error cost, as a phrase without a subject.
std::string_view loss_of(const engine::Judgement& judged) {
    if (judged.best_score.kind == Score::Kind::Win) return "misses a win";
    if (judged.best_score.kind == Score::Kind::Draw) return "misses a draw";
    if (standing_of(judged.played_score) == Standing::Ahead) return "gives up part of the lead";
    return standing_of(judged.best_score) == Standing::Ahead ? "gives up the lead" : "loses ground";
}

std::string loss_text(const engine::Judgement& judged) {
    const Score& best = judged.best_score;
    std::string text = fmt::format("{} {}", letter(judged.mover), loss_of(judged));
    if (best.kind == Score::Kind::Win && !best.looked_up) text += ' ' + length_of(best);
    if (best.kind == Score::Kind::Win && best.draw_looms) text += ", draw rules aside";
    // Don't add that the mover still stands well, which would cancel the criticism.
    const Standing now = standing_of(judged.played_score);
    const bool worth_saying = now == Standing::Behind || now != standing_of(best);
    if (worth_saying) text += ", and now " + standing_text(score_now(judged), judged.mover);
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

bool was_far_behind(const engine::Judgement& judged) {
    return winning_chance(judged.best_score) < 0.1;
}

std::string swing_text(const engine::Judgement& judged) {
    if (judged.is_error()) return loss_text(judged) + '.';
    // A move in a lost game may be "good", which would confuse without these words.
    const char mover = letter(judged.mover);
    if (judged.best_score.kind == Score::Kind::Loss) return fmt::format("{} was already lost.", mover);
    if (was_far_behind(judged)) return fmt::format("{} was already far behind.", mover);
    return as_sentence(standing_text(score_now(judged), judged.mover));
}

std::string judged_phrase(const engine::Judgement& judged) {
    const Score& played = judged.played_score;
    if (!judged.is_error() || played.kind != Score::Kind::Estimate || standing_of(played) == Standing::Behind)
        return describe(played);
    return fmt::format("{} (estimate {})", loss_of(judged), estimate_text(played));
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
    words.allowed = fmt::format("{}, which {}.", allows, for_reply);
    return words;
}

}  // namespace millstack::controller

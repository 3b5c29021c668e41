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

/// The pieces that an error cost, as a phrase without a subject. Empty if it cost none, or much more than
/// that.
std::string damage_phrase(const Game& game, const engine::Judgement& judged, const Wording& players) {
    if (changes_standing(judged)) return "";
    const auto hit = [&](int count, Side owner) {
        const std::string pieces = fmt::format("{} of {} pieces", in_words(count), players.possessive(owner));
        return game.stacks_pieces ? fmt::format("send {} home", pieces) : "take " + pieces;
    };
    const auto [by_move, by_reply, spared] = judged.damage;
    const int most = std::max({by_move, by_reply, spared});
    const Side other = opponent(judged.mover);
    if (most == 0) return "";
    if (most == by_reply) return fmt::format("lets {} {}", letter(other), hit(most, judged.mover));
    if (most == spared) return "misses the chance to " + hit(most, other);
    return fmt::format("sends {} of {} own pieces home", in_words(most), players.possessive(judged.mover));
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
    return fmt::format("{} about {} instead of {}",
                       standing_of(played) == Standing::Ahead ? "may need" : "may last",
                       counted(*now, "move"), *before);
}

std::string loss_text(const Game& game, const engine::Judgement& judged) {
    const Score& best = judged.best_score;
    const Score& played = judged.played_score;
    const char mover = letter(judged.mover);
    if (const std::string length = length_phrase(game, judged); !length.empty())
        return fmt::format("{} {}, and now {}", mover, loss_of(judged), length);
    // A search that finds no win after the move has not shown that there is none.
    const bool had_win = best.kind == Score::Kind::Win;
    std::string text =
        fmt::format("{} {}", mover, had_win && !changes_result(judged) ? "had a win" : loss_of(judged));
    if (had_win && !best.looked_up) text += ' ' + length_of(best);
    if (had_win && best.draw_looms) text += ", draw rules aside";
    // Don't add that the mover still stands well, which would cancel the criticism.
    if (changes_standing(judged) || played.kind == Score::Kind::Loss)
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
    if (judged.is_error()) return loss_text(game, judged) + '.';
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
    if (const std::string length = length_phrase(game, judged); !length.empty())
        return fmt::format("{} (estimate {})", length, estimate_text(played));
    if (standing_of(played) == Standing::Behind && changes_standing(judged)) return describe(played);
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

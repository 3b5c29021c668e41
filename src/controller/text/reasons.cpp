#include "controller/text/reasons.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"

namespace millstack::controller {
namespace {

/// The reason names any capture.
std::string advice_in_words(const Game& game, const Move& move, Step step) {
    if (step == Step::Take) return "Hint: use your mill.";
    if (!move.from) return fmt::format("Hint: play {}.", game.name_of(move.to));
    return fmt::format("Hint: move {} to {}.", game.name_of(*move.from), game.name_of(move.to));
}

}  // namespace

std::string reason_for(const Position& position, const engine::ScoredMove& move) {
    const Reasons reasons =
        position.visit([&](const auto& own) { return reasons_for(own, move, Step::Place); });
    return *std::ranges::find_if(reasons, [](const std::string& reason) { return !reason.empty(); });
}

Hint hint_for(const Position& position, const engine::ScoredMove& best, Step step) {
    const auto sentence = [](const std::string& phrase) { return fmt::format(" It {}.", phrase); };
    const Reasons reasons = position.visit([&](const auto& own) { return reasons_for(own, best, step); });
    const auto reason_after = [&](const std::string& advice) {
        // The last reason is short, and needs no check.
        return sentence(*std::find_if(reasons.begin(), reasons.end() - 1, [&](const std::string& reason) {
            return !reason.empty() && std::ssize(advice + sentence(reason)) <= hint_columns;
        }));
    };
    const bool exact = best.score.looked_up && !best.score.draw_looms;
    const std::string score = exact && best.score.kind == engine::Score::Kind::Loss
                                  ? " Every move loses with best play."
                                  : sentence(engine::describe(best.score) + (exact ? " with best play" : ""));
    const bool proven = best.score.kind != engine::Score::Kind::Estimate;
    const std::string in_notation = fmt::format("Hint: play {}.", move_text(position.game(), best.move));
    const std::string spoken = advice_in_words(position.game(), best.move, step);
    return {best.move, in_notation + score + reason_after(in_notation),
            spoken + reason_after(spoken) + (proven ? score : "")};
}

}  // namespace millstack::controller

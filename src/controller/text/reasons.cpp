#include "controller/text/reasons.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"

namespace millstack::controller {

std::string reason_for(const Position& position, const engine::ScoredMove& move) {
    const Reasons reasons =
        position.visit([&](const auto& own) { return reasons_for(own, move, Step::Place); });
    return *std::ranges::find_if(reasons, [](const std::string& reason) { return !reason.empty(); });
}

Hint hint_for(const Position& position, const engine::ScoredMove& best, Step step) {
    const auto sentence = [](const std::string& phrase) { return fmt::format(" It {}.", phrase); };
    const std::string advice = fmt::format("Hint: play {}.", move_text(position.game(), best.move));
    const Reasons reasons = position.visit([&](const auto& own) { return reasons_for(own, best, step); });
    // The last reason is short, and needs no check.
    const std::string why =
        sentence(*std::find_if(reasons.begin(), reasons.end() - 1, [&](const std::string& reason) {
            return !reason.empty() && std::ssize(advice + sentence(reason)) <= hint_columns;
        }));
    const bool exact = best.score.looked_up && !best.score.draw_looms;
    const std::string score = exact && best.score.kind == engine::Score::Kind::Loss
                                  ? " Every move loses with best play."
                                  : sentence(engine::describe(best.score) + (exact ? " with best play" : ""));
    const bool proven = best.score.kind != engine::Score::Kind::Estimate;
    return {best.move, advice + score + why, advice + why + (proven ? score : "")};
}

}  // namespace millstack::controller

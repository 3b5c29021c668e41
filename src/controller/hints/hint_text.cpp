#include "controller/hints/hint_text.hpp"

#include <algorithm>

#include "controller/hints/reasons.hpp"
#include "millstack/rules/notation.hpp"

namespace millstack::controller {

std::string hint_text(const Position& position, const engine::ScoredMove& best, Step step) {
    const auto advice = [&](const std::string& reason) {
        return concat("Hint: play ", move_text(position.game(), best.move), ". It ", reason, '.');
    };
    const Reasons reasons = position.visit([&](const auto& own) { return reasons_for(own, best, step); });
    // The last reason is short, and needs no check.
    const auto reason = std::find_if(reasons.begin(), reasons.end() - 1, [&](const std::string& candidate) {
        return !candidate.empty() && std::ssize(advice(candidate)) <= hint_columns;
    });
    return concat(advice(*reason), " It ", engine::describe(best.score), '.');
}

}  // namespace millstack::controller

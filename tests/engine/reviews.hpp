// Hints and reviews from no earlier knowledge.
#pragma once

#include "millstack/engine/review.hpp"

namespace millstack::test {

inline std::vector<engine::Judgement> review_of(const History& game,
                                                const engine::Tablebase* tablebase = nullptr) {
    engine::Knowledge knowledge;
    engine::review(game, knowledge, tablebase);
    return engine::judgements_of(game, knowledge);
}

inline engine::Judgement judged_alone(const History& history, const Move& move,
                                      const engine::Tablebase* tablebase = nullptr) {
    engine::Knowledge knowledge;
    return engine::judge(history, move, knowledge, tablebase).value();
}

inline engine::ScoredMove fresh_hint(const History& history, const std::stop_token& stop = {}) {
    engine::Knowledge knowledge;
    return engine::hint(history, knowledge, nullptr, stop);
}

}  // namespace millstack::test

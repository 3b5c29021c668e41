#include "millstack/controller/retry.hpp"

#include "millstack/controller/solutions.hpp"

namespace millstack::controller {

std::vector<Slip> slips_in(const records::Record& game, std::span<const engine::Judgement> judgements) {
    std::vector<Slip> slips;
    for (int index = 0; index < std::ssize(judgements); ++index) {
        const engine::Judgement& judged = judgements[index];
        if (judged.is_error() && (game.players[judged.mover].is_human() || !has_person(game.players)))
            slips.push_back({index, judged, index > 0 ? judgements[index - 1] : engine::Judgement()});
    }
    return slips;
}

Task<engine::Judgement> judge_retry(const records::Record& game, const Slip& slip, const Move& move,
                                    Wake wake) {
    return {[history = game.history.prefix(slip.index), slip, move](const std::stop_token& stop) {
                // The review's word on its own two moves stands, whatever another search may think.
                const engine::Judgement& known = slip.judged;
                if (move == known.played) return known;
                if (move == known.best)
                    return engine::Judgement{known.mover, move, known.best_score, move, known.best_score};
                return engine::judge_with(kept_solution(history.position()).get(), history, move,
                                          &slip.previous, stop);
            },
            std::move(wake)};
}

}  // namespace millstack::controller

#include "millstack/controller/training/retry.hpp"

#include "millstack/controller/players/stored_solution.hpp"

namespace millstack::controller {

std::vector<Mistake> mistakes_in(const records::Record& game, std::span<const engine::Judgement> judgements) {
    std::vector<Mistake> mistakes;
    for (int index = 0; index < std::ssize(judgements); ++index) {
        const engine::Judgement& judged = judgements[index];
        if (judged.is_error() && (game.players[judged.mover].is_human() || !has_person(game.players)))
            mistakes.push_back({index, judged, index > 0 ? judgements[index - 1] : engine::Judgement()});
    }
    return mistakes;
}

Task<engine::Judgement> judge_retry(const records::Record& game, const Mistake& mistake, const Move& move,
                                    Waker waker) {
    return {[history = game.history.prefix(mistake.index), mistake, move](const std::stop_token& stop) {
                // For the played move and the best move, keep the review's verdict: a new search might
                // contradict it.
                const engine::Judgement& known = mistake.judged;
                if (move == known.played) return known;
                if (move == known.best)
                    return engine::Judgement{known.mover, move, known.best_score, move, known.best_score};
                const StoredSolution solution(history.position());
                return engine::judge(history, move, &mistake.previous, &solution, stop);
            },
            std::move(waker)};
}

}  // namespace millstack::controller

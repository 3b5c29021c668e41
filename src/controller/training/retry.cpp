#include "millstack/controller/training/retry.hpp"

#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {

std::string Mistake::id() const {
    const Position& position = before.position();
    return fmt::format("own-{}-{:012x}", position.game().id,
                       stable_hash(position.variant() + position.text()) >> 16);
}

bool is_own_side(const records::Record& game, std::optional<Side> own_side, Side side) {
    return own_side ? side == own_side : game.players[side].is_human() || !has_person(game.players);
}

std::vector<Mistake> mistakes_in(const records::Record& game, std::span<const engine::Judgement> judgements,
                                 std::optional<Side> own_side) {
    const History& history = game.history;
    std::vector<Mistake> mistakes;
    for (int index = 0; index < std::ssize(judgements); ++index) {
        const engine::Judgement& judged = judgements[index];
        if (!judged.is_error() || !is_own_side(game, own_side, judged.mover)) continue;
        const std::string account =
            fmt::format("{}. {} {}{} {}", move_number(history, index), letter(judged.mover),
                        move_text(history.game(), judged.played), mark_of(judged.verdict),
                        swing_text(history.game(), judged, Wording(game.players)));
        mistakes.push_back(
            {history.prefix(index), game.players, judged.played, judged.best, judged.verdict, account});
    }
    return mistakes;
}

Task<engine::Judgement> judge_retry(const Mistake& mistake, const Move& move, engine::Knowledge& knowledge,
                                    Waker waker) {
    return {
        [mistake, move, &knowledge](const std::stop_token& stop) {
            const StoredSolution solution(mistake.before.position());
            engine::Judgement judged =
                engine::judge(mistake.before, move, knowledge, &solution, stop).value_or(engine::Judgement());
            // The puzzle was set with these two verdicts, so a new search must not overturn them.
            if (move == mistake.played) judged.verdict = std::max(judged.verdict, mistake.verdict);
            if (move == mistake.better && judged.is_error())
                judged = {judged.mover, move, judged.played_score, move, judged.played_score};
            return judged;
        },
        std::move(waker)};
}

}  // namespace millstack::controller

#include "millstack/controller/training/lesson_attempt.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"

namespace millstack::controller {

Referee LessonAttempt::first_page() {
    page_ = 0;
    return begin_page(History(page().position.value(), false));
}

Referee LessonAttempt::next_page(const Match& match) {
    ++page_;
    return begin_page(page().position ? History(*page().position, false) : match.history());
}

Referee LessonAttempt::begin_page(History history) {
    first_ply_ = history.length();
    PerSide<Player> players;
    players[opponent(learner())].name = "Teacher";
    const auto teacher = [reply = page().reply](const Match& match) {
        return find_move(match.position(), reply);
    };
    return {Match({std::move(history), players}), seats_against(teacher, learner())};
}

bool LessonAttempt::wants_move(const Match& match) const {
    return !page().task.empty() && match.history().length() == first_ply_;
}

bool LessonAttempt::task_done(const Match& match) const {
    return match.history().length() == first_ply_ + (page().reply.empty() ? 1 : 2);
}

void LessonAttempt::judge(Referee& referee, Time now) const {
    const Match& match = referee.match();
    if (!page().accepts(match.game(), match.history().moves().back())) referee.submit(action::Undo{}, now);
}

Spot LessonAttempt::wrong_spot(const Match& match, Spot preferred) const {
    const std::vector<Move> moves = match.position().moves();
    const auto begins_answer = [&](Spot spot) {
        return std::ranges::any_of(moves, [&](const Move& move) {
            return spots_of(move).front() == spot && page().accepts(match.game(), move);
        });
    };
    const std::vector<Spot> options = Turn(match.position()).options();
    if (std::ranges::count(options, preferred) > 0 && !begins_answer(preferred)) return preferred;
    const auto wrong = std::ranges::find_if_not(options, begins_answer);
    return wrong != options.end() ? *wrong : preferred;
}

Move LessonAttempt::reveal(const Match& match) const {
    const std::vector<Move> moves = match.position().moves();
    return *std::ranges::find_if(moves, [&](const Move& move) { return page().accepts(match.game(), move); });
}

}  // namespace millstack::controller

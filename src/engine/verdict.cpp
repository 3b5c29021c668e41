#include "engine/verdict.hpp"

#include <array>

#include "millstack/engine/review.hpp"

namespace millstack::engine {

bool lets_result_go(const Score& played, const Score& best) {
    using enum Score::Kind;
    if (played.kind == best.kind || (best.kind == Draw && played.kind == Estimate && played.estimate >= 0))
        return false;
    // Walking into a loss is no error if the game was all but lost anyway.
    const bool hopeless = winning_chance(best) < 0.03;
    return best.kind == Win || best.kind == Draw || (played.kind == Loss && !hopeless);
}

Verdict verdict_on(const Score& played, const Score& best) {
    if (played == best || (played.looked_up && best.looked_up && played.kind == best.kind))
        return Verdict::Best;
    const double lost = winning_chance(best) - winning_chance(played);
    if (lost >= 0.3) return Verdict::Blunder;
    if (lost >= 0.18) return Verdict::Mistake;
    return lost >= 0.09 || lets_result_go(played, best) ? Verdict::Inaccuracy : Verdict::Good;
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(verdict)];
}

std::string_view mark_of(Verdict verdict) {
    constexpr std::array marks{"", "", "?!", "?", "??"};
    return marks[static_cast<int>(verdict)];
}

std::optional<ScoredMove> Judgement::reply() const {
    if (played_line.size() < 2) return std::nullopt;
    return ScoredMove{played_line[1], after_move(played_score), {played_line.begin() + 1, played_line.end()}};
}

double Judgement::x_chance() const {
    const double chance = winning_chance(played_score);
    return mover == Side::X ? chance : 1 - chance;
}

}  // namespace millstack::engine

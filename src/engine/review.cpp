#include "millstack/engine/review.hpp"

#include <algorithm>
#include <array>

#include "engine/book.hpp"
#include "engine/plan.hpp"

namespace millstack::engine {
namespace {

constexpr std::uint64_t nodes_per_move = 200'000;

/// Judges by the winning chance that was given away, so that a slip in a settled game counts for little.
Verdict verdict_on(const Score& played, const Score& best) {
    if (played == best) return Verdict::Best;
    const double lost = winning_chance(best) - winning_chance(played);
    if (lost >= 0.3) return Verdict::Blunder;
    if (lost >= 0.18) return Verdict::Mistake;
    return lost >= 0.09 ? Verdict::Inaccuracy : Verdict::Good;
}

/// The best move first, and the played one among them. A known score is never set against a guessed one.
std::vector<ScoredMove> scores_for(const History& history, const Move& played, const std::stop_token& stop) {
    std::vector<ScoredMove> known = book_moves(history);
    if (std::ranges::count(known, played, &ScoredMove::move) > 0) return known;
    return think(history, {.limits = {.nodes = nodes_per_move}, .also = played}, stop).moves;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(verdict)];
}

std::string_view mark_of(Verdict verdict) {
    constexpr std::array marks{"", "", "?!", "?", "??"};
    return marks[static_cast<int>(verdict)];
}

double Judgement::x_chance() const {
    const double chance = winning_chance(played_score);
    return mover == Side::X ? chance : 1 - chance;
}

void review(const History& history, const std::function<void(const Judgement&)>& report,
            const std::stop_token& stop) {
    History so_far(history.start(), history.draws());
    for (const Move& move : history.moves()) {
        const std::vector<ScoredMove> moves = scores_for(so_far, move, stop);
        if (stop.stop_requested()) return;
        const ScoredMove& played = *std::ranges::find(moves, move, &ScoredMove::move);
        const Verdict verdict = verdict_on(played.score, moves.front().score);
        const ScoredMove& best = verdict == Verdict::Best ? played : moves.front();
        report({so_far.position().to_move(), move, played.score, best.move, best.score, verdict});
        so_far.push(move);
    }
}

}  // namespace millstack::engine

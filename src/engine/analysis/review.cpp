#include "millstack/engine/review.hpp"

#include <algorithm>
#include <array>

#include "engine/search/book.hpp"
#include "engine/search/root_probe.hpp"

namespace millstack::engine {
namespace {

constexpr std::uint64_t first_look_nodes = 300'000;
constexpr std::uint64_t second_look_nodes = 1'500'000;

/// Whether the move gives up a proven win or draw, or walks into a proven loss.
bool gives_up_result(const Score& played, const Score& best) {
    using enum Score::Kind;
    if (played.kind == best.kind || (best.kind == Draw && played.kind == Estimate && played.estimate >= 0))
        return false;
    // Walking into a loss is no error if the game was all but lost anyway.
    const bool hopeless = winning_chance(best) < 0.03;
    return best.kind == Win || best.kind == Draw || (played.kind == Loss && !hopeless);
}

/// `moves` must have the best move first, and must include the played move.
Judgement judgement_of(const History& history, const Move& move, const std::vector<ScoredMove>& moves) {
    const ScoredMove& played = *std::ranges::find(moves, move, &ScoredMove::move);
    const Verdict verdict = verdict_on(played.score, moves.front().score);
    const ScoredMove& best = verdict == Verdict::Best ? played : moves.front();
    return {history.position().to_move(),
            move,
            played.score,
            best.move,
            best.score,
            verdict,
            played.line,
            best.line};
}

/// Spends a whole search on one move, by searching the position after it.
ScoredMove scored_alone(History history, const Move& move, const std::stop_token& stop) {
    history.push(move);
    ScoredMove scored = think(history, {.limits = {.nodes = second_look_nodes}}, stop).moves.front();
    scored.move = move;
    scored.score = reversed(scored.score);
    if (scored.score.plies > 0) ++scored.score.plies;
    scored.line.insert(scored.line.begin(), move);
    return scored;
}

/// Searches a second time, for longer, if only one of the two moves is proven or a known win is not found.
/// Either may just mean that the first search stopped too soon.
Judgement judge_by_search(const History& history, const Move& move, bool win_is_known,
                          const std::stop_token& stop) {
    using enum Score::Kind;
    const auto look = [&](std::uint64_t nodes) {
        return think(history, {.limits = {.nodes = nodes}, .also_score = move}, stop).moves;
    };
    std::vector<ScoredMove> moves = look(first_look_nodes);
    const auto played = [&]() -> ScoredMove& { return *std::ranges::find(moves, move, &ScoredMove::move); };
    if (moves.front().score.kind != Win &&
        (win_is_known || gives_up_result(played().score, moves.front().score)))
        moves = look(second_look_nodes);
    if (moves.front().score.kind == Win && played().score.kind == Estimate)
        played() = scored_alone(history, move, stop);
    return judgement_of(history, move, moves);
}

/// Extends the played move's line, which a search may leave short. An error's line must include the reply,
/// and a quick loss must be played out to its end.
Judgement with_whole_line(History history, Judgement judged, const std::stop_token& stop,
                          const Tablebase* tablebase) {
    constexpr int longest_completed = 12;
    const bool looked_up = judged.played_score.looked_up;
    const bool loses = judged.played_score.kind == Score::Kind::Loss && !looked_up;
    const int wanted = !judged.is_error() ? 0
                       : loses            ? std::min(judged.played_score.plies, longest_completed)
                                          : 2;
    std::vector<Move>& line = judged.played_line;
    // The tablebase found this error. The search may not have seen why, so discard its reply.
    if (looked_up && judged.is_error()) line.resize(1);
    if (std::ssize(line) >= wanted) return judged;
    for (const Move& move : line) history.push(move);
    while (std::ssize(line) < wanted && !history.outcome()) {
        const Limits limits{.nodes = looked_up ? RootProbe::nodes_to_rank_moves / 2 : first_look_nodes / 4,
                            .tablebase = tablebase};
        line.push_back(think(history, {limits}, stop).moves.front().move);
        history.push(line.back());
    }
    return judged;
}

/// The winning reply to the previous move, if a search proved that move to lose.
std::optional<ScoredMove> refutation_of(const Judgement* previous) {
    if (previous == nullptr) return std::nullopt;
    // A loss from a tablebase is certain, but the reply in its line is only the search's guess.
    const Score& score = previous->played_score;
    return score.kind == Score::Kind::Loss && !score.looked_up ? previous->reply() : std::nullopt;
}

Judgement judge_from_best_source(const History& history, const Move& move, const Judgement* previous,
                                 const std::stop_token& stop, const Tablebase* tablebase) {
    if (RootProbe::of(history, tablebase)) {
        const SearchOptions options{
            .limits = {.nodes = RootProbe::nodes_to_rank_moves, .tablebase = tablebase}, .also_score = move};
        return judgement_of(history, move, think(history, options, stop).moves);
    }
    const std::vector<ScoredMove> book = book_moves(history);
    if (std::ranges::count(book, move, &ScoredMove::move) > 0) return judgement_of(history, move, book);

    // The book's wins are too long for any search to find again.
    const std::optional<ScoredMove> known = book.empty() ? refutation_of(previous) : book.front();
    const bool win_is_known = known && known->score.kind == Score::Kind::Win;
    Judgement judged = judge_by_search(history, move, win_is_known && book.empty(), stop);
    if (!win_is_known || judged.best_score.kind == Score::Kind::Win) return judged;
    if (move == known->move) return judgement_of(history, move, {*known});

    // The move departs from the known win. If the mover is still ahead, it may win too, so it is judged by
    // the search and marked at least as an inaccuracy.
    judged.verdict = standing_of(judged.played_score) == Standing::Ahead
                         ? std::max(judged.verdict, Verdict::Inaccuracy)
                         : verdict_on(judged.played_score, known->score);
    judged.best = known->move;
    judged.best_score = known->score;
    judged.best_line = known->line;
    return judged;
}

}  // namespace

Judgement judge(const History& history, const Move& move, const Judgement* previous,
                const Tablebase* tablebase, const std::stop_token& stop) {
    return with_whole_line(history, judge_from_best_source(history, move, previous, stop, tablebase), stop,
                           tablebase);
}

void review(const History& history, std::span<const Judgement> known, const Tablebase* tablebase,
            const std::function<void(const Judgement&)>& report, const std::stop_token& stop) {
    History so_far = history.prefix(static_cast<int>(known.size()));
    Judgement judged = known.empty() ? Judgement() : known.back();
    for (const Move& move : history.moves().subspan(known.size())) {
        judged = judge(so_far, move, &judged, tablebase, stop);
        if (stop.stop_requested()) return;
        report(judged);
        so_far.push(move);
    }
}

Verdict verdict_on(const Score& played, const Score& best) {
    if (played == best || (played.looked_up && best.looked_up && played.kind == best.kind))
        return Verdict::Best;
    const double lost = winning_chance(best) - winning_chance(played);
    if (lost >= 0.3) return Verdict::Blunder;
    if (lost >= 0.18) return Verdict::Mistake;
    return lost >= 0.09 || gives_up_result(played, best) ? Verdict::Inaccuracy : Verdict::Good;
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

#include "millstack/engine/review.hpp"

#include <algorithm>

#include "engine/search/book.hpp"
#include "engine/search/root_probe.hpp"

namespace millstack::engine {
namespace {

/// The first stage shares these nodes among all positions, so that it takes about a second.
constexpr std::uint64_t nodes_to_glance_at_game = 1'000'000;
constexpr std::uint64_t least_glance_nodes = 200;
constexpr std::uint64_t most_glance_nodes = 20'000;

constexpr std::uint64_t search_nodes = 120'000;
constexpr std::uint64_t confirm_nodes = 800'000;

/// A move that costs this much may turn out to be an error.
constexpr double suspicious_cost = 0.06;

/// `before` must have the move, and be the assessment of `position`.
Judgement judgement_in(const Position& position, const Assessment& before, const Move& move) {
    Judgement judged = judgement_of(position, *std::ranges::find(before.moves, move, &ScoredMove::move),
                                    before.moves.front());
    // Every move with a score may lose, while a move without one still holds.
    if (judged.best_score.kind == Score::Kind::Loss) judged.best_score = before.score;
    return judged;
}

/// Searches positions, and adds what it finds to the knowledge.
class Searcher {
public:
    Searcher(Knowledge& knowledge, const Tablebase* tablebase, std::stop_token stop)
        : knowledge_(knowledge), tablebase_(tablebase), stop_(std::move(stop)) {}

    /// Searches all the moves, even if the position has been searched before.
    void glance(const History& history, std::uint64_t nodes, std::optional<Move> played) {
        search(history, nodes, played, false);
    }

    /// Returns false, and does nothing, if the position is known this well.
    bool deepen(const History& history, std::uint64_t nodes, std::optional<Move> played = {}) {
        const std::optional<Assessment> known = knowledge_.assessment_of(history);
        // A move that was played is better judged from the position after it, with all that the game went on
        // to show, so the nodes go to the other moves. But only a search of them all finds a proof's exact
        // length.
        const bool is_open = !known || known->score.kind == Score::Kind::Estimate;
        const bool leaves_out =
            played && is_open && history.position().moves().size() > 1 && !is_looked_up(history);
        if (known && known->effort >= nodes && (!leaves_out || known->moves.size() > 1)) return false;
        search(history, nodes, played, leaves_out);
        return true;
    }

    /// Plays out the line of a move that loses soon, which a search may leave short.
    void complete_line(History history, const Judgement& judged) {
        constexpr int longest_completed = 12;
        if (!judged.is_error() || judged.played_score.kind != Score::Kind::Loss ||
            judged.played_score.looked_up)
            return;
        history.push(judged.played);
        for (int plies = 1; plies < longest_completed && !history.outcome() && !stop_.stop_requested();
             ++plies) {
            deepen(history, search_nodes / 2);
            if (const auto known = knowledge_.assessment_of(history)) history.push(known->moves.front().move);
        }
    }

private:
    bool is_looked_up(const History& history) const { return is_root_looked_up(history, tablebase_); }

    void search(const History& history, std::uint64_t nodes, std::optional<Move> played, bool leaves_out) {
        if (history.outcome()) return knowledge_.learn(history, {});
        SearchOptions options{
            {.nodes = comparable_nodes(history.position(), nodes), .tablebase = tablebase_}};
        if (leaves_out) {
            options.only_moves = history.position().moves();
            std::erase(options.only_moves, played);
        } else if (is_looked_up(history)) {
            options.limits.nodes = std::min(nodes, RootProbe::nodes_to_rank_moves / 2);
            options.also_score = played;
        }
        Analysis analysis = think(history, options, stop_);
        if (stop_.stop_requested()) return;
        correct_by_book(history, true, analysis);
        // A search that ends early has learned all that its budget could show.
        analysis.nodes = nodes * analysis.moves.size();
        knowledge_.learn(history, analysis, leaves_out ? played : std::nullopt);
    }

    Knowledge& knowledge_;
    const Tablebase* tablebase_;
    std::stop_token stop_;
};

/// The positions on which the verdicts of suspicious moves rest, from the last to the first.
std::vector<int> positions_to_confirm(std::span<const Judgement> judgements) {
    std::vector<int> plies;
    for (int ply = 0; ply < std::ssize(judgements); ++ply) {
        if (judgements[ply].cost < suspicious_cost) continue;
        // The move's score comes down the game from the next position in which a better move was missed.
        int source = ply + 1;
        while (source < std::ssize(judgements) && judgements[source].verdict == Verdict::Best) ++source;
        plies.insert(plies.end(), {ply, ply + 1, source});
    }
    std::ranges::sort(plies, std::greater());
    plies.erase(std::unique(plies.begin(), plies.end()), plies.end());
    return plies;
}

}  // namespace

void review(const History& game, Knowledge& knowledge, const Tablebase* tablebase,
            const std::function<void(const ReviewProgress&)>& report, const std::stop_token& stop) {
    Searcher searcher(knowledge, tablebase, stop);
    const int last = game.length();
    const auto tell = [&](ReviewStage stage, double done) {
        if (report && !stop.stop_requested()) report({stage, done});
    };
    const auto move_at = [&](int ply) {
        return ply < last ? std::optional(game.moves()[ply]) : std::nullopt;
    };

    const std::uint64_t glance_nodes =
        std::clamp(nodes_to_glance_at_game / (last + 1), least_glance_nodes, most_glance_nodes);
    History so_far = game.prefix(0);
    for (int ply = 0; ply <= last && !stop.stop_requested(); ++ply) {
        if (ply > 0) so_far.push(game.moves()[ply - 1]);
        searcher.glance(so_far, glance_nodes, move_at(ply));
        tell(ReviewStage::Glancing, 0);
    }

    // Going backwards, each position has the benefit of hindsight.
    constexpr double share_of_search = 0.5;
    for (int ply = last; ply >= 0 && !stop.stop_requested(); --ply) {
        if (ply < last) so_far.pop();
        searcher.deepen(so_far, search_nodes, move_at(ply));
        tell(ReviewStage::Searching, share_of_search * (last + 1 - ply) / (last + 1));
    }

    // A deeper search may clear a move, and so cast suspicion on an earlier one.
    double done = share_of_search;
    for (bool searched = true; searched && !stop.stop_requested();) {
        searched = false;
        const std::vector<int> plies = positions_to_confirm(judgements_of(game, knowledge));
        const double step = (1 - done) * 0.8 / static_cast<double>(plies.size() + 1);
        for (const int ply : plies) {
            if (stop.stop_requested() || !searcher.deepen(game.prefix(ply), confirm_nodes, move_at(ply)))
                continue;
            searched = true;
            tell(ReviewStage::Confirming, done += step);
        }
    }
    int ply = 0;
    for (const Judgement& judged : judgements_of(game, knowledge)) {
        if (judged.is_error()) searcher.complete_line(game.prefix(ply), judged);
        ++ply;
    }
    tell(ReviewStage::Confirming, 1);
}

std::vector<Judgement> judgements_of(const History& game, const Knowledge& knowledge) {
    const std::vector<Assessment> known = knowledge.along(game);
    std::vector<Judgement> judgements;
    judgements.reserve(known.size());
    for (std::size_t ply = 0; ply + 1 < known.size(); ++ply)
        judgements.push_back(judgement_in(game.positions()[ply], known[ply], game.moves()[ply]));
    return judgements;
}

std::optional<Judgement> judge(const History& history, const Move& move, Knowledge& knowledge,
                               const Tablebase* tablebase, const std::stop_token& stop) {
    Searcher searcher(knowledge, tablebase, stop);
    History after = history;
    after.push(move);
    std::optional<Judgement> judged;
    for (const std::uint64_t nodes : {search_nodes, confirm_nodes}) {
        if (judged && judged->cost < suspicious_cost) break;
        searcher.deepen(after, nodes);
        searcher.deepen(history, nodes, move);
        if (stop.stop_requested()) return std::nullopt;
        judged = judgement_in(history.position(), knowledge.assessment_of(history).value(), move);
    }
    return judged;
}

}  // namespace millstack::engine

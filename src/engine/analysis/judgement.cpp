#include "millstack/engine/judgement.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace millstack::engine {
namespace {

constexpr double inaccuracy_cost = 0.09;
constexpr double mistake_cost = 0.18;
constexpr double blunder_cost = 0.3;

/// How one game's losses are weighed.
struct Scale {
    double weight;       ///< The cost of losing all of one's winning chance.
    int notable_pieces;  ///< Losing this many more pieces than the best move does is an error.
};

/// Kaos is nearly always won for one side, so its errors show as small changes in how long that takes.
Scale scale_for(const kaos::Position& /*position*/) {
    return {3, 2};
}

Scale scale_for(const morris::Position& /*position*/) {
    return {1, 1};
}

/// The pieces of each side that a move takes or sends home.
PerSide<int> losses_by(const Position& position, const Move& move) {
    PerSide<int> losses;
    const Events events = position.events(move);
    for (const event::Returned& returned : events_of<event::Returned>(events)) ++losses[returned.owner];
    for (const event::Taken& taken : events_of<event::Taken>(events)) ++losses[taken.owner];
    return losses;
}

/// The losses by the first move of a line, and by its reply.
struct Exchange {
    PerSide<int> first;
    PerSide<int> reply;

    Exchange(const Position& position, const ScoredMove& move)
        : first(losses_by(position, move.move)),
          reply(move.line.size() > 1 ? losses_by(position.after(move.move), move.line[1]) : PerSide<int>()) {}

    int gain_of(Side side) const {
        return first[opponent(side)] + reply[opponent(side)] - first[side] - reply[side];
    }
};

Damage damage_of(const Position& position, const ScoredMove& played, const ScoredMove& best, int notable) {
    const Side mover = position.to_move();
    const Exchange was(position, played);
    const Exchange could_be(position, best);
    if (could_be.gain_of(mover) - was.gain_of(mover) < notable) return {};
    const auto if_more = [](int count, int other) { return count > other ? count : 0; };
    return {if_more(was.first[mover], could_be.first[mover]),
            if_more(was.reply[mover], could_be.reply[mover]),
            if_more(could_be.first[opponent(mover)], was.first[opponent(mover)])};
}

/// The losses so far after each full move of a line, for the first few.
std::vector<PerSide<int>> running_losses(Position position, std::span<const Move> line) {
    constexpr std::size_t plies_foreseen = 10;
    std::vector<PerSide<int>> totals;
    PerSide<int> total;
    for (std::size_t ply = 0; ply < std::min(line.size(), plies_foreseen); ++ply) {
        const PerSide<int> losses = losses_by(position, line[ply]);
        for (const Side side : both_sides) total[side] += losses[side];
        if (ply % 2 == 1) totals.push_back(total);
        position = position.after(line[ply]);
    }
    return totals;
}

Forecast forecast_of(const Position& position, const ScoredMove& played, const ScoredMove& best,
                     int notable) {
    const Side mover = position.to_move();
    const std::vector<PerSide<int>> was = running_losses(position, played.line);
    const std::vector<PerSide<int>> could_be = running_losses(position, best.line);
    for (int index = 0; index < std::min(std::ssize(was), std::ssize(could_be)); ++index) {
        const auto extra = [&](Side side) { return was[index][side] - could_be[index][side]; };
        if (extra(mover) >= notable && extra(mover) > extra(opponent(mover)))
            return {was[index][mover], index + 1};
    }
    return {};
}

std::optional<ScoredMove> reply_in(const std::vector<Move>& line, const Score& score) {
    if (line.size() < 2) return std::nullopt;
    return ScoredMove{line[1], after_move(score), {line.begin() + 1, line.end()}};
}

Verdict verdict_for(double cost) {
    if (cost >= blunder_cost) return Verdict::Blunder;
    if (cost >= mistake_cost) return Verdict::Mistake;
    return cost >= inaccuracy_cost ? Verdict::Inaccuracy : Verdict::Good;
}

}  // namespace

Judgement judgement_of(const Position& position, const ScoredMove& played, const ScoredMove& best) {
    const bool exact = played.score.looked_up && best.score.looked_up;
    const bool is_best = played.score == best.score || (exact && played.score.kind == best.score.kind);
    const ScoredMove& better = is_best ? played : best;
    const double chance = practical_chance(position, played.score);
    Judgement judged{position.to_move(), played.move,   played.score, better.move,
                     better.score,       Verdict::Best, played.line,  better.line};
    judged.x_chance = judged.mover == Side::X ? chance : 1 - chance;
    const Scale scale = position.visit([](const auto& own) { return scale_for(own); });
    if (const PerSide<int> losses = losses_by(position, played.move);
        losses[judged.mover] >= scale.notable_pieces && losses[judged.mover] > losses[opponent(judged.mover)])
        judged.sacrificed = losses[judged.mover];
    if (is_best) return judged;

    judged.cost = scale.weight * std::max(practical_chance(position, best.score) - chance, 0.0);
    // A sacrifice that costs next to nothing is no damage.
    constexpr double least_cost_of_damage = 0.02;
    if (judged.cost >= least_cost_of_damage)
        judged.damage = damage_of(position, played, best, scale.notable_pieces);
    if (judged.damage.by_move + judged.damage.by_reply + judged.damage.spared > 0)
        judged.cost = std::max(judged.cost, inaccuracy_cost);
    judged.verdict = verdict_for(judged.cost);
    if (judged.is_error()) judged.forecast = forecast_of(position, played, best, scale.notable_pieces);
    return judged;
}

std::optional<ScoredMove> Judgement::reply() const {
    return reply_in(played_line, played_score);
}

std::optional<ScoredMove> Judgement::reply_to_best() const {
    return reply_in(best_line, best_score);
}

// A move's accuracy halves with each cost of 0.15. The mean is harmonic, so that many easy moves don't hide a
// blunder.
std::optional<int> accuracy_of(std::span<const Judgement> judgements, Side side) {
    constexpr double halving_cost = 0.15;
    constexpr double greatest_cost = 0.5;
    int moves = 0;
    double inverses = 0;
    for (const Judgement& judged : judgements) {
        if (judged.mover != side) continue;
        ++moves;
        inverses += std::exp2(std::min(judged.cost, greatest_cost) / halving_cost);
    }
    return moves == 0 ? std::nullopt : std::optional(static_cast<int>(std::lround(100 * moves / inverses)));
}

std::optional<int> turning_point(std::span<const Judgement> judgements) {
    for (auto index = static_cast<int>(judgements.size()); index-- > 0;) {
        const Judgement& judged = judgements[index];
        const bool had_chances = winning_chance(judged.best_score) > 0.25;
        if (judged.verdict == Verdict::Blunder && had_chances &&
            standing_of(judged.played_score) != Standing::Ahead)
            return index;
    }
    const auto worst = std::ranges::max_element(judgements, {}, &Judgement::cost);
    if (worst == judgements.end() || !worst->is_error()) return std::nullopt;
    return static_cast<int>(worst - judgements.begin());
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(verdict)];
}

std::string_view mark_of(Verdict verdict) {
    constexpr std::array marks{"", "", "?!", "?", "??"};
    return marks[static_cast<int>(verdict)];
}

}  // namespace millstack::engine

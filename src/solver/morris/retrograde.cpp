#include "solver/morris/retrograde.hpp"

#include "solver/morris/sliding.hpp"
#include "solver/workers.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

std::uint64_t Retrograde::bytes_needed(int pieces) {
    constexpr std::uint64_t workbench = 14'000'000;
    constexpr std::uint64_t everything_else = 40'000'000;
    return 2 * words_before(pieces + 1) * sizeof(Word) + Sliding::bytes_needed(pieces) +
           worker_count() * workbench + everything_else;
}

Retrograde::Retrograde(morris::Rules rules, int pieces, std::stop_token stop, bool wide)
    : rules_(rules), pieces_(pieces), stop_(std::move(stop)), planes_{Plane(pieces), Plane(pieces)} {
    while (std::ssize(benches_) < worker_count()) benches_.emplace_back(rules, wide);
}

bool Retrograde::solve_sliding(int attackers, const Tell& tell, const std::function<void()>& swept) {
    Sliding sliding(rules_, attackers, pieces_, wins(), losses());
    // The number of sweeps is not known in advance, and later ones are quicker, so progress only approaches
    // 1.
    int sweeps = 0;
    const auto tell_sweeps = [&](double done) {
        if (tell) tell((sweeps + done) / (sweeps + done + 15));
    };
    const auto prepare = [&](std::size_t table, int worker) { sliding.prepare(table, benches_[worker]); };
    const auto visit = [&](std::size_t table, int worker) { sliding.visit(table, benches_[worker]); };
    if (!share_out(sliding.tables(), prepare, tell_sweeps, stop_)) return false;
    for (++sweeps; sliding.begin_sweep(); ++sweeps) {
        if (!share_out(sliding.tables(), visit, tell_sweeps, stop_)) return false;
        tell_sweeps(1);
        if (swept) swept();
    }
    return true;
}

// The tables are overwritten in place. An attacker's placement reads the subtables with one more piece, so
// wins are computed from the fewest attackers up. A defender's capture reads those with one fewer, so losses
// are computed from the most attackers down.
bool Retrograde::step_back(const Tell& tell) {
    ++stage_.in_hand;
    const OnBoard mover(stage_.mover_hand(), pieces_);
    const OnBoard other(stage_.other_hand(), pieces_);
    const auto total = static_cast<double>(words_before(mover.most + 1) + words_before(other.most + 1));
    std::size_t finished = 0;
    const auto solve = [&](auto place, int attackers) {
        const std::size_t words = words_before(attackers + 1) - words_before(attackers);
        const bool whole = (this->*place)(attackers, [&](double done) {
            if (tell) tell((static_cast<double>(finished) + done * static_cast<double>(words)) / total);
        });
        finished += words;
        return whole;
    };
    for (int attackers = mover.fewest; attackers <= mover.most; ++attackers) {
        if (!solve(&Retrograde::place_attackers, attackers)) return false;
    }
    for (int attackers = other.most; attackers >= other.fewest; --attackers) {
        if (!solve(&Retrograde::place_defenders, attackers)) return false;
    }
    return true;
}

bool Retrograde::place_attackers(int attackers, const Tell& tell) {
    const OnBoard defenders(stage_.other_hand(), pieces_);
    const std::vector<Word> possible =
        indices_with(morris::point_count - attackers, defenders.fewest, defenders.most);
    const std::span<const PointSet> sets = canonical_sets(attackers);
    const Plane& later_losses = wins();  // It is overwritten in place: see step_back().
    const auto solve = [&](std::size_t table, int worker) {
        Workbench& bench = benches_[worker];
        const Field field(sets[table]);
        bench.begin(field, defenders.most);
        rings::for_each(field.free_points(), [&](int point) {
            const Link link = field.link(0, 1U << point);
            bench.attack(link, later_losses.table(attackers + 1, link.target));
        });
        std::ranges::transform(bench.found(), possible, wins().table(attackers, table), std::bit_and());
    };
    return share_out(sets.size(), solve, tell, stop_);
}

bool Retrograde::place_defenders(int attackers, const Tell& tell) {
    const OnBoard defenders(stage_.mover_hand(), pieces_);
    const int bits = morris::point_count - attackers;
    const std::vector<Word> possible = indices_with(bits, defenders.fewest, defenders.most);
    const std::vector<Word> too_few = indices_with(bits, defenders.fewest - 1, defenders.fewest - 1);
    const std::span<const PointSet> sets = canonical_sets(attackers);
    const Plane& later_wins = losses();  // It is overwritten in place: see step_back().
    const auto solve = [&](std::size_t table, int worker) {
        Workbench& bench = benches_[worker];
        Word* words = losses().table(attackers, table);
        bench.begin(Field(sets[table]), defenders.most);
        bench.escape_quietly(Workbench::Step::Place, words);
        bench.escape_by_capture(Workbench::Step::Place, later_wins);
        const std::span<const Word> escapes = bench.found();
        for (std::size_t word = 0; word < escapes.size(); ++word)
            words[word] = (~escapes[word] & possible[word]) | too_few[word];
    };
    return share_out(sets.size(), solve, tell, stop_);
}

}  // namespace millstack::solver

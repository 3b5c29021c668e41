#include "solver/morris/census.hpp"

#include "solver/workers.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

using ByDefenders = std::array<std::uint64_t, morris::point_count + 1>;

/// How many different sets a canonical one stands for.
std::uint64_t images_of(PointSet set) {
    int unchanged = 1;
    for (int symmetry = 1; symmetry < rings::symmetries; ++symmetry)
        unchanged += rings::image(set, symmetry) == set ? 1 : 0;
    return rings::symmetries / unchanged;
}

ByDefenders count_plane(const Plane& plane, int attackers, const std::stop_token& stop) {
    std::array<Word, low_bits + 1> with_low_count{};
    for (int count = 0; count <= low_bits; ++count)
        with_low_count[count] = indices_with(low_bits, count, count).front();
    const std::span<const PointSet> sets = canonical_sets(attackers);
    std::vector<ByDefenders> parts(worker_count());
    const auto count_table = [&](std::size_t table, int worker) {
        const Word* words = plane.table(attackers, table);
        ByDefenders counts{};
        vectorised(has_avx2(), [&] {
            for (std::size_t word = 0; word < table_words(attackers); ++word) {
                if (words[word] == 0) continue;
                for (int low = 0; low <= low_bits; ++low)
                    counts[std::popcount(word) + low] += std::popcount(words[word] & with_low_count[low]);
            }
        });
        const std::uint64_t images = images_of(sets[table]);
        for (std::size_t size = 0; size < counts.size(); ++size) parts[worker][size] += counts[size] * images;
    };
    share_out(sets.size(), count_table, {}, stop);
    ByDefenders sum{};
    for (const ByDefenders& part : parts) std::ranges::transform(sum, part, sum.begin(), std::plus());
    return sum;
}

}  // namespace

std::vector<EndingCount> count_endings(const Retrograde& solver, const std::stop_token& stop) {
    std::array<ByDefenders, morris::pieces_each + 1> wins{};
    std::array<ByDefenders, morris::pieces_each + 1> losses{};
    for (int attackers = morris::fewest_pieces; attackers <= solver.pieces(); ++attackers) {
        wins[attackers] = count_plane(solver.wins(), attackers, stop);
        losses[attackers] = count_plane(solver.losses(), attackers, stop);
    }
    std::vector<EndingCount> endings;
    for (int mover = morris::fewest_pieces; mover <= solver.pieces(); ++mover) {
        for (int other = morris::fewest_pieces; other <= solver.pieces(); ++other) {
            const std::uint64_t positions =
                binomial(morris::point_count, mover) * binomial(morris::point_count - mover, other);
            endings.push_back({mover, other, positions, wins[mover][other], losses[other][mover]});
        }
    }
    return endings;
}

}  // namespace millstack::solver

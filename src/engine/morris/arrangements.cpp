#include "engine/morris/arrangements.hpp"

#include <mutex>
#include <vector>

#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {
namespace {

std::vector<PointSet> list_canonical_sets(int size) {
    if (size == 0) return {0};
    std::vector<PointSet> sets;
    for (PointSet set = (1U << size) - 1; set <= rings::board; set = next_of_same_size(set)) {
        // Two cheap tests rule out most sets before the full one.
        if (set <= rings::quarter_turn(set) && set <= rings::inside_out(set) && set == rings::canonical(set))
            sets.push_back(set);
    }
    return sets;
}

}  // namespace

std::span<const PointSet> canonical_sets(int size) {
    static std::array<std::once_flag, morris::pieces_each + 1> listed;
    static std::array<std::vector<PointSet>, morris::pieces_each + 1> lists;
    std::call_once(listed[size], [size] { lists[size] = list_canonical_sets(size); });
    return lists[size];
}

int number_of(PointSet canonical) {
    const std::span<const PointSet> sets = canonical_sets(std::popcount(canonical));
    return static_cast<int>(std::ranges::lower_bound(sets, canonical) - sets.begin());
}

}  // namespace millstack::engine

#include "millstack/rules/morris/indexing.hpp"

#include <mutex>
#include <vector>

namespace millstack::morris {
namespace {

std::vector<rings::Set> list_canonical_sets(int size) {
    if (size == 0) return {0};
    std::vector<rings::Set> sets;
    for (rings::Set set = (1U << size) - 1; set <= rings::board; set = next_of_same_size(set)) {
        // Two cheap tests rule out most sets before the full one.
        if (set <= rings::quarter_turn(set) && set <= rings::inside_out(set) && set == rings::canonical(set))
            sets.push_back(set);
    }
    return sets;
}

}  // namespace

std::span<const rings::Set> canonical_sets(int size) {
    static std::array<std::once_flag, nine_men + 1> listed;
    static std::array<std::vector<rings::Set>, nine_men + 1> lists;
    std::call_once(listed[size], [size] { lists[size] = list_canonical_sets(size); });
    return lists[size];
}

int number_of(rings::Set canonical) {
    const std::span<const rings::Set> sets = canonical_sets(std::popcount(canonical));
    return static_cast<int>(std::ranges::lower_bound(sets, canonical) - sets.begin());
}

std::optional<RelativePosition> RelativePosition::of(const Position& position) {
    const Side side = position.to_move();
    const auto stage = Stage::of(position.hand(side), position.hand(opponent(side)));
    if (!stage) return std::nullopt;
    return RelativePosition{static_cast<rings::Set>(rings::from_points(position.pieces(side))),
                            static_cast<rings::Set>(rings::from_points(position.pieces(opponent(side)))),
                            *stage};
}

Position RelativePosition::position(const Rules& rules) const {
    return Position(rules, {rings::to_points(mover), rings::to_points(other)},
                    {stage.mover_hand(), stage.other_hand()});
}

}  // namespace millstack::morris

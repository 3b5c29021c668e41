#include "exact_values.hpp"

#include "solver/kaos/retrograde.hpp"

namespace millstack::benchmark {

using namespace engine;
using namespace solver;

ExactValues::ExactValues(int pieces, const std::vector<kaos::Position>& positions) {
    struct Watch {
        Colouring colouring;
        Value* value;
    };
    // The solver finds only X's wins, so a position is watched as it is and as its mirror image.
    PerSide<std::vector<std::vector<Watch>>> watches;
    for (const Side mover : both_sides) watches[mover].resize(HeightMap::count);
    const auto watch = [&](const kaos::Position& position) {
        const auto [entry, is_new] = values_.try_emplace(position.key(), draw_value);
        if (!is_new) return;
        if (position.outcome() || position.hand(position.to_move()) == 1) {
            entry->second = position.outcome() ? loss_in(0) : win_in(1);
            return;
        }
        for (const kaos::Position& image : {position, mirrored(position)}) {
            watches[image.to_move()][HeightMap(image).number()].push_back(
                {colouring_of(image, Side::X), &entry->second});
        }
    };
    for (const kaos::Position& position : positions) {
        watch(position);
        for (const Move& move : position.moves()) watch(position.after(move));
    }

    const auto note = [&](int plies, HeightMap heights, std::span<const BitWord> found) {
        const bool mover_wins = plies % 2 == 1;
        for (const auto& [colouring, value] : watches[mover_wins ? Side::X : Side::O][heights.number()]) {
            if ((found[colouring / 64] >> colouring % 64 & 1) != 0)
                *value = mover_wins ? win_in(plies) : loss_in(plies);
        }
    };
    solve_kaos(pieces, note, {}, {});
}

Value ExactValues::of(const kaos::Position& position) const {
    return values_.at(position.key());
}

std::vector<Value> ExactValues::of_moves(const kaos::Position& position) const {
    std::vector<Value> values;
    for (const Move& move : position.moves()) values.push_back(-delayed(of(position.after(move)), 1));
    return values;
}

}  // namespace millstack::benchmark

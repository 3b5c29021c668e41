// What a Morris position is worth: a sum of weights, one for each thing counted and for how many there are.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/morris/rings.hpp"
#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {

enum class Phase : std::uint8_t { Opening, LastPlacements, Sliding, Ending, MoverFlies, OtherFlies, BothFly };

inline constexpr std::array<std::string_view, 7> phase_names{
    "opening", "last-placements", "sliding", "ending", "mover-flies", "other-flies", "both-fly"};

/// Each is counted for both sides, in the order in which `weigh` finds them.
inline constexpr std::array<std::string_view, 10> feature_names{
    "mobility",   "territory",  "free-pieces",       "crossings",    "in-mills",
    "open-pairs", "open-mills", "unstoppable-mills", "double-mills", "mills-that-open"};

/// The weights come in rows, indexed by a count. A phase has a row of material for each number of pieces
/// that the mover may have, and then two rows for each feature.
inline constexpr int row_length = 16;
inline constexpr int material_rows = morris::pieces_each - morris::fewest_pieces + 1;
inline constexpr int phase_rows = material_rows + 2 * static_cast<int>(feature_names.size());
inline constexpr int weight_rows = phase_rows * static_cast<int>(phase_names.size());
using MorrisWeights = std::array<std::int16_t, std::size_t{weight_rows} * row_length>;

/// The tuned weights, read from the assets on first use.
const MorrisWeights& morris_weights(morris::Rules rules);

/// The form that they have there: a name and a row on each line.
std::string weights_text(const MorrisWeights& weights);
MorrisWeights parse_weights(std::string_view text);

struct MorrisView {
    rings::Bits pieces;  ///< The mover's, and in the upper half the other side's.
    int mover_total;
    int other_total;
    int mover_hand;
    int other_hand;
    bool mover_flies;
    bool other_flies;

    Phase phase() const {
        if (mover_hand > 0) return mover_hand > 3 ? Phase::Opening : Phase::LastPlacements;
        if (mover_flies) return other_flies ? Phase::BothFly : Phase::MoverFlies;
        if (other_flies) return Phase::OtherFlies;
        return std::min(mover_total, other_total) > 5 ? Phase::Sliding : Phase::Ending;
    }
};

/// Calls `use` with the index of each weight that applies.
template <class Use>
void weigh(const MorrisView& view, Use use) {
    using namespace rings;
    const int first_row = static_cast<int>(view.phase()) * phase_rows;
    use((first_row + view.mover_total - morris::fewest_pieces) * row_length + view.other_total);

    int row = (first_row + material_rows) * row_length;
    const auto feature = [&](Bits pair) {
        const Counts counts = count(pair);
        use(row + std::min(counts.lower, row_length - 1));
        use(row + row_length + std::min(counts.upper, row_length - 1));
        row += 2 * row_length;
    };
    const Bits pieces = view.pieces;
    const Bits empty = twice(board) & ~(pieces | swapped(pieces));
    const Bits reach = neighbours(pieces) & empty;
    const Bits free = pieces & neighbours(empty);
    const Pairs pairs(pieces);
    const Bits milled = pairs.all() & pieces;
    const Bits open = pairs.reached_by(pieces) & empty;
    feature(reach);
    feature(reach & ~swapped(reach));
    feature(free);
    feature(pieces & crossings);
    feature(milled);
    feature(pairs.all() & empty);
    feature(open);
    feature(open & ~swapped(reach));
    feature(pairs.reached_by(milled) & empty);
    feature(milled & free & ~neighbours(swapped(pieces)));
}

}  // namespace millstack::engine

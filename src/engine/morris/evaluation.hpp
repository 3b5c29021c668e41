// The static evaluations of Morris. The feature evaluation counts things such as mobility and mills, and adds
// up a tuned weight for each count. The network evaluation builds on it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/search/value.hpp"
#include "millstack/rules/morris/bitboard.hpp"
#include "millstack/rules/morris/indexing.hpp"

namespace millstack::engine {

/// The last two arise only where a side may slide instead of placing, so that one hand can outlast the other.
enum class Phase : std::uint8_t {
    Opening,
    LastPlacements,
    Sliding,
    Ending,
    MoverFlies,
    OtherFlies,
    BothFly,
    MoverHolds,
    OtherHolds
};

inline constexpr std::array<std::string_view, 9> phase_names{"opening",  "last-placements", "sliding",
                                                             "ending",   "mover-flies",     "other-flies",
                                                             "both-fly", "mover-holds",     "other-holds"};

/// Each feature is counted for both sides. The order is that of for_each_weight().
inline constexpr std::array<std::string_view, 14> feature_names{
    "mobility",  "territory",  "free-pieces",       "crossings",    "in-mills",
    "open-gaps", "open-mills", "unstoppable-mills", "double-mills", "mills-that-open",
    "hand",      "room",       "threats",           "forks"};

/// The weights come in rows, indexed by a count. A phase has a row of material for each number of pieces
/// that the mover may have, and then two rows for each feature.
// Every count is at most 19, the mobility of five pieces on an empty board.
inline constexpr int row_length = 20;
inline constexpr int material_rows = morris::most_pieces - morris::fewest_pieces + 1;
inline constexpr int phase_rows = material_rows + 2 * static_cast<int>(feature_names.size());
inline constexpr int weight_rows = phase_rows * static_cast<int>(phase_names.size());
using MorrisWeights = std::array<std::int16_t, std::size_t{weight_rows} * row_length>;

/// The tuned weights, read from the assets on first use. A rule set that has none counts material and
/// mobility.
const MorrisWeights& morris_weights(const morris::Rules& rules);

/// Convert to and from the text of those assets, which has a name and a row on each line. A row of
/// zeros is left out.
std::string weights_text(const MorrisWeights& weights);
MorrisWeights parse_weights(std::string_view text);

/// The pieces that one side has left.
struct PieceCount {
    int hand;
    int total;
};

/// A position as the mover sees it.
struct MorrisView {
    rings::Bits pieces;  ///< The mover's in the lower half, and the other side's in the upper.
    PieceCount mover;
    PieceCount other;
    const morris::Rules* rules;
    rings::Shape shape = rings::plain_shape;

    /// The rules must be solvable.
    static MorrisView of(const morris::RelativePosition& position, const morris::Rules& rules) {
        const auto count = [](rings::Set set, int hand) {
            return PieceCount{hand, std::popcount(set) + hand};
        };
        return {rings::Bits{position.other} << 32 | position.mover,
                count(position.mover, position.stage.mover_hand()),
                count(position.other, position.stage.other_hand()), &rules};
    }

    /// The two hands must be able to occur in a game.
    morris::RelativePosition relative() const {
        return {static_cast<rings::Set>(pieces),
                static_cast<rings::Set>(pieces >> 32),
                {mover.hand + other.hand}};
    }

    bool is_placing() const { return mover.hand + other.hand > 0; }

    bool flies(PieceCount count) const {
        return rules->flying && count.hand == 0 && count.total == morris::fewest_pieces;
    }
    bool only_slides(PieceCount count) const { return count.hand == 0 && !flies(count); }

    Phase phase() const {
        if (rules->slides_while_placing && (mover.hand == 0) != (other.hand == 0))
            return mover.hand > 0 ? Phase::MoverHolds : Phase::OtherHolds;
        if (mover.hand > 0) return mover.hand > 3 ? Phase::Opening : Phase::LastPlacements;
        if (flies(mover)) return flies(other) ? Phase::BothFly : Phase::MoverFlies;
        if (flies(other)) return Phase::OtherFlies;
        return std::min(mover.total, other.total) > 5 ? Phase::Sliding : Phase::Ending;
    }

    int first_row() const { return static_cast<int>(phase()) * phase_rows; }
    int material_weight() const {
        return (first_row() + mover.total - morris::fewest_pieces) * row_length + other.total;
    }
    int first_feature_weight() const { return (first_row() + material_rows) * row_length; }
};

/// Calls `use` for each feature of the pieces on the board, with the mover's count of it and the other
/// side's.
template <class Use>
void count_features(rings::Bits pieces, rings::Shape shape, Use use) {
    using namespace rings;
    const auto feature = [&](Bits pair) {
        use(std::popcount(static_cast<std::uint32_t>(pair)), std::popcount(pair >> 32));
    };
    const Bits beside = neighbours(pieces, shape);
    const Bits empty = twice(shape.points()) & ~(pieces | swapped(pieces));
    const Bits reach = beside & empty;
    const Bits free = pieces & neighbours(empty, shape);
    const MillGaps gaps(pieces, shape);
    const Bits milled = gaps.all() & pieces;
    const Bits open = gaps.reached_by(pieces) & empty;
    feature(reach);
    feature(reach & ~swapped(reach));
    feature(free);
    feature(pieces & middle_ring & shape.spokes());
    feature(milled);
    feature(gaps.all() & empty);
    feature(open);
    feature(open & ~swapped(reach));
    feature(gaps.reached_by(milled) & empty);
    feature(milled & free & ~swapped(beside));
}

/// The same for the empty points on which a placement would threaten a mill, and would threaten two.
template <class Use>
void count_threats(rings::Bits pieces, rings::Shape shape, Use use) {
    using namespace rings;
    const Bits empty = twice(shape.points()) & ~(pieces | swapped(pieces));
    const MillGaps begun =
        MillGaps(pieces | empty, shape).without(MillGaps(pieces, shape)).without(MillGaps(empty, shape));
    for (const Bits pair : {begun.all() & empty, begun.doubled() & empty})
        use(std::popcount(static_cast<std::uint32_t>(pair)), std::popcount(pair >> 32));
}

/// Calls `use` with the index of each count's weight, relative to MorrisView::first_feature_weight().
template <class Use>
void for_each_weight(const MorrisView& view, Use use) {
    int row = 0;
    const auto feature = [&](int mover, int other) {
        use(row + mover);
        use(row + row_length + other);
        row += 2 * row_length;
    };
    count_features(view.pieces, view.shape, feature);
    feature(view.mover.hand, view.other.hand);
    // The points that will be left when all pieces are placed matter to the side that must slide first. Its
    // count begins at 1, so that no room at all differs from the other side's 0.
    const int room = 1 + morris::point_count - view.mover.total - view.other.total;
    view.mover.hand <= view.other.hand ? feature(room, 0) : feature(0, room);
    // A solved game has a network that sees these, so it doesn't spend the time.
    if (view.is_placing() && !view.rules->solvable) count_threats(view.pieces, view.shape, feature);
}

/// The sum of those weights, and of the weight for the material.
Value feature_value(const MorrisView& view, const MorrisWeights& weights);

static_assert(std::ranges::count(morris::rule_sets, true, &morris::Rules::solvable) == 2,
              "the assets have networks and tablebases for classic and standard rules only");

/// The value that the networks give a position, or the built-in tablebase where that covers it. `by_features`
/// is its feature_value(). The rules must be solvable, and the game must not be over.
Value network_value(const MorrisView& view, Value by_features);

}  // namespace millstack::engine

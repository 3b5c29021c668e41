#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/morris/evaluation.hpp"
#include "millstack/engine/tablebase.hpp"
#include "millstack/rules/morris/indexing.hpp"

namespace millstack::engine {

/// The part of the Morris solution that is small enough to ship: every position of the first seven plies, and
/// the endings with at most four pieces a side. Each result takes two bits, and the asset is one zstd frame.
class BuiltinTablebase {
public:
    static constexpr int opening_plies = 7;
    static constexpr int ending_pieces = 4;

    static bool covers(const MorrisView& view) {
        return view.rules->solvable && covers(view.mover, view.other);
    }

    static bool covers(PieceCount mover, PieceCount other) {
        const int in_hand = mover.hand + other.hand;
        const int fewest = std::min(mover.total, other.total);
        if (in_hand == 0)
            return fewest >= morris::fewest_pieces && std::max(mover.total, other.total) <= ending_pieces;
        // In the first seven plies, neither side can have lost more than two pieces.
        return in_hand >= 2 * morris::nine_men - opening_plies && fewest >= morris::nine_men - 2 &&
               morris::Stage::of(mover.hand, other.hand);
    }

    /// Builds the asset. `solution` gives the result of each covered position.
    static std::string bytes_of(const std::function<Result(const morris::RelativePosition&)>& solution);

    explicit BuiltinTablebase(std::string_view bytes);

    /// The position must be covered.
    Result result_of(const MorrisView& view) const;

private:
    std::vector<std::uint8_t> packed_;
};

/// The tablebase in the assets, unpacked on first use.
const BuiltinTablebase& builtin_tablebase(const morris::Rules& rules);

}  // namespace millstack::engine

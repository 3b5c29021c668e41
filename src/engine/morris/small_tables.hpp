#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/morris/sides.hpp"
#include "millstack/engine/tablebase.hpp"

namespace millstack::engine {

/// The part of a solution that is small enough to come with the program: every position of the first plies,
/// and the endings with at most four pieces a side. Each takes two bits, and all are one zstd frame.
class SmallTables {
public:
    static constexpr int opening_plies = 7;
    static constexpr int ending_pieces = 4;

    static bool covers(const MorrisView& view) {
        const int in_hand = view.mover.hand + view.other.hand;
        const int fewest = std::min(view.mover.total, view.other.total);
        if (in_hand == 0)
            return fewest >= morris::fewest_pieces &&
                   std::max(view.mover.total, view.other.total) <= ending_pieces;
        // So early, no side can have lost more than two pieces.
        return in_hand >= 2 * morris::pieces_each - opening_plies && fewest >= morris::pieces_each - 2 &&
               Stage::of(view.mover.hand, view.other.hand);
    }

    /// What the constructor reads, from the result of each position that is covered.
    static std::string bytes_of(const std::function<Result(const Sides&)>& truth);

    explicit SmallTables(std::string_view bytes);

    /// The position must be covered.
    Result result_of(const MorrisView& view) const;

private:
    std::vector<std::uint8_t> packed_;
};

/// Those of the assets, unpacked on first use.
const SmallTables& small_tables(morris::Rules rules);

}  // namespace millstack::engine

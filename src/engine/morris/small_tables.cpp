#include "engine/morris/small_tables.hpp"

#include <zstd.h>

#include <stdexcept>

#include "millstack/support/assets.hpp"

namespace millstack::engine {
namespace {

/// The positions of one stage that have `mover` and `other` pieces on the board. They are ordered by the
/// mover's canonical set, and then by the rank of the other side's set.
struct Slice {
    Stage stage;
    int mover;
    int other;
    std::size_t first;

    std::size_t ranks() const { return binomial(morris::point_count - mover, other); }
    std::size_t end() const { return first + canonical_sets(mover).size() * ranks(); }
};

/// The endings come first, as a search asks for them most.
const std::vector<Slice>& slices() {
    static const std::vector<Slice> all = [] {
        std::vector<Slice> found;
        for (Stage stage; stage.in_hand <= 2 * morris::pieces_each; ++stage.in_hand) {
            for (int mover = 0; mover + stage.mover_hand() <= morris::pieces_each; ++mover) {
                for (int other = 0; other + stage.other_hand() <= morris::pieces_each; ++other) {
                    if (SmallTables::covers({.mover = {stage.mover_hand(), mover + stage.mover_hand()},
                                             .other = {stage.other_hand(), other + stage.other_hand()}}))
                        found.push_back({stage, mover, other, found.empty() ? 0 : found.back().end()});
                }
            }
        }
        return found;
    }();
    return all;
}

std::size_t packed_size() {
    return (slices().back().end() + 3) / 4;
}

/// The number of smaller values with the same count of set bits (the combinatorial number system).
std::size_t rank_of(std::uint32_t bits) {
    std::size_t rank = 0;
    int count = 0;
    rings::for_each(bits, [&](int bit) { rank += binomial(bit, ++count); });
    return rank;
}

}  // namespace

std::string SmallTables::bytes_of(const std::function<Result(const Sides&)>& truth) {
    std::vector<std::uint8_t> packed(packed_size());
    for (const Slice& slice : slices()) {
        std::size_t place = slice.first;
        for (const PointSet mover : canonical_sets(slice.mover)) {
            std::uint32_t bits = (1U << slice.other) - 1;
            for (std::size_t rank = 0; rank < slice.ranks(); ++rank, ++place) {
                if (rank > 0) bits = next_of_same_size(bits);
                const Result result = truth({mover, spread(bits, mover), slice.stage});
                packed[place / 4] |=
                    static_cast<std::uint8_t>((static_cast<int>(result) + 1) << place % 4 * 2);
            }
        }
    }
    std::string bytes(ZSTD_compressBound(packed.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), packed.data(), packed.size(), ZSTD_maxCLevel()));
    return bytes;
}

SmallTables::SmallTables(std::string_view bytes) : packed_(packed_size()) {
    if (ZSTD_decompress(packed_.data(), packed_.size(), bytes.data(), bytes.size()) != packed_.size())
        throw std::logic_error("the small tables of Morris have the wrong size");
}

Result SmallTables::result_of(const MorrisView& view) const {
    const Sides sides = Sides::of(view).value();
    const Slice& slice = *std::ranges::find_if(slices(), [&](const Slice& each) {
        return each.stage.in_hand == sides.stage.in_hand && each.mover == std::popcount(sides.mover) &&
               each.other == std::popcount(sides.other);
    });
    const Arrangement arrangement = arrangement_of(sides.mover, sides.other);
    const std::size_t place = slice.first + arrangement.number * slice.ranks() + rank_of(arrangement.index);
    return static_cast<Result>((packed_[place / 4] >> place % 4 * 2 & 3) - 1);
}

const SmallTables& small_tables(morris::Rules rules) {
    if (rules == morris::Rules::Classic) {
        static const SmallTables classic(asset("engine/morris-classic-tables.bin"));
        return classic;
    }
    static const SmallTables standard(asset("engine/morris-standard-tables.bin"));
    return standard;
}

}  // namespace millstack::engine

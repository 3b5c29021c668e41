#include "engine/morris/builtin_tablebase.hpp"

#include <zstd.h>

#include <stdexcept>

#include "millstack/support/assets.hpp"

namespace millstack::engine {
namespace {

/// The positions of one stage that have `mover` and `other` pieces on the board. They are ordered by the
/// mover's canonical set, and then by the rank of the other side's set.
struct Slice {
    morris::Stage stage;
    int mover;
    int other;
    std::size_t first;

    std::size_t ranks() const { return morris::binomial(morris::point_count - mover, other); }
    std::size_t end() const { return first + morris::canonical_sets(mover).size() * ranks(); }
};

/// The endings come first, as a search asks for them most.
const std::vector<Slice>& slices() {
    static const std::vector<Slice> all = [] {
        std::vector<Slice> found;
        for (morris::Stage stage; stage.in_hand <= 2 * morris::nine_men; ++stage.in_hand) {
            for (int mover = 0; mover + stage.mover_hand() <= morris::nine_men; ++mover) {
                for (int other = 0; other + stage.other_hand() <= morris::nine_men; ++other) {
                    if (BuiltinTablebase::covers({stage.mover_hand(), mover + stage.mover_hand()},
                                                 {stage.other_hand(), other + stage.other_hand()}))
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
    rings::for_each(bits, [&](int bit) { rank += morris::binomial(bit, ++count); });
    return rank;
}

}  // namespace

std::string BuiltinTablebase::bytes_of(
    const std::function<Result(const morris::RelativePosition&)>& solution) {
    std::vector<std::uint8_t> packed(packed_size());
    for (const Slice& slice : slices()) {
        std::size_t place = slice.first;
        for (const rings::Set mover : morris::canonical_sets(slice.mover)) {
            std::uint32_t bits = (1U << slice.other) - 1;
            for (std::size_t rank = 0; rank < slice.ranks(); ++rank, ++place) {
                if (rank > 0) bits = morris::next_of_same_size(bits);
                const Result result = solution({mover, morris::spread(bits, mover), slice.stage});
                packed[place / 4] |=
                    static_cast<std::uint8_t>((static_cast<int>(result) + 1) << place % 4 * 2);
            }
        }
    }
    std::string bytes(ZSTD_compressBound(packed.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), packed.data(), packed.size(), ZSTD_maxCLevel()));
    return bytes;
}

BuiltinTablebase::BuiltinTablebase(std::string_view bytes) : packed_(packed_size()) {
    if (ZSTD_decompress(packed_.data(), packed_.size(), bytes.data(), bytes.size()) != packed_.size())
        throw std::logic_error("the built-in tablebase of Morris has the wrong size");
}

Result BuiltinTablebase::result_of(const MorrisView& view) const {
    const morris::RelativePosition relative = view.relative();
    const Slice& slice = *std::ranges::find_if(slices(), [&](const Slice& each) {
        return each.stage.in_hand == relative.stage.in_hand && each.mover == std::popcount(relative.mover) &&
               each.other == std::popcount(relative.other);
    });
    const morris::Arrangement arrangement = morris::arrangement_of(relative.mover, relative.other);
    const std::size_t place = slice.first + arrangement.number * slice.ranks() + rank_of(arrangement.index);
    return static_cast<Result>((packed_[place / 4] >> place % 4 * 2 & 3) - 1);
}

const BuiltinTablebase& builtin_tablebase(const morris::Rules& rules) {
    if (&rules == &morris::classic) {
        static const BuiltinTablebase classic(asset("engine/morris-classic-tables.bin"));
        return classic;
    }
    static const BuiltinTablebase standard(asset("engine/morris-standard-tables.bin"));
    return standard;
}

}  // namespace millstack::engine

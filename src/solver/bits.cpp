#include "solver/bits.hpp"

#include <vector>

namespace millstack::solver {

std::vector<BitWord> indices_with(int index_bits, int fewest_set, int most_set) {
    std::array<BitWord, 32> by_high_count{};
    for (int high = 0; high < std::ssize(by_high_count); ++high) {
        for (Index low = 0; low < Index{1} << std::min(index_bits, low_bits); ++low) {
            const int set = high + std::popcount(low);
            by_high_count[high] |= BitWord{fewest_set <= set && set <= most_set} << low;
        }
    }
    std::vector<BitWord> bits(words_for(index_bits));
    for (std::size_t word = 0; word < bits.size(); ++word) bits[word] = by_high_count[std::popcount(word)];
    return bits;
}

/// Tracks the index bits while the permutation is planned. Each is labelled with its number before the move.
class BitPermutation::Labels {
public:
    /// The label of a padding bit, which is always clear.
    static constexpr int unused = 32;

    std::array<int, low_bits> low{};
    std::vector<int> high;

    explicit Labels(std::span<const int> origins) {
        for (int bit = 0; bit < low_bits; ++bit) low[bit] = bit < std::ssize(origins) ? origins[bit] : unused;
        if (origins.size() > low_bits) high.assign(origins.begin() + low_bits, origins.end());
    }

    /// The first low bit that is not yet back in its old place.
    int misplaced() const {
        int bit = 0;
        while (bit < low_bits && low[bit] == bit) ++bit;
        return bit;
    }

    /// The word order that rearranges the present high bits into the `wanted` ones.
    Order order_for(const std::vector<int>& wanted) const {
        Order order{.added = bit_of(BitPermutation::added)};
        for (const int label : wanted) order.from[order.bits++] = bit_of(label);
        return order;
    }

private:
    std::uint8_t bit_of(int label) const {
        const auto found = std::ranges::find(high, label);
        return found == high.end() ? dropped : static_cast<std::uint8_t>(found - high.begin());
    }
};

BitPermutation::BitPermutation(int bits_before, std::span<const int> origins) {
    Labels labels(origins);
    if (labels.misplaced() < low_bits) {
        // The bits that must become low go to the top, where an exchange works on long runs of words.
        std::vector<int> loaded = labels.high;
        std::erase_if(loaded, [](int label) { return label < low_bits || label == added; });
        for (int label = 0; label < low_bits; ++label) {
            if (std::ranges::count(labels.low, label) == 0) loaded.push_back(label);
        }
        if (loaded.empty()) loaded.push_back(Labels::unused);
        load_ = labels.order_for(loaded);
        labels.high = loaded;
    }
    while (labels.misplaced() < low_bits) {
        // If a high bit belongs among the low ones, swap it into its place. If none does, the misplaced low
        // bits form a cycle, which is broken by swapping one of them out to a high bit.
        const auto waiting = std::ranges::find_if(labels.high, [](int label) { return label < low_bits; });
        const auto high = waiting != labels.high.end() ? waiting : labels.high.end() - 1;
        const int low = *high < low_bits ? *high : labels.misplaced();
        exchanges_[exchange_count_++] = {static_cast<std::uint8_t>(low),
                                         static_cast<std::uint8_t>(high - labels.high.begin())};
        std::swap(labels.low[low], *high);
    }
    std::vector<int> before;
    for (int label = low_bits; label < bits_before; ++label) before.push_back(label);
    store_ = labels.order_for(before);
}

}  // namespace millstack::solver

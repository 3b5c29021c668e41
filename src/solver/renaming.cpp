#include "solver/renaming.hpp"

#include <vector>

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Tracks the index bits while the permutation is planned. Each is labelled with its number before the move.
class Renaming::Names {
public:
    /// The label of a padding bit, which is always clear.
    static constexpr int unused = 32;

    std::array<int, low_bits> low{};
    std::vector<int> high;

    explicit Names(std::span<const int> origins) {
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
        Order order{.added = bit_of(Renaming::added)};
        for (const int name : wanted) order.from[order.bits++] = bit_of(name);
        return order;
    }

private:
    std::uint8_t bit_of(int name) const {
        const auto found = std::ranges::find(high, name);
        return found == high.end() ? dropped : static_cast<std::uint8_t>(found - high.begin());
    }
};

Renaming::Renaming(int bits_before, std::span<const int> origins) {
    Names names(origins);
    if (names.misplaced() < low_bits) {
        // The bits that must become low go to the top, where an exchange works on long runs of words.
        std::vector<int> loaded = names.high;
        std::erase_if(loaded, [](int name) { return name < low_bits || name == added; });
        for (int name = 0; name < low_bits; ++name) {
            if (std::ranges::count(names.low, name) == 0) loaded.push_back(name);
        }
        if (loaded.empty()) loaded.push_back(Names::unused);
        load_ = names.order_for(loaded);
        names.high = loaded;
    }
    while (names.misplaced() < low_bits) {
        // If a high bit belongs among the low ones, swap it into its place. If none does, the misplaced low
        // bits form a cycle, which is broken by swapping one of them out to a high bit.
        const auto waiting = std::ranges::find_if(names.high, [](int name) { return name < low_bits; });
        const auto high = waiting != names.high.end() ? waiting : names.high.end() - 1;
        const int low = *high < low_bits ? *high : names.misplaced();
        exchanges_[exchange_count_++] = {static_cast<std::uint8_t>(low),
                                         static_cast<std::uint8_t>(high - names.high.begin())};
        std::swap(names.low[low], *high);
    }
    std::vector<int> before;
    for (int name = low_bits; name < bits_before; ++name) before.push_back(name);
    store_ = names.order_for(before);
}

}  // namespace millstack::solver

#include "solver/bits.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

std::vector<Word> indices_with(int index_bits, int fewest_set, int most_set) {
    std::array<Word, 32> by_high_count{};
    for (int high = 0; high < std::ssize(by_high_count); ++high) {
        for (Index low = 0; low < Index{1} << std::min(index_bits, low_bits); ++low) {
            const int set = high + std::popcount(low);
            by_high_count[high] |= Word{fewest_set <= set && set <= most_set} << low;
        }
    }
    std::vector<Word> table(words_for(index_bits));
    for (std::size_t word = 0; word < table.size(); ++word) table[word] = by_high_count[std::popcount(word)];
    return table;
}

}  // namespace millstack::solver

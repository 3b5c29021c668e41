#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace millstack::engine {

/// A table of small signed numbers, each stored in a byte with 128 added. The columns come in pairs.
template <int Width>
class ByteRows {
public:
    static constexpr int zero = 128;
    static constexpr int pairs = Width / 2;

    /// The sums of the two columns of each pair. The machine's byte order decides which is `low`.
    struct Sums {
        alignas(32) std::array<std::int16_t, pairs> low;
        alignas(32) std::array<std::int16_t, pairs> high;
    };

    /// The bytes are not copied.
    explicit ByteRows(const void* bytes) : bytes_(static_cast<const std::uint8_t*>(bytes)) {}

    /// Adds up the rows with these numbers. More than 255 could overflow a sum. It uses explicit vectors,
    /// because compilers don't reliably vectorise this loop. A lane adds both bytes of a pair as one number,
    /// and also the high byte alone, which is quicker than widening each byte.
    template <class Numbers>
    Sums sum(const Numbers& rows) const {
        using Lanes = std::uint16_t __attribute__((vector_size(32)));
        constexpr std::size_t together = 2;  // One cache line.
        static_assert(Width % (together * sizeof(Lanes)) == 0);
        const auto excess = static_cast<std::uint16_t>(zero * rows.size());
        Sums sums;
        for (std::size_t column = 0; column < Width; column += together * sizeof(Lanes)) {
            std::array<Lanes, together> both{};
            std::array<Lanes, together> high{};
            for (const std::size_t row : rows) {
#pragma GCC unroll 2
                for (std::size_t part = 0; part < together; ++part) {
                    Lanes words;
                    std::memcpy(&words, bytes_ + row * Width + column + part * sizeof words, sizeof words);
                    both[part] += words;
                    high[part] += words >> 8;
                }
            }
            for (std::size_t part = 0; part < together; ++part) {
                both[part] -= (high[part] << 8) + excess;
                high[part] -= excess;
            }
            std::memcpy(&sums.low[column / 2], both.data(), sizeof both);
            std::memcpy(&sums.high[column / 2], high.data(), sizeof high);
        }
        return sums;
    }

    /// Asks the processor to fetch a row that will soon be summed.
    void prefetch(std::size_t row) const {
        constexpr std::size_t cache_line = 64;
        for (std::size_t column = 0; column < Width; column += cache_line)
            __builtin_prefetch(bytes_ + row * Width + column, 0, 2);
    }

private:
    const std::uint8_t* bytes_;
};

}  // namespace millstack::engine

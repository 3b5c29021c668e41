#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "engine/network/byte_rows.hpp"

namespace millstack::engine {

/// The sizes of a network.
struct NetworkShape {
    int rows;    ///< Of the first layer.
    int inputs;  ///< How many of those rows a position selects.
    int width;   ///< Of a row.
    int heads;
    int outputs;
};

/// A neural network for board positions, of the kind that chess engines call NNUE.
///
/// Each pattern in a position selects a row of the first layer. The rows are summed, the sums are clipped to
/// the range from 0 to 1, and they are multiplied in pairs. The products feed one of several heads, which the
/// position also selects. A head has two hidden layers, and its outputs read both.
///
/// All arithmetic is in integers, so every machine gets the same result.
template <NetworkShape Shape>
class Network {
public:
    static constexpr NetworkShape shape = Shape;
    using Rows = ByteRows<Shape.width>;
    static constexpr int hidden = 32;

    /// The fixed-point numbers that stand for 1.0: in the first layer, and everywhere after it.
    static constexpr int row_unit = 256;
    static constexpr int unit = 1024;

    /// These limits keep every sum within 32 bits.
    static constexpr int largest_weight = 4;
    static constexpr int largest_activation = 7;

    /// Each input has a block of rows of its own, with a row for each of its values.
    struct Inputs {
        std::array<std::uint16_t, Shape.inputs> rows;
        std::uint16_t head = 0;
        std::uint16_t count = 0;
        std::uint16_t next_block = 0;

        explicit Inputs(int chosen_head = 0) : head(static_cast<std::uint16_t>(chosen_head)) {}

        /// Adds the next input, which can have `values` values.
        void add(int value, int values) {
            rows[count++] = static_cast<std::uint16_t>(next_block + value);
            next_block = static_cast<std::uint16_t>(next_block + values);
        }
    };

    /// In units of `unit`.
    using LogOdds = std::array<int, Shape.outputs>;

    /// The asset has a byte for each weight of the first layer. Then each layer of each head has its biases,
    /// and the weights of each of its inputs, as 16-bit big-endian numbers.
    static constexpr std::size_t row_bytes = std::size_t{Shape.rows} * Shape.width;
    static constexpr std::size_t head_weights =
        (Rows::pairs + 1) * hidden + (hidden + 1) * hidden + (2 * hidden + 1) * Shape.outputs;
    static constexpr std::size_t size = row_bytes + 2 * head_weights * Shape.heads;

    /// The bytes are not copied, so they must outlive the network.
    explicit Network(std::string_view bytes) : rows_(bytes.data()), heads_(Shape.heads) {
        if (bytes.size() != size) throw std::logic_error("a network has the wrong size");
        bytes.remove_prefix(row_bytes);
        for (Head& head : heads_) {
            head.first.read(bytes);
            head.second.read(bytes);
            head.last.read(bytes);
        }
    }

    /// Call this within vectorised().
    LogOdds run(const Inputs& inputs) const {
        const typename Rows::Sums sums = rows_.sum(inputs.rows);
        alignas(32) std::array<std::int16_t, Rows::pairs> products;
        for (int pair = 0; pair < Rows::pairs; ++pair) {
            const auto product =
                static_cast<std::uint16_t>(clipped(sums.low[pair]) * clipped(sums.high[pair]));
            products[pair] = static_cast<std::int16_t>(product / (row_unit * row_unit / unit));
        }
        const Head& head = heads_[inputs.head];
        alignas(32) std::array<std::int16_t, 2 * std::size_t{hidden}> active;
        activate(head.first.run(products.data()), active.data());
        activate(head.second.run(active.data()), active.data() + hidden);
        return head.last.run(active.data());
    }

    static std::int16_t clipped(std::int16_t sum) {
        return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), row_unit - 1);
    }

private:
    template <int InputCount, int UnitCount>
    struct Layer {
        alignas(32) std::array<std::array<std::int16_t, InputCount>, UnitCount> weights;
        std::array<std::int16_t, UnitCount> biases;

        void read(std::string_view& bytes) {
            const auto next = [&bytes] {
                const int number =
                    static_cast<std::uint8_t>(bytes[0]) << 8 | static_cast<std::uint8_t>(bytes[1]);
                bytes.remove_prefix(2);
                return static_cast<std::int16_t>(number);
            };
            std::ranges::generate(biases, next);
            for (int input = 0; input < InputCount; ++input) {
                for (auto& of_unit : weights) of_unit[input] = next();
            }
        }

        std::array<int, UnitCount> run(const std::int16_t* values) const {
            std::array<int, UnitCount> sums;
            for (int index = 0; index < UnitCount; ++index) {
                int sum = 0;
#pragma GCC unroll 1
                for (int input = 0; input < InputCount; ++input) sum += values[input] * weights[index][input];
                sums[index] = sum;
            }
            for (int index = 0; index < UnitCount; ++index) sums[index] = sums[index] / unit + biases[index];
            return sums;
        }
    };

    struct Head {
        Layer<Rows::pairs, hidden> first;
        Layer<hidden, hidden> second;
        Layer<2 * hidden, Shape.outputs> last;
    };

    static void activate(const std::array<int, hidden>& sums, std::int16_t* active) {
        for (int index = 0; index < hidden; ++index)
            active[index] =
                static_cast<std::int16_t>(std::min(std::max(sums[index], 0), largest_activation * unit));
    }

    Rows rows_;
    std::vector<Head> heads_;
};

}  // namespace millstack::engine

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/kaos/board.hpp"
#include "engine/search/value.hpp"

namespace millstack::engine {

/// The static evaluation of Kaos: a small neural network that was trained on the exact solution. Each row and
/// column of the board, and the pair of hands, selects a row of the first layer. All arithmetic is in
/// integers, so every machine gets the same value.
class KaosNetwork {
public:
    static constexpr int line_kinds =
        KaosBoard::stack_kinds * KaosBoard::stack_kinds * KaosBoard::stack_kinds;
    static constexpr int lines = 2 * kaos::side_length;
    static constexpr int rows = lines * line_kinds + kaos::most_pieces * kaos::most_pieces;
    static constexpr int width = 64;
    static constexpr int hidden = 16;

    /// Weights are fixed-point signed bytes, in which this value stands for 1.0.
    static constexpr int unit = 64;

    /// The bytes are the first layer's rows, and then each hidden unit's weights, bias and output weight.
    /// They are not copied, so they must outlive the network.
    explicit KaosNetwork(std::string_view bytes);

    using Inputs = std::array<int, lines + 1>;

    /// The rows of the first layer that a position selects. Each hand must be from 1 to 12.
    static Inputs inputs_of(const KaosBoard::Squares& view, int hand, int other_hand) {
        const auto kind = [&](int first, int step) {
            return (view[first] * KaosBoard::stack_kinds + view[first + step]) * KaosBoard::stack_kinds +
                   view[first + 2 * step];
        };
        Inputs inputs;
        for (int line = 0; line < kaos::side_length; ++line) {
            inputs[line] = line * line_kinds + kind(line * kaos::side_length, 1);
            inputs[line + kaos::side_length] =
                (line + kaos::side_length) * line_kinds + kind(line, kaos::side_length);
        }
        inputs.back() = lines * line_kinds + (hand - 1) * kaos::most_pieces + other_hand - 1;
        return inputs;
    }

    Value evaluate(const Inputs& inputs) const;

private:
    struct Unit {
        alignas(32) std::array<std::int16_t, width> weights;
    };

    Value compute(const Inputs& inputs) const;

    const std::int8_t* first_layer_;
    std::array<Unit, hidden> units_{};
    std::array<int, hidden> biases_{};
    std::array<int, hidden> output_weights_{};
};

/// The network of the assets.
const KaosNetwork& kaos_network();

}  // namespace millstack::engine

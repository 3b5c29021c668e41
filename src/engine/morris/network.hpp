#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/morris/evaluation.hpp"
#include "millstack/rules/morris/bitboard.hpp"

namespace millstack::engine {

/// A network's output for one position. Each member is from 0 to `certain`.
struct Prediction {
    static constexpr int certain = 1024;

    int win;    ///< The chance that the mover can force a win.
    int loss;   ///< The chance that the other side can.
    int speed;  ///< Higher if the game would end sooner.

    bool operator==(const Prediction&) const = default;
};

/// A neural network that predicts the exact result of a Morris position. Each pattern on the board, and each
/// count of evaluation.hpp, selects a row of the first layer. The sum of those rows feeds one of 16 heads,
/// selected by the number of pieces. All arithmetic is in integers, so every machine gets the same
/// prediction.
class MorrisNetwork {
public:
    /// A triple is three points in a row. Numbers 8r + k begin at point k of ring r, so the even ones are
    /// sides and the odd ones go round a corner. Numbers 24 to 27 are the spokes. A pattern is the pieces on
    /// two triples.
    using Pair = std::array<std::uint8_t, 2>;
    static constexpr auto pairs = std::to_array<Pair>({{0, 8},
                                                       {2, 10},
                                                       {4, 12},
                                                       {6, 14},
                                                       {16, 8},
                                                       {18, 10},
                                                       {20, 12},
                                                       {22, 14},
                                                       {24, 25},
                                                       {25, 26},
                                                       {26, 27},
                                                       {27, 24}});
    static constexpr int triple_kinds = 27;
    static constexpr int pattern_rows = static_cast<int>(pairs.size()) * triple_kinds * triple_kinds;

    /// The two sides' counts of a feature together select one row. Counts above 9 are treated as 9.
    static constexpr int count_kinds = 10;
    static constexpr int counts =
        static_cast<int>(feature_names.size()) + 2;  // The two more are the piece totals and the hands.

    static constexpr int rows = pattern_rows + counts * count_kinds * count_kinds;
    static constexpr int width = 128;
    static constexpr int heads = 16;
    static constexpr int hidden = 32;
    static constexpr int outputs = 3;  ///< The log-odds of the members of a Prediction.

    /// Weights are fixed-point signed bytes, in which these values stand for 1.0.
    static constexpr int row_unit = 128;
    static constexpr int hidden_unit = 64;
    static constexpr int output_unit = 32;

    /// An asset has the first layer's rows, and then the heads. A head has the weights and the bias of each
    /// hidden unit, and then those of each output.
    static constexpr std::size_t head_size = hidden * (width + 1) + outputs * (hidden + 1);
    static constexpr std::size_t size = std::size_t{rows} * width + heads * head_size;

    struct Inputs {
        std::array<int, pairs.size() + counts> rows;
        int head;
    };

    /// The inputs are the same for all 16 symmetric images of a position.
    static Inputs inputs_of(const MorrisView& view);

    /// The bytes are not copied, so they must outlive the network.
    explicit MorrisNetwork(std::string_view bytes);

    /// `use_avx2` changes only the speed.
    Prediction predict(const MorrisView& view, bool use_avx2) const;

private:
    struct Head {
        alignas(32) std::array<std::array<std::int16_t, width>, hidden> weights;
        std::array<int, hidden> biases;
        std::array<std::array<int, hidden + 1>, outputs> output_weights;
    };

    /// Maps the pieces on a ring to eight bytes, one for the triple that begins at each point. A byte holds
    /// the triple's pieces as a number in base 3.
    static constexpr auto ring_triples = [] {
        std::array<std::uint64_t, 256> table{};
        for (std::uint64_t ring = 0; ring < table.size(); ++ring) {
            for (int first = 0; first < 8; ++first) {
                const std::uint64_t three = (ring << 8 | ring) >> first;
                table[ring] |= ((three & 1) + (three >> 1 & 1) * 3 + (three >> 2 & 1) * 9) << 8 * first;
            }
        }
        return table;
    }();

    const std::int8_t* rows_;
    std::vector<Head> heads_;
};

inline MorrisNetwork::Inputs MorrisNetwork::inputs_of(const MorrisView& view) {
    const rings::Bits pieces = rings::canonical(view.pieces);
    // A byte for each triple: a word for each ring, and one for the spokes.
    std::array<std::uint64_t, 4> triples{};
    for (int ring = 0; ring < 3; ++ring) {
        const rings::Bits mine = pieces >> 8 * ring & 0xff;
        const rings::Bits theirs = pieces >> (32 + 8 * ring) & 0xff;
        triples[ring] = ring_triples[mine] + 2 * ring_triples[theirs];
        const auto middles = [](rings::Bits set) {
            return (set >> 1 & 1) | (set << 5 & 0x100) | (set << 11 & 0x10000) | (set << 17 & 0x1000000);
        };
        triples[3] = 3 * triples[3] + middles(mine) + 2 * middles(theirs);
    }
    const auto kind = [&](int triple) {
        return static_cast<int>(triples[triple / 8] >> triple % 8 * 8 & 0xff);
    };

    Inputs inputs;
    int next = 0;
    for (const Pair& pair : pairs) {
        inputs.rows[next] = (next * triple_kinds + kind(pair[0])) * triple_kinds + kind(pair[1]);
        ++next;
    }
    int first_row = pattern_rows;
    const auto add_counts = [&](int mover, int other) {
        inputs.rows[next++] =
            first_row + std::min(mover, count_kinds - 1) * count_kinds + std::min(other, count_kinds - 1);
        first_row += count_kinds * count_kinds;
    };
    count_features(pieces, add_counts);
    add_counts(view.mover.total, view.other.total);
    add_counts(view.mover.hand, view.other.hand);

    const auto size_class = [](PieceCount count) { return std::clamp(count.total / 2 - 1, 0, 3); };
    const int in_hand = view.mover.hand + view.other.hand;
    inputs.head =
        in_hand > 0 ? std::min(in_hand, heads) - 1 : 4 * size_class(view.mover) + size_class(view.other);
    return inputs;
}

}  // namespace millstack::engine

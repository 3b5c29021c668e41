#include "engine/morris/network.hpp"

#include "millstack/engine/hardware.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::engine {
namespace {

constexpr int steps_per_log_odds = 16;
constexpr int surest_steps = 8 * steps_per_log_odds;

/// A table of the logistic function. It is built with basic arithmetic at compile time, so it is the same on
/// every machine.
constexpr auto chances = [] {
    constexpr double odds_per_step = 1.0644944589178593;  // e to the power of 1/16.
    std::array<std::int16_t, 2 * surest_steps + 1> table{};
    double odds = 1;
    for (int steps = 0; steps <= surest_steps; ++steps, odds *= odds_per_step) {
        table[surest_steps - steps] = static_cast<std::int16_t>(Prediction::certain / (1 + odds));
        table[surest_steps + steps] =
            static_cast<std::int16_t>(Prediction::certain - table[surest_steps - steps]);
    }
    return table;
}();

/// The pieces on each three points in a row, as a number in base 3. Triple 8r + k begins at point k of ring
/// r, so the even ones are sides and the odd ones go round a corner. Triples 24 to 27 are the spokes.
class Triples {
public:
    static constexpr int kinds = 27;
    static constexpr int first_spoke = 24;

    explicit Triples(rings::Bits pieces) {
        for (int ring = 0; ring < 3; ++ring) {
            const rings::Bits mine = pieces >> 8 * ring & 0xff;
            const rings::Bits theirs = pieces >> (32 + 8 * ring) & 0xff;
            bytes_[ring] = of_ring[mine] + 2 * of_ring[theirs];
            bytes_[3] = 3 * bytes_[3] + middles_of(mine) + 2 * middles_of(theirs);
        }
    }

    int kind(int triple) const { return static_cast<int>(bytes_[triple / 8] >> triple % 8 * 8 & 0xff); }

private:
    /// Maps one side's pieces on a ring to a byte for each of its triples.
    static constexpr auto of_ring = [] {
        std::array<std::uint64_t, 256> table{};
        for (std::uint64_t ring = 0; ring < table.size(); ++ring) {
            for (int first = 0; first < 8; ++first) {
                const std::uint64_t three = (ring << 8 | ring) >> first;
                table[ring] |= ((three & 1) + (three >> 1 & 1) * 3 + (three >> 2 & 1) * 9) << 8 * first;
            }
        }
        return table;
    }();

    /// A byte for the middle of each side of a ring.
    static std::uint64_t middles_of(rings::Bits ring) {
        return (ring >> 1 & 1) | (ring << 5 & 0x100) | (ring << 11 & 0x10000) | (ring << 17 & 0x1000000);
    }

    std::array<std::uint64_t, 4> bytes_{};  ///< A word for each ring, and one for the spokes.
};

/// Sides that lie next to each other, and spokes that do.
constexpr auto paired_triples = std::to_array<std::array<int, 2>>({{0, 8},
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

int head_for(const MorrisView& view) {
    constexpr int sliding_heads = 16;
    const int in_hand = view.mover.hand + view.other.hand;
    if (in_hand > 0) return std::min(sliding_heads + in_hand, MorrisNetwork::shape.heads) - 1;
    const auto size_class = [](PieceCount count) { return std::clamp(count.total / 2 - 1, 0, 3); };
    return 4 * size_class(view.mover) + size_class(view.other);
}

}  // namespace

MorrisNetwork::Inputs network_inputs(const MorrisView& view) {
    const rings::Bits pieces = rings::canonical(view.pieces);
    const Triples triples(pieces);
    MorrisNetwork::Inputs inputs(head_for(view));
#pragma GCC unroll 12
    for (const auto& [one, other] : paired_triples)
        inputs.add(triples.kind(one) * Triples::kinds + triples.kind(other), Triples::kinds * Triples::kinds);

    const auto add_counts = [&](int mover, int other) {
        constexpr int most = 9;
        inputs.add(std::min(mover, most) * (most + 1) + std::min(other, most), (most + 1) * (most + 1));
    };
    count_features(pieces, rings::plain_shape, add_counts);
    add_counts(view.mover.total, view.other.total);
    add_counts(view.mover.hand, view.other.hand);

    // A spoke, with the two corners of each side that it meets.
#pragma GCC unroll 12
    for (int side = 0; side < Triples::first_spoke; side += 2) {
        const int corners = triples.kind(side) % 3 * 3 + triples.kind(side) / 9;
        inputs.add(triples.kind(Triples::first_spoke + side % 8 / 2) * 9 + corners, Triples::kinds * 9);
    }
    return inputs;
}

Prediction predict(const MorrisNetwork& network, const MorrisView& view, bool use_avx2) {
    const auto [win, loss, speed] = vectorised(use_avx2, [&] { return network.run(network_inputs(view)); });
    const auto chance = [](int log_odds) {
        const int steps = log_odds / (MorrisNetwork::unit / steps_per_log_odds);
        return +chances[surest_steps + std::clamp(steps, -surest_steps, surest_steps)];
    };
    return {chance(win), chance(loss), chance(speed)};
}

Prediction prediction_for(const MorrisView& view) {
    static const MorrisNetwork classic(asset("engine/morris-classic-network.bin"));
    static const MorrisNetwork standard(asset("engine/morris-standard-network.bin"));
    return predict(view.rules == &morris::classic ? classic : standard, view, has_avx2());
}

}  // namespace millstack::engine

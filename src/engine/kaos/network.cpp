#include "engine/kaos/network.hpp"

#include <bit>

#include "millstack/engine/hardware.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::engine {

KaosNetwork::Inputs network_inputs(const KaosBoard::Squares& view, int hand, int other_hand) {
    constexpr int small_hand = 4;
    KaosNetwork::Inputs inputs((std::min(hand, small_hand) - 1) * small_hand +
                               std::min(other_hand, small_hand) - 1);
    inputs.add((hand - 1) * kaos::most_pieces + other_hand - 1, kaos::most_pieces * kaos::most_pieces);

    const auto add_pair = [&](int one, int other) {
        constexpr int kinds = KaosBoard::stack_kinds;
        inputs.add(view[one] * kinds + view[other], kinds * kinds);
    };
#pragma GCC unroll 9
    for (int square = 0; square < kaos::square_count; ++square) {
        if ((square + 1) % kaos::side_length != 0) add_pair(square, square + 1);
        if (square + kaos::side_length < kaos::square_count) add_pair(square, square + kaos::side_length);
    }

    const auto add_heights = [&](std::initializer_list<int> squares) {
        int heights = 0;
        int patterns = 1;
        for (const int square : squares) {
            heights +=
                (static_cast<int>(std::bit_width(static_cast<unsigned>(view[square] + 1))) - 1) * patterns;
            patterns *= kaos::full_height;
        }
        inputs.add(heights, patterns);
    };
    add_heights({0, 1, 3, 4});
    add_heights({1, 2, 4, 5});
    add_heights({3, 4, 6, 7});
    add_heights({4, 5, 7, 8});
    add_heights({1, 3, 4, 5, 7});
    return inputs;
}

Value network_value(const KaosNetwork& network, const KaosBoard::Squares& view, int hand, int other_hand) {
    const int log_odds =
        vectorised(has_avx2(), [&] { return network.run(network_inputs(view, hand, other_hand)); }).front();
    return std::clamp(log_odds * static_cast<int>(estimate_per_log_odds) / KaosNetwork::unit,
                      -largest_estimate / 2, largest_estimate / 2);
}

const KaosNetwork& kaos_network() {
    static const KaosNetwork network(asset("engine/kaos-network.bin"));
    return network;
}

}  // namespace millstack::engine

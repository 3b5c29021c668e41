#include "tools/kaos_samples.hpp"

#include <algorithm>
#include <bit>

namespace millstack::tools {

// As in KaosNode::evaluate(), the hands are those of a game with 12 pieces.
engine::KaosNetwork::Inputs KaosSample::inputs() const {
    engine::KaosBoard::Squares view;
    int hand = kaos::most_pieces;
    int other_hand = kaos::most_pieces;
    for (int square = 0; square < kaos::square_count; ++square) {
        view[square] = static_cast<int>(view_key >> 4 * (kaos::square_count - 1 - square) & 15);
        // A stack's code has a 1, and then a bit for each piece, which is set for the other side's.
        const auto code = static_cast<unsigned>(view[square] + 1);
        other_hand -= std::popcount(code) - 1;
        hand -= static_cast<int>(std::bit_width(code)) - std::popcount(code);
    }
    return engine::network_inputs(view, hand, other_hand);
}

std::vector<KaosSample> kaos_samples(const KaosDistances& solution, std::size_t count, Random& random) {
    std::vector<KaosSample> samples;
    samples.reserve(count);
    const auto add = [&](const kaos::Position& position) {
        const engine::Value value = solution.value(position);
        if (position.outcome() || is_held_out(position) || samples.size() == count) return value;
        samples.push_back({engine::KaosBoard(position).view_key() % (std::uint64_t{1} << 36),
                           static_cast<std::int16_t>(value)});
        std::swap(samples.back(), samples[random.next() % samples.size()]);
        return value;
    };
    const auto any_move = [&] { return Move{.to = spot_at(random.below(kaos::square_count))}; };

    while (samples.size() < count) {
        kaos::Position position(solution.pieces());
        for (int ply = 0; ply < 300 && !position.outcome(); ++ply) {
            // The nearly empty boards are few, and would otherwise be met again in every game.
            if (ply < 8 && random.below(4) != 0) {
                position = position.after(any_move());
                continue;
            }
            // Random moves now and then keep the game long and close.
            kaos::Position best = position;
            engine::Value least = engine::infinite;
            for (const Move& move : position.moves()) {
                const engine::Value value = add(position.after(move));
                if (value < least) best = position.after(move);
                least = std::min(least, value);
            }
            kaos::Position aside = position.after(any_move());
            for (int step = 0; step < 3 && !aside.outcome(); ++step) {
                aside = aside.after(any_move());
                add(aside);
            }
            position = random.below(engine::is_loss(least) ? 3 : 8) == 0 ? position.after(any_move()) : best;
        }
    }
    return samples;
}

}  // namespace millstack::tools

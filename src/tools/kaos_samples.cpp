#include "tools/kaos_samples.hpp"

namespace millstack::tools {

std::vector<KaosSample> kaos_samples(const Distances& truth, std::size_t count, Random& random) {
    std::vector<KaosSample> samples;
    samples.reserve(count);
    const auto add = [&](const kaos::Position& position) {
        const engine::Value value = truth.value(position);
        if (position.outcome() || is_held_out(position) || samples.size() == count) return value;
        const engine::KaosBoard board(position);
        KaosSample sample{.value = static_cast<std::int16_t>(value)};
        std::ranges::copy(engine::KaosNetwork::inputs_of(board.view(), board.hand(), board.other_hand()),
                          sample.inputs.begin());
        samples.push_back(sample);
        std::swap(samples.back(), samples[random.next() % samples.size()]);
        return value;
    };
    const auto any_move = [&] { return Move{.to = spot_at(random.below(kaos::square_count))}; };

    while (samples.size() < count) {
        kaos::Position position;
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
            for (int step = 0; step < 5 && !aside.outcome(); ++step) {
                aside = aside.after(any_move());
                add(aside);
            }
            position = random.below(engine::is_loss(least) ? 3 : 8) == 0 ? position.after(any_move()) : best;
        }
    }
    return samples;
}

}  // namespace millstack::tools

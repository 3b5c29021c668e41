#include "kaos_truth.hpp"

#include <algorithm>
#include <iostream>
#include <set>

#include "engine/kaos/book.hpp"
#include "match.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "tools/kaos_samples.hpp"

namespace millstack::benchmark {
namespace {

using namespace engine;

kaos::Position kaos_of(const Position& position) {
    return kaos::Position::parse(position.text(), position.variant());
}

/// Any position at all is as likely as any other.
kaos::Position any_position(int pieces, Random& random) {
    while (true) {
        kaos::Stacks stacks;
        PerSide<int> placed;
        for (Stack& stack : stacks) {
            const unsigned code = 1 + random.below(15);
            for (int level = static_cast<int>(std::bit_width(code)) - 2; level >= 0; --level) {
                stack.push(both_sides[code >> level & 1]);
                ++placed[stack.top()];
            }
        }
        if (placed[Side::X] < pieces && placed[Side::O] < pieces)
            return kaos::Position(pieces, stacks, random.pick(both_sides));
    }
}

/// Positions from games between two baseline players that look four plies ahead.
std::vector<kaos::Position> test_positions(const tools::Distances& truth, int count) {
    const Contestant player = contestant("depth:4");
    std::vector<kaos::Position> positions;
    std::set<std::uint64_t> seen;
    for (Random random(2024); std::ssize(positions) < count;) {
        History game(Position(kaos::Position(truth.pieces())), true);
        while (!game.outcome() && std::ssize(positions) < count) {
            const kaos::Position position = kaos_of(game.position());
            game.push(player(game, random).move);
            const auto throws_it = [&](const Move& move) { return !is_win(truth.value(position, move)); };
            if (tools::is_held_out(position) && !book_entry(position) && is_win(truth.value(position)) &&
                std::ranges::any_of(position.moves(), throws_it) && seen.insert(position.key()).second) {
                positions.push_back(position);
            }
        }
    }
    return positions;
}

}  // namespace

void check_minimax(const tools::Distances& truth, int samples) {
    Random random(1);
    for (int sample = 0; sample < samples; ++sample) {
        const kaos::Position position = any_position(truth.pieces(), random);
        if (truth.value(position) != truth.value(position, truth.best_moves(position).front())) {
            throw Error(concat("the value of ", position.text(), " does not follow from its moves"));
        }
    }
    std::cout << samples << " positions agree with their moves\n";
}

void measure_accuracy(const tools::Distances& truth, const Contestant& player, int samples) {
    int kept = 0;
    int fastest = 0;
    int plies = 0;
    Random random(1);
    for (const kaos::Position& position : test_positions(truth, samples)) {
        const Value value = truth.value(position, player(History(Position(position), true), random).move);
        kept += is_win(value);
        fastest += value == truth.value(position);
        plies += plies_of(truth.value(position));
    }
    std::cout << "of " << samples << " wins of " << plies / samples << " plies on average, kept "
              << 100.0 * kept / samples << "%, fastest " << 100.0 * fastest / samples << "%\n";
}

void play_perfect_opponent(const tools::Distances& truth, const Contestant& player, int games) {
    const Contestant perfect = [&](const History& history, Random& random) {
        return Choice{random.pick(truth.best_moves(kaos_of(history.position())))};
    };
    Tally tally;
    for (int game = 0; game < games; ++game) {
        // Perfect play has few choices, so the first two moves are random, and decide who is winning.
        Random random(scramble(game));
        History opening(Position(kaos::Position(truth.pieces())), true);
        for (const int square : {game % 9, game / 9 % 9}) opening.push({.to = spot_at(square)});
        tally.play(opening, is_win(truth.value(kaos_of(opening.position()))) ? Side::X : Side::O, player,
                   perfect, random);
    }
    std::cout << tally << '\n';
}

}  // namespace millstack::benchmark

#include "cascades.hpp"

#include <algorithm>

namespace millstack::benchmark {

void Cascades::add(const History& game) {
    std::vector<int> counts;
    for (int ply = 0; ply < game.length(); ++ply) {
        const Events events = game.positions()[ply].events(game.moves()[ply]);
        counts.push_back(static_cast<int>(events_of<event::Toppled>(events).size()));
        topples += counts.back();
    }
    ++games;
    if (std::ranges::all_of(counts, [](int count) { return count == 0; })) ++without_topple;
    const auto chain = std::ranges::find_if(counts, [](int count) { return count >= 2; });
    if (chain == counts.end()) return;
    ++with_chain;
    plies_to_chain += static_cast<int>(chain - counts.begin()) + 1;
}

std::ostream& operator<<(std::ostream& out, const Cascades& cascades) {
    out << cascades.games << " games: " << cascades.without_topple << " without a topple, "
        << cascades.with_chain << " with a chain; " << 1.0 * cascades.topples / cascades.games
        << " topples a game";
    if (cascades.with_chain == 0) return out;
    return out << "; first chain at ply " << 1.0 * cascades.plies_to_chain / cascades.with_chain;
}

Cascades count_cascades(const PerSide<Contestant>& players, int games) {
    Cascades cascades;
    for (int number = 0; number < games; ++number) {
        Random random(scramble(number));
        History game(Position::start(kaos::Position::game()), true);
        while (!game.outcome()) game.push(players[game.position().to_move()](game, random));
        cascades.add(game);
    }
    return cascades;
}

}  // namespace millstack::benchmark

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

std::string Cascades::text() const {
    std::string counts = fmt::format("{} games: {} without a topple, {} with a chain; {:g} topples a game",
                                     games, without_topple, with_chain, 1.0 * topples / games);
    if (with_chain == 0) return counts;
    return fmt::format("{}; first chain at ply {:g}", counts, 1.0 * plies_to_chain / with_chain);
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

#include "millstack/engine/bench.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {
namespace {

BenchPosition after(std::string_view name, const Game& game, std::string_view variant,
                    std::string_view moves) {
    History history(Position::start(game, variant), true);
    for (const std::string_view word : words_of(moves))
        history.push(find_move(history.position(), word).value());
    return {fmt::format("{} {}, {}", game.id, variant, name), history};
}

}  // namespace

std::vector<BenchPosition> bench_positions() {
    constexpr std::string_view placed = "d6 f4 d2 b4 g4 d7 a4 d1 d5 d3 e4 f6 f2 b2 b6 g7 a7 c3";
    const Game& morris = morris::Position::game();
    return {after("start", morris, "standard", ""), after("all placed", morris, "standard", placed),
            after("start", morris, "classic", ""), after("all placed", morris, "classic", placed),
            after("middle game", kaos::Position::game(), "12", "5 5 1 9 3 7 4 6 6 4 9 9 2 8")};
}

std::uint64_t BenchRow::nodes_per_second() const {
    return nodes * 1000 / std::max<std::uint64_t>(elapsed.count(), 1);
}

std::vector<BenchRow> bench(std::uint64_t nodes) {
    std::vector<BenchRow> rows;
    for (const BenchPosition& position : bench_positions()) {
        const Analysis analysis = analyze(position.history, {.nodes = nodes});
        rows.push_back({position.name, move_text(position.history.game(), analysis.moves.front().move),
                        analysis.depth, analysis.nodes, analysis.elapsed});
    }
    return rows;
}

}  // namespace millstack::engine

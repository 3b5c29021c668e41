#include "morris_choices.hpp"

#include <fstream>
#include <iostream>
#include <set>

#include "engine/morris/small_tables.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/solver/store.hpp"
#include "tools/morris_samples.hpp"
#include "tools/tool.hpp"

namespace millstack::benchmark {

using namespace engine;

std::shared_ptr<const Tablebase> solution_of(const Position& start) {
    controller::StoredSolution(start).require(start);
    return solver::open_morris_store(controller::solution_folder(), as_morris(start)->rules(), 200'000'000);
}

History casual_game(const Position& start, Random& random) {
    const PerSide<Level> levels{Level{3 + random.below(2)}, Level{3 + random.below(2)}};
    History game(start, true);
    while (game.length() < 2) game.push(random.pick(game.position().moves()));
    while (!game.outcome()) game.push(choose_move(game, levels[game.position().to_move()], random.next()));
    return game;
}

void find_choices(const Position& start, int count, const std::filesystem::path& file) {
    const auto truth = solution_of(start);
    std::array<int, 2> wanted{count, count};  // Draws and wins.
    std::set<rings::Bits> seen;
    std::string text;
    for (Random random(4); wanted != std::array{0, 0};) {
        const History game = casual_game(start, random);
        for (const Position& position : game.positions()) {
            const MorrisView view = node_of(*as_morris(position)).view();
            if (!tools::is_held_out(view) || SmallTables::covers(view)) continue;
            const Result result = truth->probe(position).value();
            const bool wins = result == Result::Win;
            if (result == Result::Loss || wanted[wins] == 0) continue;
            std::vector<Move> keeping = position.moves();
            const std::size_t moves = keeping.size();
            std::erase_if(keeping,
                          [&](const Move& move) { return truth->probe(position.after(move)) != -result; });
            if (3 * keeping.size() > moves || !seen.insert(rings::canonical(view.pieces)).second) continue;
            --wanted[wins];
            text += fmt::format("{} | {} | {}\n", wins ? 'W' : 'D', position.text(),
                                moves_text(start.game(), keeping));
        }
    }
    tools::write_file(file, text);
}

std::vector<MorrisChoice> load_choices(const Position& start, const std::filesystem::path& file) {
    std::ifstream lines(file);
    std::vector<MorrisChoice> choices;
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string_view> fields = split(line, '|');
        MorrisChoice choice{Position::parse(start.game(), fields.at(1), start.variant()),
                            line.front() == 'W'};
        for (const std::string_view word : words_of(fields.at(2)))
            choice.keeping.push_back(find_move(choice.position, word).value());
        choices.push_back(choice);
    }
    if (choices.empty()) throw Error(fmt::format("there are no positions in {}", file.string()));
    return choices;
}

void measure_keeping(const std::vector<MorrisChoice>& choices, const Contestant& player) {
    std::array<int, 2> asked{};
    std::array<int, 2> kept{};
    Random random(1);
    for (const MorrisChoice& choice : choices) {
        const bool keeps =
            std::ranges::count(choice.keeping, player(History(choice.position, true), random)) > 0;
        ++asked[choice.wins];
        kept[choice.wins] += keeps ? 1 : 0;
        if (!keeps)
            std::cerr << "missed the " << (choice.wins ? "win" : "draw") << " in " << choice.position.text()
                      << '\n';
    }
    std::cout << "kept " << kept[1] << " of " << asked[1] << " wins, and " << kept[0] << " of " << asked[0]
              << " draws\n";
}

}  // namespace millstack::benchmark

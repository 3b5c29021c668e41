// Runs each program that makes assets, on a tiny size, and reads back what it wrote.
#include <doctest/doctest.h>
#include <sys/wait.h>

#include <cstdlib>

#include "engine/kaos/node.hpp"
#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/network.hpp"
#include "engine/morris/node.hpp"
#include "games.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/records/files.hpp"
#include "millstack/solver/store.hpp"
#include "records/scratch.hpp"
#include "tools/kaos_distances.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

/// Runs tools in a scratch folder.
class ToolRunner {
public:
    /// Runs a command line that begins with a tool's name, and returns its exit status.
    int run(std::string_view command) const {
        const std::string line = fmt::format("cd '{}' && {} '{}'/{} >output 2>&1", folder.folder().string(),
                                             EMULATOR, TOOLS_FOLDER, command);
        const int status = std::system(line.c_str());
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    std::string read(std::string_view name) const { return records::read_file(folder / name); }
    bool printed(std::string_view text) const { return read("output").find(text) != std::string::npos; }

    Scratch folder;
};

std::vector<Puzzle> puzzles_in(const Game& game, std::string_view text) {
    REQUIRE(text.starts_with("# grade"));
    std::vector<Puzzle> found;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty() || line.starts_with('#')) continue;
        const std::vector<std::string_view> fields = split(line, '|');
        const Position position = Position::parse(game, fields.at(4), trim(fields[3]));
        found.push_back({"", position, parse_number<int>(trim(fields[1])).value(),
                         find_move(position, trim(fields[2])).value()});
    }
    return found;
}

/// The unfinished positions of 200 random games.
std::vector<Position> positions_after(const Position& start) {
    std::vector<Position> positions;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const History game = random_game(start, seed, 12);
        positions.insert(positions.end(), game.positions().begin(), game.positions().end() - 1);
    }
    return positions;
}

/// The share of the pairs of a won and a lost position in which the won one has the higher estimate. It is
/// 0.5 for guesses.
double ranking_accuracy(const std::vector<int>& wins, const std::vector<int>& losses) {
    REQUIRE(wins.size() > 10);
    REQUIRE(losses.size() > 10);
    std::size_t right = 0;
    for (const int high : wins)
        right += std::ranges::count_if(losses, [high](int low) { return low < high; });
    return static_cast<double>(right) / static_cast<double>(wins.size() * losses.size());
}

}  // namespace

TEST_CASE("distil_kaos writes a sorted book, and a network that tells wins from losses") {
    const ToolRunner tool;
    REQUIRE(tool.run("distil_kaos table 60 assets --trial") == 0);

    constexpr std::size_t record_bytes = 7;
    const std::string book = tool.read("assets/kaos-book.bin");
    REQUIRE(book.size() % record_bytes == 0);
    std::vector<std::string> entries;
    for (std::size_t first = 0; first < book.size(); first += record_bytes)
        entries.push_back(book.substr(first, record_bytes));
    REQUIRE(entries.size() > 1000);
    CHECK(std::ranges::is_sorted(entries));
    // The empty board has key 0, and with four pieces it is won in 7 plies.
    CHECK(entries.front().starts_with(std::string(6, '\0')));
    CHECK(entries.front().back() / 16 == 7);

    const std::string bytes = tool.read("assets/kaos-network.bin");
    const KaosNetwork network(bytes);
    const tools::KaosDistances solution(4, tool.folder / "table");
    std::vector<int> wins;
    std::vector<int> losses;
    for (const Position& position : positions_after(Position::start(kaos_game(), "4"))) {
        const kaos::Position& own = *position.get_if<kaos::Position>();
        (is_win(solution.value(own)) ? wins : losses)
            .push_back(KaosNode(own, network).evaluate(Evaluator::Network));
    }
    CHECK(ranking_accuracy(wins, losses) > 0.9);
}

TEST_CASE("distil_morris writes exact tablebases, sound puzzles, and networks that tell wins from losses") {
    const ToolRunner tool;
    REQUIRE(tool.run("distil_morris work 300 assets --trial") == 0);

    for (const morris::Rules* row : {&morris::classic, &morris::standard}) {
        const morris::Rules& rules = *row;
        const Position start(morris::Position(rules, {}, {3, 3}));
        CAPTURE(start.variant());
        const auto asset = [&](std::string_view name) {
            return tool.read(fmt::format("assets/engine/morris-{}-{}.bin", start.variant(), name));
        };
        const auto solution = solver::open_morris_store(tool.folder / "work", rules);
        const BuiltinTablebase tablebase(asset("tables"));
        const std::string bytes = asset("network");
        const MorrisNetwork network(bytes);
        for (const bool placing : {true, false}) {
            CAPTURE(placing);
            std::vector<int> wins;
            std::vector<int> losses;
            for (const Position& position : positions_after(start)) {
                const MorrisView view = node_of(*position.get_if<morris::Position>()).view();
                if (view.is_placing() != placing) continue;
                const Result result = solution->probe(position).value();
                if (!placing) REQUIRE(tablebase.result_of(view) == result);
                const Prediction prediction = predict(network, view, false);
                if (result != Result::Draw)
                    (result == Result::Win ? wins : losses).push_back(prediction.win - prediction.loss);
            }
            CHECK(ranking_accuracy(wins, losses) > 0.7);
        }
    }

    const std::vector<Puzzle> holds = puzzles_in(morris_game(), tool.read("assets/puzzles/morris-holds.txt"));
    CHECK_FALSE(holds.empty());
    for (const Puzzle& puzzle : holds) {
        for (const Move& move : puzzle.position.moves())
            CHECK(winning_moves(puzzle.position.after(move), puzzle.moves).empty() ==
                  (move == puzzle.solution));
    }
}

TEST_CASE("a trial refuses a folder that already has assets") {
    const ToolRunner tool;
    tool.folder.put("kaos-book.bin", "the real book");
    for (const std::string_view command :
         {"distil_kaos table 1 . --trial", "distil_morris work 1 . --trial"}) {
        CHECK(tool.run(command) == 1);
        CHECK(tool.printed("a trial needs a new or empty folder"));
    }
    CHECK(tool.folder.listing() == "kaos-book.bin output");
    CHECK(tool.read("kaos-book.bin") == "the real book");
}

TEST_CASE("make_puzzles writes puzzles with one solution, and never replaces them with fewer") {
    const ToolRunner tool;
    REQUIRE(tool.run("make_puzzles kaos 12 puzzles.txt") == 0);
    const std::string text = tool.read("puzzles.txt");
    const std::vector<Puzzle> found = puzzles_in(kaos_game(), text);
    REQUIRE(found.size() >= 2);
    for (const Puzzle& puzzle : found) {
        CHECK(winning_moves(puzzle.position, puzzle.moves) == std::vector{puzzle.solution});
        CHECK(winning_moves(puzzle.position, puzzle.moves - 1).empty());
    }

    CHECK(tool.run("make_puzzles kaos 1 puzzles.txt") == 1);
    CHECK(tool.printed("play more games"));
    CHECK(tool.read("puzzles.txt") == text);
}

TEST_CASE("tune_morris writes new weights that still value material") {
    const ToolRunner tool;
    REQUIRE(tool.run("tune_morris classic 1 3 weights.txt") == 0);
    const MorrisWeights weights = parse_weights(tool.read("weights.txt"));
    CHECK(weights != morris_weights(morris::classic));
    const auto value = [&](std::string_view text) {
        return MorrisNode(morris::Position::parse(text, "classic"), 0, weights).evaluate(Evaluator::Features);
    };
    CHECK(value("X.O/.X./O.X/.O..O./X.O/.X./..X X 0 0") >
          value("X.O/.X./O.X/.O..O./X.O/.../O.X X 0 0") + 100);
}

TEST_CASE("a tool refuses wrong arguments, and writes nothing") {
    const ToolRunner tool;
    CHECK(tool.run("tune_morris classic") == 2);
    CHECK(tool.printed("usage: tune_morris"));
    CHECK(tool.run("make_puzzles kaos 0 puzzles.txt") == 1);
    CHECK(tool.printed("is not a positive number"));
    CHECK(tool.folder.listing() == "output");
}

// What durable saves cost a player and a script.
#include "benchmarks/terminal/measuring.hpp"
#include "millstack/rules/notation.hpp"
#include "records/long_game.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

History kaos_game_of(int length) {
    return long_game(Position::start(kaos::Position::game()), length);
}

void measure_moves(bool slow_disk, bool named_file) {
    const Scratch scratch;
    Launch launch{{"kaos", "--speed", "off"}};
    if (slow_disk) launch.environment = {"LD_PRELOAD=" SLOW_DISK};
    if (named_file) launch.arguments.insert(launch.arguments.end(), {"--save", scratch / "game.pgn"});
    Console console(launch);
    console.shows("q quit");
    const History game = kaos_game_of(200);
    Samples times;
    for (const Move& move : game.moves()) {
        settle(console);
        const auto start = Clock::now();
        console.send(move_text(game.game(), move));
        if (console.read(std::chrono::seconds(5)) == 0) throw std::runtime_error("a move got no answer");
        times.push_back(ms_since(start));
    }
    report(fmt::format("a move{}{}, ms", named_file ? ", --save" : "", slow_disk ? ", slow disk" : ""),
           times);
}

void measure_piped(int length) {
    const History game = kaos_game_of(length);
    const std::string moves = moves_text(game.game(), game.moves());
    Samples times;
    for (int round = 0; round < 11; ++round) {
        const auto start = Clock::now();
        if (run("kaos --save game.pgn", moves).status != 0)
            throw std::runtime_error("the game was not saved");
        times.push_back(ms_since(start));
    }
    report(fmt::format("{} piped moves, --save, ms", length), times);
}

}  // namespace

int main() try {
    for (const bool slow_disk : {false, true}) {
        for (const bool named_file : {false, true}) measure_moves(slow_disk, named_file);
    }
    for (const int length : {1000, 10'000}) measure_piped(length);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

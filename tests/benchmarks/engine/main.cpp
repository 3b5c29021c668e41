// Measures the engine's speed and strength.
#include <sys/resource.h>

#include <map>

#include "cascades.hpp"
#include "engine/search/options.hpp"
#include "kaos_audit.hpp"
#include "match.hpp"
#include "millstack/engine/bench.hpp"
#include "morris_audit.hpp"

namespace millstack::benchmark {
namespace {

using tools::Arguments;
using tools::positive_number;

constexpr std::string_view usage = R"(engine_benchmark speed MS
       engine_benchmark clock MS THREADS
       engine_benchmark match GAME VARIANT PLAYER PLAYER GAMES
       engine_benchmark cascades X-PLAYER O-PLAYER GAMES
       engine_benchmark audit OPPONENT GAMES WINS-FILE
       engine_benchmark accuracy WINS-FILE PLAYER
       engine_benchmark keeping RULES CHOICES-FILE PLAYER
With a kept solution of Morris:
       engine_benchmark minimax RULES POSITIONS
       engine_benchmark compare RULES VALUES-FILE
       engine_benchmark choices RULES COUNT CHOICES-FILE
       engine_benchmark traps RULES PLAYER GAMES
       engine_benchmark finishes RULES CHOICES-FILE DEFENDER GAMES
       engine_benchmark reviews RULES GAMES
       engine_benchmark answers RULES GAMES
A player is a level, perfect, beginner, random, search:MS, nodes:N, features:MS, baseline:MS, depth:N or
program:NODES:PATH.)";

void search_each_position(const engine::SearchOptions& options) {
    for (const engine::BenchPosition& position : engine::bench_positions()) {
        const auto started = options.clock();
        const engine::Analysis analysis = engine::think(position.history, options, {});
        const std::chrono::duration<double, std::milli> taken = options.clock() - started;
        print_line("{}: depth {} in {:g} ms, {:g} million nodes a second", position.name, analysis.depth,
                   taken.count(), static_cast<double>(analysis.nodes) / taken.count() / 1000);
    }
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    print_line("peak memory {} MB", used.ru_maxrss * 1024 / 1'000'000);
}

void measure_speed(Arguments words) {
    search_each_position(
        {.limits = {.time = std::chrono::milliseconds(positive_number(words[1]))}, .clock = processor_time});
}

void measure_clock(Arguments words) {
    search_each_position({{.time = std::chrono::milliseconds(positive_number(words[1])),
                           .threads = positive_number(words[2])}});
}

void play_match(Arguments words) {
    const Position start = Position::start(tools::game_named(words[1]), words[2]);
    print_line("{}",
               match(start, contestant(words[3]), contestant(words[4]), positive_number(words[5])).text());
}

void measure_cascades(Arguments words) {
    print_line(
        "{}", count_cascades({contestant(words[1]), contestant(words[2])}, positive_number(words[3])).text());
}

Position morris_start(Arguments words) {
    return Position::start(morris::Position::game(), words[1]);
}

std::vector<MorrisChoice> choices_of(Arguments words) {
    return load_choices(morris_start(words), words[2]);
}

/// For the commands that take the rules and a number.
template <void (*Measure)(const Position&, int)>
void with_count(Arguments words) {
    Measure(morris_start(words), positive_number(words[2]));
}

struct Command {
    std::size_t words;
    void (*body)(Arguments);
};

const std::map<std::string_view, Command> commands{
    {"speed", {2, measure_speed}},
    {"clock", {3, measure_clock}},
    {"match", {6, play_match}},
    {"cascades", {4, measure_cascades}},
    {"audit",
     {4, [](Arguments words) { audit_kaos(contestant(words[1]), positive_number(words[2]), words[3]); }}},
    {"accuracy", {3, [](Arguments words) { measure_accuracy(load_wins(words[1]), contestant(words[2])); }}},
    {"keeping", {4, [](Arguments words) { measure_keeping(choices_of(words), contestant(words[3])); }}},
    {"minimax", {3, with_count<check_by_minimax>}},
    {"compare", {3, [](Arguments words) { check_against(morris_start(words), words[2]); }}},
    {"choices",
     {4, [](Arguments words) { find_choices(morris_start(words), positive_number(words[2]), words[3]); }}},
    {"traps",
     {4,
      [](Arguments words) {
          count_traps(morris_start(words), contestant(words[2]), positive_number(words[3]));
      }}},
    {"finishes",
     {5,
      [](Arguments words) {
          count_finishes(choices_of(words), contestant(words[3]), positive_number(words[4]));
      }}},
    {"reviews", {3, with_count<measure_reviews>}},
    {"answers", {3, with_count<time_answers>}},
};

}  // namespace
}  // namespace millstack::benchmark

int main(int argc, char** argv) {
    using namespace millstack::benchmark;
    const auto command = commands.find(argc > 1 ? argv[1] : "");
    if (command == commands.end()) {
        fmt::print(stderr, "usage: {}\n", usage);
        return 2;
    }
    return millstack::tools::run(argc, argv, command->second.words, usage, command->second.body);
}

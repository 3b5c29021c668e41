// Prints the figures of docs/benchmarks.md. Files go to $TMPDIR, which should be on a real disk.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "benchmarks/records/heap.hpp"
#include "millstack/records/archive.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "records/long_game.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

struct Milliseconds {
    double median;
    double slow;  ///< The 99th percentile.
};

Milliseconds time_of(int runs, const std::function<void()>& action) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        action();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return {times[runs / 2], times[runs * 99 / 100]};
}

void report(const std::string& what, Milliseconds time) {
    std::printf("%-44s median %8.2f ms, 99%% within %8.2f ms\n", what.c_str(), time.median, time.slow);
}

Record game_of(const Game& game, int length) {
    return {.history = long_game(Position::start(game), length)};
}

void measure_length(const Game& game, int length) {
    const Record record = game_of(game, length);
    const std::string text = record_text(record);
    const auto read = [&] { read_record(text); };
    std::printf("%-6s %6d moves: file %4zu kB, read %6.2f ms, peak heap %5zu kB, write %5.2f ms\n",
                std::string(game.id).c_str(), length, text.size() / 1000, time_of(21, read).median,
                peak_heap_of(read) / 1000, time_of(21, [&] { record_text(record); }).median);
}

void measure_saving(const Record& record) {
    const Scratch scratch;
    Autosave autosave = Archive(scratch.folder()).begin_game();
    const std::string moves = counted(record.history.length(), "move");
    report("autosave, " + moves, time_of(1000, [&] { autosave.save(record); }));
}

/// The worst case for starting up: the only unfinished game is the oldest.
void measure_archive(Record record, int count) {
    const Scratch scratch;
    Archive archive(scratch.folder());
    archive.begin_game().save(record);
    record.declared = {Side::X, Ending::Resignation};
    for (int saved = 1; saved < count; ++saved) archive.begin_game().save(record);
    report("find the game to continue among " + std::to_string(count),
           time_of(21, [&] { archive.game_to_continue(); }));
}

}  // namespace

int main() try {
    for (const Game* game : all_games()) {
        for (const int length : {1000, 10'000, 100'000}) measure_length(*game, length);
    }
    const Game& game = *all_games().back();
    for (const int length : {60, 1000}) measure_saving(game_of(game, length));
    measure_archive(game_of(game, 60), 5000);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

// The study board and the list of past games, measured from outside at 80x24.
#include "benchmarks/terminal/measuring.hpp"
#include "millstack/records/archive.hpp"
#include "millstack/records/writer.hpp"
#include "records/long_game.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

double peak_megabytes(const Console& console) {
    return status_field(console, "VmHWM") / 1000;
}

/// From the keys until the text is on the screen.
double time_until(Console& console, std::string_view keys, std::string_view text) {
    const auto start = Clock::now();
    console.send(keys);
    if (!console.shows(text)) throw std::runtime_error(fmt::format("it never showed {}", text));
    return ms_since(start);
}

void measure_past_games(int count) {
    const Scratch state;
    const records::Archive archive(state / "millstack");
    records::Record record{long_game(Position::start(*all_games().back()), 60), {{}, {Level{3}}}};
    record.declared = {Side::X, Ending::Resignation};
    for (int saved = 0; saved < count; ++saved) archive.begin_game().save(record);

    Samples opening;
    Samples memory;
    for (int run = 0; run <= 11; ++run) {
        Console console({{}, {"XDG_STATE_HOME=" + state.folder().string()}});
        time_until(console, fmt::format("\x1bOF{}{}{}", key::up, key::up, key::up), "► Past games");
        const auto start = Clock::now();
        const double first_rows = time_until(console, key::enter, "Level 3");
        time_until(console, "", fmt::format("{} games ─", count));
        if (run == 0) {
            report(fmt::format("{} games, no index: first rows, ms", count), {first_rows});
            report(fmt::format("{} games, no index: all read, ms", count), {ms_since(start)});
        } else {
            opening.push_back(ms_since(start));
        }
        memory.push_back(peak_megabytes(console));
        console.send("q");
        console.exit_status();
    }
    report(fmt::format("{} games: whole list, ms", count), opening);
    report(fmt::format("{} games: peak memory, MB", count), memory);
}

/// Each key goes to another move. The answer is the first frame after it.
Samples step_times(Console& console, std::chrono::milliseconds between) {
    Samples times;
    for (int press = 0; press < 200; ++press) {
        console.pause(between);
        const std::string before = console.screen();
        const std::string status = before.substr(before.rfind('\n', before.size() - 100));
        const auto start = Clock::now();
        console.send(press / 20 % 2 == 0 ? key::right : key::left);
        console.until([&] { return !console.screen().ends_with(status); });
        times.push_back(ms_since(start));
    }
    return times;
}

/// Every tenth move of the main line has a variation of ten, and a comment.
records::Record study_of(int moves) {
    records::Record record{long_game(Position::start(*all_games().back()), moves / 2)};
    record.annotations = record.tree();
    records::MoveTree& tree = record.annotations;
    const auto main_line = tree.path_to(tree.last());
    Random random(1);
    for (int ply = 1; ply < record.history.length(); ply += 10) {
        auto node = main_line[ply - 1];
        tree.set_notes(node, {"A few words on this move."});
        Position position = record.history.positions()[ply];
        for (int added = 0; added < 10 && !position.outcome(); ++added) {
            const Move move = random.pick(position.moves());
            node = tree.add(node, move);
            position = position.after(move);
        }
    }
    return record;
}

void measure_study(int moves, bool with_engine) {
    const Scratch files;
    const records::Record record = study_of(moves);
    records::save_record(files / "study.pgn", record);
    std::filesystem::create_directory(files / "millstack");
    files.put("millstack/settings.txt", with_engine ? "engine = on\n" : "engine = off\n");
    const std::string name =
        fmt::format("{} moves{}", record.annotations.size(), with_engine ? ", engine" : "");

    const auto start = Clock::now();
    Console console(
        {{"study", files / "study.pgn", "--speed", "off"}, {"XDG_CONFIG_HOME=" + files.folder().string()}});
    console.shows("q quit");
    report(name + ": opening, ms", {ms_since(start)});
    report(name + ": a key, ms", step_times(console, with_engine ? 100ms : 2ms));
    if (!with_engine) {
        time_until(console, "\x1bOF", "ends here");
        report(name + ": a key at the end, ms", {time_until(console, key::left, "Next is")});
    }
    report(name + ": peak memory, MB", {peak_megabytes(console)});
}

/// No table has a full board of Morris, and the engine can prove nothing there, so it runs its longest.
void measure_engine_rest() {
    Console console(
        {{"study", "morris", "--moves", "d6 f4 d2 b4 g4 d7 a4 d1 d5 d3 e4 f6 f2 b2 b6 g7 a7 c3"}});
    report("engine: time until it stops, s", {time_until(console, "", "done, depth") / 1000});
    console.pause(200ms);
    const double switches = status_field(console, "voluntary_ctxt_switches");
    console.pause(3s);
    report("engine: wake-ups in 3 seconds after",
           {status_field(console, "voluntary_ctxt_switches") - switches});
    report("engine: peak memory, MB", {peak_megabytes(console)});
}

}  // namespace

int main() try {
    for (const int count : {5000, 50'000}) measure_past_games(count);
    for (const int moves : {2000, 20'000, 200'000}) measure_study(moves, false);
    measure_study(200, true);
    measure_engine_rest();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

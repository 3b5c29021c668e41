// How the full screen feels, measured from outside at 80x24: see docs/dev/benchmarks.md.
#include <iostream>
#include <map>

#include "benchmarks/terminal/measuring.hpp"
#include "millstack/support/random.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

struct Subject {
    std::string name;
    Launch launch;
    std::string last_words;  ///< Of its first frame.
};

/// The programs take turns, so that whatever else the machine does falls on all alike.
void measure_start(const std::vector<Subject>& subjects) {
    std::map<std::string, Samples> times;
    for (int run = 0; run < 200; ++run) {
        for (const Subject& subject : subjects) {
            const auto start = Clock::now();
            Console console(subject.launch);
            console.emulate(false);  // The time that our emulator takes to read a frame is not the program's.
            if (!console.until([&] { return contains(console.output(), subject.last_words); }))
                throw std::runtime_error(subject.name + " did not start");
            times[subject.name].push_back(ms_since(start));
        }
    }
    for (const auto& [name, samples] : times) report(name + ": first frame, ms", samples);
}

void measure_rest(const Subject& subject) {
    const auto& [name, launch, last_words] = subject;
    Console console(launch);
    console.shows(last_words);
    console.read(200ms);
    settle(console);
    const double switches = status_field(console, "voluntary_ctxt_switches");
    console.read(3s);
    report(name + ": wake-ups in 3 idle seconds",
           {status_field(console, "voluntary_ctxt_switches") - switches});
    report(name + ": peak memory, MB", {status_field(console, "VmHWM") / 1000});
}

/// Random games by the keys, with four moves of the cursor to each Enter.
void measure_play(const std::string& game) {
    Samples cursor_times;
    Samples cursor_bytes;
    Samples enter_times;
    Console console({{game, "--speed", "off"}});
    console.shows("q quit");
    Random random(1);
    for (int press = 1; press <= 3000; ++press) {
        const bool over = contains(console.screen(), "rematch");
        const bool enter = press % 5 == 0;
        const std::size_t before = console.output().size();
        const auto start = Clock::now();
        console.send(over    ? "n"
                     : enter ? key::enter
                             : random.pick(std::array{key::up, key::down, key::left, key::right}));
        const bool answered = console.read(over || enter ? 200ms : 40ms) > 0;
        const double time = ms_since(start);
        settle(console);
        if (over || !answered) continue;
        (enter ? enter_times : cursor_times).push_back(time);
        if (!enter) cursor_bytes.push_back(static_cast<double>(console.output().size() - before));
    }
    report(game + ": answer to an arrow, ms", cursor_times);
    report(game + ": answer to Enter, ms", enter_times);
    report(game + ": bytes for an arrow", cursor_bytes);
    report(game + ": peak memory in play, MB", {status_field(console, "VmHWM") / 1000});
}

/// The cursor wanders over a board on which most moves start a long chain, so that each changes the whole
/// preview.
void measure_busy_preview() {
    Console console({{"kaos", "--position", "XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX X"}});
    console.shows("q quit");
    Samples bytes;
    Random random(1);
    for (int press = 0; press < 200; ++press) {
        const std::size_t before = console.output().size();
        console.send(random.pick(std::array{key::up, key::down, key::left, key::right}));
        if (console.read(40ms) == 0) continue;
        settle(console);
        bytes.push_back(static_cast<double>(console.output().size() - before));
    }
    report("kaos: bytes for an arrow, long chains", bytes);
}

void measure_animation() {
    Console console({{"kaos", "--moves", "1 1 1 2 2 2 4 4 4 5 5 5"}});
    console.shows("q quit");
    const std::size_t before = console.output().size();
    const double switches = status_field(console, "voluntary_ctxt_switches");
    const auto start = Clock::now();
    console.send("1");
    int changes = 0;
    while (!contains(console.screen(), "O to move.")) {
        changes += console.read(1s) > 0 ? 1 : 0;
        while (console.read(2ms) > 0) continue;
    }
    const double seconds = ms_since(start) / 1000;
    report("cascade: frames a second",
           {(status_field(console, "voluntary_ctxt_switches") - switches) / seconds});
    report("cascade: frames that differ, a second", {changes / seconds});
    report("cascade: clearings of the screen",
           {console.output().find("\x1b[2J", before) == std::string::npos ? 0.0 : 1.0});
}

}  // namespace

int main() try {
    const std::vector<Subject> subjects{{"nudoku", {.program = "/usr/games/nudoku"}, "Delete number"},
                                        {"kaos", {{"kaos"}}, "quit"},
                                        {"morris", {{"morris"}}, "quit"}};
    measure_start(subjects);
    for (const Subject& subject : subjects) measure_rest(subject);
    for (const std::string game : {"kaos", "morris"}) measure_play(game);
    measure_busy_preview();
    measure_animation();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

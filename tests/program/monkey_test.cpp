// Seeded random keys, pastes, clicks and resizes. MONKEY_EVENTS and MONKEY_SEED make a longer or another run.
#include <doctest/doctest.h>

#include <ostream>

#include "millstack/support/random.hpp"
#include "program/console.hpp"
#include "program/hosting.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

int from_environment(const char* name, int usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? parse_number<int>(text).value() : usual;
}

/// Never a q, which would end the run, or a slash, which would let it save outside its home.
std::string random_keys(Random& random) {
    static const std::vector<std::string> special{
        key::up,   key::down, key::down, key::left, key::right, key::enter,      key::enter, " ",
        "\x1b[5~", "\x1b[6~", "\x1bOH",  "\x1bOF",  "\x7f",     "\x1b[<64;5;5M", "é",        "\x0c"};
    const int kind = random.below(100);
    if (kind < 4) return key::escape;
    // What the study board's menu offers, and deleting.
    if (kind < 6) return key::escape + random.pick(std::string_view("cenyg;"));
    if (kind < 7) return "\x1b[3~y";
    if (kind < 50) return random.pick(special);
    if (kind < 70) return {random.pick(std::string_view("123456789"))};
    if (kind < 85)
        return {random.pick(std::string_view("abcdefg")), random.pick(std::string_view("1234567"))};
    return {random.pick(std::string_view("uriminvswpoty?+-hjkl0x,\tz;[]<>"))};
}

std::string random_paste(Random& random) {
    static const std::vector<std::string> texts{"5",
                                                "5 5 5 5 1",
                                                "d2 d6 f4",
                                                "a7-d7",
                                                "a1 b2 a4 b4 a7",
                                                "xb2",
                                                "1. d2 d6 1-0",
                                                "XOO/./././././././. O",
                                                "********/@*@*****/*****OOO w p r 3 6 2 7 1 0",
                                                "",
                                                "quit,\rsave\x1b[2J and go",
                                                "[Game \"kaos\"] 5 *",
                                                "1. d2 {a note} (1. b4 b4) d6"};
    return key::paste(random.pick(texts));
}

void act(Console& console, Random& random, std::pair<int, int>& size) {
    const bool too_small = size.first < 40 || size.second < 20;
    const int kind = random.below(100);
    if (kind < (too_small ? 30 : 2)) {
        size = random.pick(std::vector<std::pair<int, int>>{{1, 1},
                                                            {1 + random.below(45), 1 + random.below(25)},
                                                            {40, 20},
                                                            {80, 24},
                                                            {80, 24},
                                                            {40 + random.below(160), 20 + random.below(45)}});
        console.resize(size.first, size.second);
    } else if (kind < 20) {
        const std::pair place{random.below(size.first + 2), random.below(size.second + 2)};
        const std::pair other{random.below(size.first + 2), random.below(size.second + 2)};
        console.send(kind < 16 ? key::click(place.first, place.second) : key::drag(place, other));
    } else if (kind < 23) {
        console.send(random_paste(random));
    } else {
        console.send(random_keys(random));
    }
    console.read(random.below(50) == 0 ? 20ms : 1ms);
}

void require_clean_exit(Console& console) {
    // Esc leaves a text dialog, the only place where q is text. Then q quits, or a second q after a warning.
    console.resize(80, 24);
    console.until([&] {
        // While it exits, the program waits for the input to stop, so send no more.
        if (!contains(console.output(), "\x1b[?2004l")) console.send(key::escape + "qq");
        console.read(50ms);
        return !console.running();
    });
    const std::string last_words = console.output().substr(
        console.output().size() - std::min<std::size_t>(console.output().size(), 6000));
    CAPTURE(last_words);
    REQUIRE(console.exit_status() == 0);
    REQUIRE(console.restored());
}

/// A screen for the random input to start on, and the way there.
struct Start {
    std::string screen_text;  ///< Shows that the way has led to the right screen.
    std::vector<std::string> arguments;
    std::vector<std::string> clicks;  ///< The labels to click, in order.
    std::string keys;                 ///< Sent once the screen has been reached.
};

void go_to(Console& console, const Start& start) {
    const auto require_shown = [&](const std::string& text) {
        const bool shown = console.shows(text);
        REQUIRE_MESSAGE(shown, fmt::format("no \"{}\" in\n{}", text, console.screen()));
    };
    require_shown("q quit");
    for (const std::string& label : start.clicks) {
        require_shown(label);
        const auto [column, row] = console.find(label);
        const std::string before = console.screen();
        console.send(key::click(column, row));
        // The next label could also stand somewhere on this screen.
        REQUIRE(console.until([&] { return console.screen() != before; }));
    }
    require_shown(start.screen_text);
    console.send(start.keys);
}

}  // namespace

TEST_CASE("no stream of keys, pastes, clicks and resizes breaks the program") {
    const Scratch state;
    // A copy, as the monkey may save over it.
    const std::string game_file =
        state.put("game.txt", contents(PROJECT_FOLDER "/docs/examples/morris-handout.txt"));
    const std::vector<Start> starts{
        {"Topple the stacks", {"--speed", "fast"}},
        {"X to move", {"kaos"}},
        {"Level 3", {"morris", "-o", "3", "--rules", "standard", "--speed", "off"}},
        {"Level 5", {"kaos", "-x", "2", "-o", "5"}},
        {"Review", {"review", game_file, "--game", "morris"}},
        {"Ann", {"kaos", "--clock", "0.02+0.2", "-o", "6", "--x-name", "棋盤 Ann"}},
        {"1:00", {"morris", "--clock", "1+1"}},
        {"Select a piece", {"morris", "--position", "XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0"}},
        {"> ", {"--ascii", "--speed", "off"}},
        {"• mistake",
         {"study", "kaos", "--pieces", "4", "--moves", "1 1 (2 2 (3)) 1 2 {why} 1", "--speed", "off"},
         {"esc menu", "Review"}},
        {"A mill!", {"study", "morris", "--moves", "a1 b2 a4 (g1 g4) b4 a7"}, {}, "z"},
        {"Set up", {"study", "morris"}, {"esc menu", "Edit position"}},
        {"Your move", {"morris", "-o", "bot:python3 " PROJECT_FOLDER "/docs/examples/bot.py"}},
        {"Start the game", {}, {"Play Nine"}, "jjjl"},
        {"Waiting for your friend", {"host", "kaos", "--listen", "127.0.0.1:0"}},
        {"What it costs", {}, {"Study", "Solve the game"}},
        {"lesson 1 of", {}, {"Learn", "1. Stacking"}},
        {"puzzle 1 of", {}, {"Puzzles", "► Kaos", " 1. "}},
        {"Opponent", {}, {"Past games"}},
        {"Try next", {}, {"Past games", "Progress"}}};
    Random random(from_environment("MONKEY_SEED", 1));

    int launches = 0;
    for (int left = from_environment("MONKEY_EVENTS", 6000); left > 0; ++launches) {
        const Start& start = starts[launches % starts.size()];
        Console console({start.arguments, {"XDG_STATE_HOME=" + state.folder().string()}});
        go_to(console, start);
        console.emulate(false);
        std::pair size{80, 24};
        // A click or the menu may quit, which is fine as long as it is a clean exit.
        for (int event = 0; event < 300 && left > 0 && console.running(); ++event, --left)
            act(console, random, size);

        CAPTURE(launches);
        require_clean_exit(console);
    }
}

TEST_CASE("nor does it break two programs that play each other") {
    constexpr int events_a_game = 300;
    Random random(from_environment("MONKEY_SEED", 1));
    for (int game = 0; game < from_environment("MONKEY_EVENTS", 6000) / 10 / events_a_game; ++game) {
        CAPTURE(game);
        const std::string code = "k7mq-2x9f-d4hw-8c3t";
        Console host({{"host", game % 2 == 0 ? "kaos" : "morris", "--listen", "127.0.0.1:0", "--code", code,
                       "--speed", "fast", "--clock", game % 3 == 2 ? "0.03+0.1" : "off"}});
        Console guest(
            {{"join", fmt::format("127.0.0.1:{}", port_of(host)), "--code", code, "--speed", "off"}});
        REQUIRE(guest.shows("? help"));
        const std::array consoles{&host, &guest};
        std::array<std::pair<int, int>, 2> sizes{{{80, 24}, {80, 24}}};
        for (Console* console : consoles) console->emulate(false);
        for (int event = 0; event < events_a_game; ++event) {
            if (consoles[event % 2]->running()) act(*consoles[event % 2], random, sizes[event % 2]);
        }
        for (Console* console : consoles) require_clean_exit(*console);
    }
}

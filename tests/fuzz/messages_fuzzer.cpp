// Two friends play whole games, while the input chooses their actions, the mishaps between them, and any
// lines that a faulty program might send.
//
// A line of input that begins with '<' or '>' is heard by the host or by the guest. In any other line, each
// byte is one step. When the input ends, the game is played out.
#include <iostream>

#include "fuzz/fuzzing.hpp"
#include "net/friends.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

/// Printed at the end, to show how far the inputs get.
struct Tally {
    long games = 0;
    long finished = 0;
    long plies = 0;

    ~Tally() {
        std::cerr << finished << " of " << games << " games reached a result, in " << plies << " plies\n";
    }
} tally;

void take_step(unsigned char byte, Friends& pair) {
    const bool hosts = byte % 2 == 0;
    Machine& machine = hosts ? pair.host : pair.guest;
    const int choice = byte / 2;
    if (choice < 2) {
        pair.cut();
        if (choice == 0) pair.restart(machine, machine.text());
    } else if (choice < 5) {
        pair.connect();
    } else if (choice < 7) {
        if (choice == 6) pair.settle();  // No line is on its way for that long: the link would drop.
        pair.wait(choice == 5 ? 1s : 30s);
        machine->submit(controller::action::Claim{});
    } else if (choice < 28) {
        Friends::pass_one(machine, hosts ? pair.guest : pair.host);
    } else {
        machine.act((choice - 28) * 4 + (choice > 60 ? choice % 3 : 0));
        if (choice > 80) pair.settle();
    }
}

void play_out(Friends& pair, std::uint64_t seed) {
    constexpr int most_steps = 400;
    Random random(seed);
    pair.cut();
    pair.connect();
    pair.host->pacing = pair.guest->pacing = {};
    pair.settle();
    for (int step = 0; step < most_steps && pair.host.link().is_up() && !pair.host->outcome(); ++step) {
        (pair.host->referee.person_to_move() ? pair.host : pair.guest).act(150 + random.below(250));
        pair.settle();
    }
}

void feed(std::string_view text) {
    const Game& game = *all_games()[text.size() % all_games().size()];
    Friends pair(timed({History(Position::start(game), true)}, "1+1"));
    bool honest = true;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with('<') || line.starts_with('>')) {
            (line[0] == '<' ? pair.host : pair.guest).hear(std::string(line.substr(1)));
            honest = false;
            continue;
        }
        for (const char byte : line) take_step(static_cast<unsigned char>(byte), pair);
    }
    play_out(pair, text.size());

    for (const Machine* machine : {&pair.host, &pair.guest}) {
        require(machine->end.fault == printable(machine->end.fault, 400),
                "a complaint is short and printable");
        require(records::record_text(records::read_record(machine->text()).record) == machine->text(),
                "the game reads back equal");
        require(!honest || machine->end.fault.empty(), "honest programs find no fault with each other");
    }
    require(!honest || !pair.host->outcome() || pair.host.text() == pair.guest.text(),
            "honest programs end with the same record");
    ++tally.games;
    tally.finished += pair.host->outcome() ? 1 : 0;
    tally.plies += pair.host.record().history.length();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    feed(as_text(data, size));
    return 0;
}

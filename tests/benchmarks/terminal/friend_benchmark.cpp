// Measures play between two real programs on the loopback address.
#include <algorithm>
#include <iostream>

#include "program/console.hpp"
#include "program/ordeal.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace std::chrono_literals;

namespace {

/// From a slide's last key on one screen until the other says "Your move".
void measure_delay() {
    Console host({{"host", "morris", "--listen", "127.0.0.1:0", "--code", "k7mq-2x9f-d4hw-8c3t", "--speed",
                   "off", "--position", "X../XO./XO./....../.../.../..O X 0 0"}});
    host.shows("--code");
    const std::string screen = host.screen();
    const std::string address(words_of(std::string_view(screen).substr(screen.find("127.0.0.1:"))).front());
    Console guest({{"join", address, "--code", "k7mq-2x9f-d4hw-8c3t", "--speed", "off"}});
    const std::array<std::string, 4> slides{"a1a4", "g7g4", "a4a1", "g4g7"};
    std::vector<std::chrono::duration<double, std::milli>> delays;
    for (std::size_t ply = 0; ply < 400; ++ply) {
        Console& mover = ply % 2 == 0 ? host : guest;
        Console& other = ply % 2 == 0 ? guest : host;
        if (!mover.shows("Your move")) throw std::runtime_error("a move did not arrive");
        mover.send(slides[ply % 4].substr(0, 3));
        mover.pause(10ms);
        other.pause(5ms);
        const auto started = std::chrono::steady_clock::now();
        mover.send(slides[ply % 4].substr(3));
        other.shows("Your move");
        delays.emplace_back(std::chrono::steady_clock::now() - started);
        mover.stops_showing("Your move");
    }
    std::ranges::sort(delays);
    std::cout << "from a key to the other screen: median " << delays[200].count() << " ms, 99% within "
              << delays[395].count() << " ms, slowest " << delays.back().count() << " ms" << std::endl;
}

void count_ordeals(int games) {
    Ordeal all;
    int alike = 0;
    for (int game = 0; game < games; ++game) {
        const Ordeal ordeal = play_through_mishaps(game);
        alike += ordeal.ended_alike() ? 1 : 0;
        all.cuts += ordeal.cuts;
        all.kills += ordeal.kills;
        if (!ordeal.ended_alike())
            std::cerr << "game " << game << ":\n"
                      << ordeal.hosts_record << ordeal.guests_record << ordeal.errors;
    }
    std::cout << alike << " of " << games << " games ended with identical records, through " << all.cuts
              << " cuts and " << all.kills << " kills\n";
}

}  // namespace

int main(int argc, char** argv) try {
    measure_delay();
    count_ordeals(argc > 1 ? parse_number<int>(argv[1]).value_or(0) : 200);
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}

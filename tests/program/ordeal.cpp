#include "program/ordeal.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

#include "millstack/rules/position.hpp"
#include "net/relay.hpp"
#include "program/console.hpp"

namespace millstack::test {
namespace {

/// Most of it is refused, and asked for again.
std::string random_input(const Game& game, Random& random) {
    const int words_a_move = game.spot_names.size() > 9 ? 50 : 1;
    std::string text;
    for (int count = 0; count < 3000 * words_a_move; ++count) {
        const int choice = random.below(300 * words_a_move);
        text += choice < 1         ? "resign"
                : choice < 5       ? "draw"
                : choice < 15      ? "undo"
                : choice % 20 == 0 ? "no"
                : choice % 50 == 1 ? "yes"
                                   : random.pick(game.spot_names);
        text += '\n';
    }
    return text;
}

/// One player's machine.
class Program {
public:
    Program(const Game& game, Random& random) { home_.put("input", random_input(game, random)); }
    ~Program() { kill(); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void start(const std::string& arguments) {
        std::string script =
            fmt::format("cd '{}{}{} --code k7mq-2x9f-d4hw-8c3t --save game.pgn <input >output 2>>errors",
                        home_.folder().string(),
                        "' && export XDG_STATE_HOME=\"$PWD\" && exec '" MILLSTACK_BINARY "' ", arguments);
        std::string shell = "sh";
        std::string option = "-c";
        std::array<char*, 4> words{shell.data(), option.data(), script.data(), nullptr};
        std::array<char*, 1> environment{};
        std::filesystem::remove(home_ / "output");
        posix_spawn(&pid_, "/bin/sh", nullptr, nullptr, words.data(), environment.data());
    }

    bool running() {
        if (pid_ != 0 && waitpid(pid_, nullptr, WNOHANG) != 0) pid_ = 0;
        return pid_ != 0;
    }

    void kill() {
        if (!running()) return;
        ::kill(pid_, SIGKILL);
        waitpid(std::exchange(pid_, 0), nullptr, 0);
    }

    bool has_autosave() const {
        std::error_code none;
        const std::filesystem::directory_iterator files(home_ / "millstack", none);
        return std::any_of(begin(files), end(files),
                           [](const auto& file) { return file.path().extension() == ".pgn"; });
    }

    /// The one that a host has announced, or 0.
    std::uint16_t port() const {
        const std::string output = contents(home_ / "output").substr(0, 100);
        const std::size_t end = output.find(" --code");
        const std::size_t start = output.rfind(':', end) + 1;
        return end == std::string::npos
                   ? 0
                   : parse_number<std::uint16_t>(output.substr(start, end - start)).value();
    }

    std::string record() const { return contents(home_ / "game.pgn"); }
    std::string errors() const { return contents(home_ / "errors"); }

private:
    Scratch home_;
    pid_t pid_ = 0;
};

}  // namespace

bool Ordeal::ended_alike() const {
    return hosts_record == guests_record && contains(hosts_record, "[Termination ");
}

Ordeal play_through_mishaps(std::uint64_t seed) {
    Random random(scramble(seed));
    const Game& game = *all_games()[seed % 2];
    const std::string hosting = fmt::format("host {} --listen 127.0.0.1:0", game.id);
    const std::string new_game = fmt::format(" --draws on{}{}", seed / 2 % 2 == 0 ? " -o human" : "",
                                             seed / 4 % 2 == 0 ? " --clock 5+1" : "");
    Relay relay(seed, 120);
    const std::string joining = fmt::format("join 127.0.0.1:{} --name Bob", relay.port());
    Program host(game, random);
    Program guest(game, random);
    host.start(hosting + new_game);
    guest.start(joining);

    Ordeal ordeal;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!ordeal.ended_alike() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        relay.lead_to(host.port());
        const bool any_runs = host.running() || guest.running();
        // So few that even a slow build comes to the end.
        if (const int choice = random.below(80);
            choice < 2 && ordeal.kills < 5 && host.running() && guest.running()) {
            ++ordeal.kills;
            if (choice == 0) relay.lead_to(0);
            Program& victim = choice == 0 ? host : guest;
            victim.kill();
            victim.start(choice == 1 ? joining : hosting + (host.has_autosave() ? " --continue" : new_game));
        }
        ordeal.hosts_record = host.record();
        ordeal.guests_record = guest.record();
        if (!any_runs) break;
    }
    ordeal.errors = host.errors() + guest.errors();
    ordeal.cuts = relay.cuts();
    return ordeal;
}

}  // namespace millstack::test

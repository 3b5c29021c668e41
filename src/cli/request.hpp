#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "millstack/bots/bot.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/tui/tui.hpp"

namespace millstack::cli {

/// A fault in the command line, as opposed to one in a file.
class UsageError : public Error {
public:
    using Error::Error;
    explicit UsageError(const Error& error) : Error(error) {}
};

/// Ends the program with status 3 and no message, because the report has said what failed.
class ProgramsFailed : public std::exception {};

/// Blames an option for whatever `action` refuses.
template <class Action>
auto for_option(std::string_view name, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw UsageError(Error(error).add_context(name));
    }
}

/// Who is to play a side. A record can't describe a bot, so there it is a person with the bot's name.
struct Who {
    Player player;
    std::optional<bots::Bot> bot;

    bool is_computer() const { return bot || !player.is_human(); }
};

/// The options that describe a game: its rules, its start and its players. Those not given are empty.
struct Setup {
    const Game* game = nullptr;
    std::map<const Game*, std::string> variants;
    std::optional<std::string> position;
    std::optional<std::string> moves;
    std::optional<std::filesystem::path> load;
    std::optional<int> number;  ///< Of the game in that file.
    std::optional<bool> draws;
    std::optional<std::uint64_t> seed;
    PerSide<std::optional<Who>> players;
    PerSide<std::optional<std::string>> names;
    std::optional<records::TimeControl> clock;
    bool clock_off = false;
};

/// A command line, parsed and checked.
struct Request {
    void (*command)(const Request&) = nullptr;

    Setup setup;
    std::string subject;  ///< What is to be studied or exported: a file, or a game's name.
    std::optional<std::filesystem::path> save;
    bool overwrite = false;

    tui::Options screen;
    bool plain = false;
    bool describe = false;  ///< It implies `plain`.
    bool echo = false;
    std::optional<std::filesystem::path> intro;
    bool json = false;
    bool csv = false;

    engine::Limits limits;  ///< Its time is also that of a bot's move.
    int perft_depth = 0;
    std::optional<std::string> solve_pieces;
    bool keep = false;

    net::Address address;  ///< To listen on, or to join.
    std::optional<std::string> code;
    std::string own_name;
    bool continues = false;

    std::vector<Who> entrants;
    std::optional<int> games;
    std::optional<int> opening_plies;

    std::vector<std::string> programs;  ///< The commands to check, as they were typed.
    bool strict = false;
    std::optional<int> jobs;

    std::optional<std::filesystem::path> output;  ///< A picture, or results for Gradescope.
    std::optional<int> move;
    bool position_only = false;
};

/// Throws UsageError. Empty if the answer, to --help, --version or a shell's Tab, has been printed already.
std::optional<Request> parse(int argc, const char* const* argv);

}  // namespace millstack::cli

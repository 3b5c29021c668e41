#include "tools/tool.hpp"

#include <algorithm>

#include "millstack/records/files.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tools {

int run(int argc, char** argv, std::size_t count, std::string_view usage,
        const std::function<void(Arguments)>& body) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != count) {
        fmt::print(stderr, "usage: {}\n", usage);
        return 2;
    }
    try {
        body(arguments);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

bool take_trial_flag(int& argc, char** argv) {
    const bool trial = argc > 1 && argv[argc - 1] == std::string_view("--trial");
    if (trial) --argc;
    return trial;
}

void require_empty_for_trial(const std::filesystem::path& folder) {
    if (exists(folder) && !is_empty(folder))
        throw Error(fmt::format("a trial needs a new or empty folder, and {} is not empty",
                                in_quotes(folder.string())));
}

const Game& game_named(std::string_view name) {
    const Game* game = find_game(name);
    if (game == nullptr) throw Error(fmt::format("no game is named {}", in_quotes(name)));
    return *game;
}

int positive_number(std::string_view text) {
    const int number = parse_number<int>(text).value_or(0);
    if (number <= 0) throw Error(fmt::format("{} is not a positive number", in_quotes(text)));
    return number;
}

void write_output(const std::filesystem::path& file, std::string_view bytes) {
    records::write_file(file, bytes);
    print_line("wrote {}", file.string());
}

void write_puzzles(const std::filesystem::path& file, std::string_view text) {
    const auto puzzles_in = [](std::string_view lines) { return std::ranges::count(lines, '\n') - 1; };
    const auto old_count = is_regular_file(file) ? puzzles_in(records::read_file(file)) : 0;
    if (puzzles_in(text) < old_count) {
        throw Error(
            fmt::format("{} has {}, and this run found only {}: play more games, or name another file",
                        in_quotes(file.string()), counted(old_count, "puzzle"), puzzles_in(text)));
    }
    write_output(file, text);
}

}  // namespace millstack::tools

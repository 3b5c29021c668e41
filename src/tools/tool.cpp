#include "tools/tool.hpp"

#include <fstream>
#include <iostream>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tools {

int run(int argc, char** argv, std::size_t count, std::string_view usage,
        const std::function<void(Arguments)>& body) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != count) {
        std::cerr << "usage: " << usage << '\n';
        return 2;
    }
    try {
        body(arguments);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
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

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush)) throw Error(fmt::format("cannot write {}", in_quotes(path.string())));
}

}  // namespace millstack::tools

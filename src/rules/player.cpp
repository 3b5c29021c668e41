#include "millstack/rules/player.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack {

std::string name_of(Level level) {
    return level.is_perfect() ? "perfect" : fmt::format("level {}", level.number);
}

std::optional<Player> player_named(std::string_view text) {
    const std::string name = lowercase(text);
    if (name == "human") return Player{};
    if (name == "computer") return Player{Level()};
    if (name == "perfect") return Player{Level{Level::perfect}};
    for (int number = Level::weakest; number <= Level::strongest; ++number) {
        if (name == std::to_string(number) || name == fmt::format("level {}", number))
            return Player{Level{number}};
    }
    return std::nullopt;
}

std::string parse_name(std::string_view text) {
    if (std::ssize(from_utf8(trim(text))) > longest_name)
        throw Error(fmt::format("a name may have at most {} characters", longest_name));
    return printable(trim(text));
}

}  // namespace millstack

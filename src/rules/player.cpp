#include "millstack/rules/player.hpp"

#include "millstack/support/text.hpp"

namespace millstack {

std::optional<Player> player_named(std::string_view text) {
    const std::string name = lowercase(text);
    if (name == "human") return Player{};
    if (name == "computer") return Player{Level()};
    for (int number = Level::weakest; number <= Level::strongest; ++number) {
        if (name == concat(number) || name == concat("level ", number)) return Player{Level{number}};
    }
    return std::nullopt;
}

}  // namespace millstack

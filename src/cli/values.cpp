#include "cli/values.hpp"

#include <array>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

bool has_perfect_player(const Game* game) {
    return game == nullptr || game->has_perfect_player;
}

}  // namespace

std::string listed(Choices choices, std::string_view separator) {
    return join(std::vector<std::string>(choices.begin(), choices.end()), separator);
}

std::string chosen(std::string_view name, Choices choices, std::string_view text) {
    std::string wanted = lowercase(text);
    if (wanted.starts_with("color")) wanted.insert(4, "u");
    if (wanted == "colourblind") wanted.insert(6, "-");
    for (const std::string_view choice : choices) {
        if (choice == wanted || (wanted.size() >= 4 && choice.starts_with(wanted)))
            return std::string(choice);
    }
    throw UsageError(
        fmt::format("{} must be one of {}, not {}", name, listed(choices, ", "), in_quotes(text)));
}

Choices seats_of(const Game* game) {
    static constexpr std::array<std::string_view, 9> seats{"human", "computer", "1", "2",      "3",
                                                           "4",     "5",        "6", "perfect"};
    return Choices(seats).first(seats.size() - (has_perfect_player(game) ? 0 : 1));
}

std::string computers_in(const Game* game) {
    return fmt::format("computer, {}a level from 1 to 6, or bot:COMMAND",
                       has_perfect_player(game) ? "perfect, " : "");
}

Who seated(std::string_view name, const Game* game, std::string_view text, bool person_allowed) {
    constexpr std::string_view prefix = "bot:";
    if (lowercase(text).starts_with(prefix)) {
        const bots::Bot bot = for_option(name, [&] { return bots::Bot::from(text.substr(prefix.size())); });
        return {{.name = bot.name()}, bot};
    }
    const auto player = player_named(text);
    if (player && (person_allowed || !player->is_human()) &&
        (!player->is_perfect() || has_perfect_player(game)))
        return {*player};
    throw UsageError(fmt::format("{} must be {}{}, not {}", name, person_allowed ? "human, " : "",
                                 computers_in(game), in_quotes(text)));
}

}  // namespace millstack::cli

// What the values of options mean. A bad one is a UsageError that blames the option `name`.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/request.hpp"

namespace millstack::cli {

using Choices = std::span<const std::string_view>;

std::string listed(Choices choices, std::string_view separator);

/// Letter case doesn't matter, nor the spelling of "colour"; and a word of four letters or more may be cut
/// short.
std::string chosen(std::string_view name, Choices choices, std::string_view text);

/// In these three, the game is null if it is not known yet.
Choices seats_of(const Game* game);

/// Those who may play besides people, as a phrase.
std::string computers_in(const Game* game);

Who seated(std::string_view name, const Game* game, std::string_view text, bool person_allowed = true);

}  // namespace millstack::cli

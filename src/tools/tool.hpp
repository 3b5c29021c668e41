// What the programs that make the engine's assets have in common.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "millstack/rules/position.hpp"

namespace millstack::tools {

using Arguments = std::span<const std::string>;

/// Runs `body` if there are `count` arguments, and turns what goes wrong into a message and an exit status.
int run(int argc, char** argv, std::size_t count, std::string_view usage,
        const std::function<void(Arguments)>& body);

/// All three throw Error.
const Game& game_named(std::string_view name);
int positive_number(std::string_view text);
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace millstack::tools

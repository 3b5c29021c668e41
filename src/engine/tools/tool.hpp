// What the programs that make the engine's assets have in common.
#pragma once

#include <cmath>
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

template <std::floating_point Number>
Number logistic(Number log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

template <class Row>
void add_to(Row& row, const Row& other, float factor) {
    for (std::size_t index = 0; index < row.size(); ++index) row[index] += factor * other[index];
}

template <class Row>
float dot(const Row& row, const Row& other) {
    float sum = 0;
    for (std::size_t index = 0; index < row.size(); ++index) sum += row[index] * other[index];
    return sum;
}

}  // namespace millstack::tools

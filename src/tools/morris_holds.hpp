#pragma once

#include <memory>
#include <span>
#include <string>

#include "millstack/engine/tablebase.hpp"

namespace millstack::tools {

struct SolvedRules {
    Position start;
    std::shared_ptr<const engine::Tablebase> truth;
};

/// The text of the puzzles in which only one move holds the draw, from so many games under each of the rules.
std::string holding_puzzles(std::span<const SolvedRules> all_rules, int games);

}  // namespace millstack::tools

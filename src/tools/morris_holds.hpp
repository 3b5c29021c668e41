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

/// The asset with the puzzles in which only one move holds the draw. It plays `games` games under each rule
/// set.
std::string holding_puzzles(std::span<const SolvedRules> all_rules, int games);

}  // namespace millstack::tools

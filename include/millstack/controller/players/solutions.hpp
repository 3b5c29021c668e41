#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "millstack/engine/morris_solver.hpp"
#include "millstack/engine/tablebase.hpp"
#include "millstack/rules/player.hpp"

/// The solutions of Morris that the user has kept. Any thread may call these.
namespace millstack::controller {

/// Throws Error if the environment names no such place.
std::filesystem::path solution_folder();

/// The job that solves the whole game under this position's rules, and keeps it there. The game must have a
/// perfect player.
engine::MorrisJob job_to_keep(const Position& position);

/// The kept solution for this position's rules, or null. Damage is no exception here: once it is found, the
/// solution holds no position until its file is replaced.
std::shared_ptr<const engine::Tablebase> kept_solution(const Position& position);

/// Whether a kept solution holds the position.
bool is_solved(const Position& position);

/// The perfect player if it can play this position, and otherwise the highest level.
inline Level strongest_level(const Position& position) {
    return {is_solved(position) ? Level::perfect : Level::strongest};
}

/// What has been found wrong with a kept solution since the last call.
std::optional<std::string> take_solution_warning();

/// Throws Error, saying what to do, unless the perfect player can play this position.
void require_solution(const Position& position);

}  // namespace millstack::controller

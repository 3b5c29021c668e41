#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "millstack/engine/tablebase.hpp"
#include "millstack/rules/player.hpp"
#include "millstack/solver/morris.hpp"

namespace millstack::controller {

/// The solution of Morris that the user has stored with `solve morris --keep`. If there is none, or once its
/// file is found damaged, it holds no position, so the engine searches instead. Threads may share one.
class StoredSolution final : public engine::Tablebase {
public:
    /// Opens the solution for this position's game and rules.
    explicit StoredSolution(const Position& position);

    std::optional<engine::Result> probe(const Position& position) const override;

    /// Fails if the file has been found damaged.
    Expected<> status() const;

    /// Throws Error, saying what to do, unless it holds the position. The perfect player needs that.
    void require(const Position& position) const;

private:
    std::shared_ptr<const Tablebase> store_;
    mutable std::mutex mutex_;
    mutable Expected<> status_;
};

/// Where solutions are stored. Throws Error if the environment names no such folder.
std::filesystem::path solution_folder();

/// The job that solves the whole game under this position's rules, and stores the solution. The game must
/// have a perfect player.
solver::MorrisJob storing_job(const Position& position);

/// Whether a stored solution holds the position.
bool is_solved(const Position& position);

}  // namespace millstack::controller

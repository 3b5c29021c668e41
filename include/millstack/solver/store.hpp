#pragma once

#include <filesystem>
#include <memory>

#include "millstack/engine/tablebase.hpp"
#include "millstack/support/error.hpp"

/// Reads a solution of Morris from the file in which solve_morris stored it.
namespace millstack::solver {

class DamagedStore : public Error {
public:
    using Error::Error;
};

/// Opens the largest solution for these rules that solve_morris has stored in `folder`. Null if there is
/// none. Blocks are read on demand, and cached up to `cache_bytes`. Throws DamagedStore if the file is
/// incomplete.
std::shared_ptr<const engine::Tablebase> open_morris_store(const std::filesystem::path& folder,
                                                           const morris::Rules& rules,
                                                           std::size_t cache_bytes = 8'000'000);

}  // namespace millstack::solver

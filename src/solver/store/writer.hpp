#pragma once

#include <atomic>
#include <filesystem>

#include "millstack/support/draft.hpp"
#include "solver/morris/retrograde.hpp"
#include "solver/store/layout.hpp"

namespace millstack::engine {}
namespace millstack::solver::store {
using namespace engine;

/// Writes a solution as the solver finds it. The file gets its name only once it is whole, so an earlier one
/// lasts until then. Every failure is an Error that names the cause.
class Writer {
public:
    /// No less than the file takes.
    static std::uint64_t bytes_needed(Layout layout);

    /// Checks that the disk has room.
    Writer(const std::filesystem::path& folder, Layout layout);

    /// The solver's present stage, if it is one that the file holds. False after a stop request.
    bool add(const solver::Retrograde& solver, const solver::Retrograde::Tell& tell,
             const std::stop_token& stop);

    /// After the last stage. Gives the file's path.
    std::filesystem::path finish();

private:
    void write(const void* bytes, std::size_t count, std::uint64_t offset) const;

    Layout layout_;
    std::filesystem::path path_;
    Draft draft_;
    std::atomic<std::uint64_t> end_;
};

}  // namespace millstack::solver::store

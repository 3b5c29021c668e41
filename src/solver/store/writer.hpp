#pragma once

#include <atomic>
#include <filesystem>

#include "millstack/support/draft.hpp"
#include "solver/morris/retrograde.hpp"
#include "solver/store/format.hpp"

namespace millstack::solver::store {

/// Writes a solution while the solver finds it. The file replaces an earlier one only once it is complete.
/// Every failure throws Error.
class Writer {
public:
    /// An upper bound on the file's size.
    static std::uint64_t bytes_needed(Layout layout);

    /// Checks that the disk has room.
    Writer(const std::filesystem::path& folder, Layout layout);

    /// Writes the solver's current stage, if the file holds that stage. Returns false after a stop request.
    bool add(const MorrisRetrograde& solver, const ProgressCallback& progress, const std::stop_token& stop);

    /// Completes the file after the last stage, and returns its path.
    std::filesystem::path finish();

private:
    void write(const void* bytes, std::size_t count, std::uint64_t offset) const;

    Layout layout_;
    std::filesystem::path path_;
    Draft draft_;
    std::atomic<std::uint64_t> end_;
};

}  // namespace millstack::solver::store

#pragma once

#include "check/handout.hpp"
#include "millstack/check/check.hpp"

namespace millstack::check {

/// Where silence is expected, waiting the full time in every run would take minutes. Short patience is twenty
/// times the longest that the program has needed for a board, and at least 150 ms.
enum class Patience : std::uint8_t { Full, Short };

/// Starts the runs of one program, and sets their time limits.
class Launcher {
public:
    Launcher(const Command& command, const Handout& handout, const Options& options)
        : command_(command), handout_(handout), options_(options) {}

    Run start(std::span<const std::string> lines, Run::Input input, Patience patience) const;

    /// Learns how fast the program is.
    void learn_from(const Run& run) { slowest_ = std::max(slowest_, run.slowest()); }

    /// How the program stops, if it is given just these lines.
    Run::Stop stop_after(std::span<const std::string> lines, Run::Input input) const;

    /// Whether the last of these lines makes it write to standard error.
    bool writes_error_at(std::span<const std::string> lines) const;

private:
    const Command& command_;
    const Handout& handout_;
    const Options& options_;
    std::chrono::milliseconds slowest_{};  ///< It is 0 until the program has shown a board.
};

}  // namespace millstack::check

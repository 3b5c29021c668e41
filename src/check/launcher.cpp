#include "check/launcher.hpp"

#include "millstack/support/text.hpp"

namespace millstack::check {

Run Launcher::start(std::span<const std::string> lines, Run::Input input, Patience patience) const {
    using namespace std::chrono_literals;
    Run::Limits limits{options_.time + options_.start_up, options_.time};
    if (patience == Patience::Short) {
        if (slowest_ > 0ms)
            limits.next_board =
                std::min(options_.time, std::max<std::chrono::milliseconds>(20 * slowest_, 150ms));
        // With its input open, a program that reads all of it first would never start.
        if (input == Run::Input::StaysOpen) limits.first_board = limits.next_board;
    }
    return {command_, lines.empty() ? "" : join(lines, "\n") + '\n', input, handout_.board_reader(), limits};
}

Run::Stop Launcher::stop_after(std::span<const std::string> lines, Run::Input input) const {
    return start(lines, input, Patience::Short).finish();
}

/// The two streams can't be put in order, so two runs are compared. Some programs start only when their input
/// ends, and others flood then, so both ways are tried.
bool Launcher::writes_error_at(std::span<const std::string> lines) const {
    for (const Run::Input input : {Run::Input::StaysOpen, Run::Input::Ends}) {
        Run with = start(lines, input, Patience::Short);
        if (with.finish().verdict == Verdict::Flood || with.error_bytes() == 0) continue;
        Run without = start(lines.first(lines.size() - 1), input, Patience::Short);
        without.finish();
        if (with.error_bytes() > without.error_bytes()) return true;
    }
    return false;
}

}  // namespace millstack::check

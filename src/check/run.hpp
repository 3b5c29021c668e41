#pragma once

#include <memory>
#include <span>

#include "check/board.hpp"
#include "check/prose.hpp"
#include "millstack/check/report.hpp"
#include "millstack/support/process.hpp"

namespace millstack::check {

/// The two failures that the end of the input can cause at once, and that a run with open input can confirm.
constexpr bool is_crash_or_flood(Verdict verdict) {
    return verdict == Verdict::Crash || verdict == Verdict::Flood;
}

/// A board in a program's output.
struct Frame {
    Board board;
    std::string drawing;
    std::size_t end = 0;  ///< The offset in the output just after it.
};

/// The output from one board to the next that differs from it.
struct Passage {
    Prose prose;
    std::optional<Frame> frame;  ///< Empty if the run stopped first.
    std::string unreadable;      ///< The first drawing in it that began as a board, but was none.
};

/// One run of a program, whose output is read only as far as it is wanted.
class Run {
public:
    /// The most that a program may print from one board to the next.
    static constexpr std::size_t most_bytes = 100'000;

    /// The most boards that it may show for one move, or after the end of its input.
    static constexpr int most_boards = 200;

    struct Limits {
        std::chrono::milliseconds first_board;
        std::chrono::milliseconds next_board;
    };

    /// Why no board came. Differs stands for an exit with status 0.
    struct Stop {
        Verdict verdict;
        std::string clause;  ///< "was killed by signal 11 (Segmentation fault)"

        /// `input` is the lines that led to it.
        std::string sentence(std::span<const std::string> input) const;
    };

    static Stop endless_boards();

    enum class Input : std::uint8_t { Ends, StaysOpen };

    /// The program gets all its input at once. Throws as Process does.
    Run(const Command& command, std::string_view text, Input input, std::unique_ptr<BoardReader> reader,
        Limits limits);

    Passage next();

    /// Reads on until the program stops. Boards without end are a flood.
    const Stop& finish();

    /// Empty until a passage has had no frame.
    const std::optional<Stop>& stop() const { return stop_; }
    bool was_killed() const { return process_.was_killed(); }
    std::size_t error_bytes() const { return process_.error_bytes(); }
    Input input() const { return input_; }

    /// Makes the latest board the game's first. Any before it belong to the introduction.
    void begin_game() { first_board_ = latest_board_; }

    /// What next() has gone through, and the offset in it of the line where the first board begins.
    std::string_view output() const { return std::string_view(output_).substr(0, consumed_); }
    std::size_t first_board() const { return first_board_; }

    /// The longest that it has taken to show a board.
    std::chrono::milliseconds slowest() const { return slowest_; }

private:
    using Clock = std::chrono::steady_clock;

    /// Where and when the wait for a board began.
    struct Wait {
        Clock::time_point start;
        std::size_t bytes;
    };

    std::size_t bytes_so_far() const { return output_.size() + process_.error_bytes(); }
    std::optional<std::string> next_line(const Wait& wait);
    void receive(const Wait& wait);

    Process process_;
    Input input_;
    std::unique_ptr<BoardReader> reader_;
    Limits limits_;
    std::string output_;
    std::size_t consumed_ = 0;
    std::size_t first_board_ = 0;
    std::size_t latest_board_ = 0;
    std::optional<Board> last_board_;
    std::optional<Stop> stop_;
    std::chrono::milliseconds slowest_{};
};

/// The first lines of a program's text, made safe and short enough to print.
std::string excerpt_of(std::string_view text, int most_lines);

}  // namespace millstack::check

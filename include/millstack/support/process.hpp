#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "millstack/support/command.hpp"
#include "millstack/support/pipe.hpp"

namespace millstack {

class Supervisor;

/// Someone else's program, with its three standard streams connected to us. It and all that it starts are
/// killed when this is destroyed, or when Millstack ends in any way at all.
class Process {
public:
    /// What the program's standard output is. On a terminal, programs flush each line without being told to.
    enum class OutputKind : std::uint8_t { Pipe, Terminal };

    /// Throws CannotStart, or another Error if the system is short of processes or files.
    explicit Process(const Command& command, OutputKind kind = OutputKind::Pipe);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Never blocks: what the program isn't ready for is sent during read().
    void write(std::string_view bytes);

    /// Ends the program's input, as soon as all of it has been sent.
    void end_input();

    /// Waits at most so long for the program to do anything, and returns its new output, if there is any.
    std::string read(std::chrono::milliseconds longest);

    bool is_output_open() const { return static_cast<bool>(output_.reading); }

    /// These tell what read() has seen so far. To fail is to end by a signal, or with a status other than 0.
    bool has_ended() const { return status_.has_value(); }
    bool has_failed() const { return status_.value_or(0) != 0; }
    bool was_killed() const;

    /// "ended with status 3" or "was killed by signal 11 (Segmentation fault)". It must have ended.
    std::string how_it_ended() const;

    /// How many bytes it has written to its standard error.
    std::size_t error_bytes() const { return error_bytes_; }

    /// The last line of its standard error, as the end of a sentence: `, after writing "Oh no"`. Empty if it
    /// wrote nothing there.
    std::string last_words() const;

private:
    Pipe input_;
    Pipe output_;
    Pipe errors_;
    std::unique_ptr<Supervisor> supervisor_;
    std::string unsent_;
    bool input_ends_ = false;
    std::string error_text_;  ///< Only the end of it is kept.
    std::size_t error_bytes_ = 0;
    std::optional<int> status_;
};

}  // namespace millstack

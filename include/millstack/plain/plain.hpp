#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "millstack/controller/clock.hpp"
#include "millstack/controller/match.hpp"
#include "millstack/controller/saver.hpp"
#include "millstack/controller/seat.hpp"
#include "millstack/remote/meeting.hpp"

/// The view that prints the original course programs' transcript, over any streams.
namespace millstack::plain {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
};

struct Options {
    bool echo = false;
    bool at_terminal = false;          ///< A person is typing, and expects an answer to each line.
    std::optional<std::string> intro;  ///< Safe text to print in place of the usual introduction.
    bool show_names = false;           ///< End the usual introduction by saying who plays.

    /// Waits at most so long for input, and says whether there is some. Without it, a flag that falls while a
    /// player thinks is noticed only with their answer.
    std::function<bool(std::chrono::milliseconds)> await_input;

    std::function<controller::Time()> now = [] { return controller::Time::clock::now(); };

    controller::Guests guests;

    /// Makes await_input return, now or at its next call. It is called from other threads.
    std::function<void()> interrupt_input;
};

/// Plays until the game ends, the input ends or a player quits. Without a record, it first asks which game.
void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options);

/// Waits for the friend, and then plays as above. The game is autosaved in the archive. Throws Error if the
/// link is given up.
void play_friend(remote::Appointment appointment, const records::Archive& archive, controller::Saver& saver,
                 const Streams& streams, const Options& options);

/// Prints a recorded game as play() would with `echo`.
void print_transcript(const records::Record& record, std::ostream& out, const Options& options);

}  // namespace millstack::plain

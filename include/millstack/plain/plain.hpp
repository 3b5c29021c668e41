#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "millstack/controller/players/seat.hpp"
#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/referee/match.hpp"
#include "millstack/controller/referee/saver.hpp"
#include "millstack/net/handshake.hpp"
#include "millstack/support/waker.hpp"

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

    controller::SeatFactories factories;

    /// Asked before hosting or joining.
    std::function<net::Network()> network = [] { return net::Network::Loopback; };

    /// Where games are autosaved and continued from. A piped run has none.
    std::optional<records::Archive> archive;

    /// Whether the program has been told to end, as by Ctrl-C. The input must then end too.
    std::function<bool()> stopped = [] { return false; };

    /// Other threads ring it when there is news, and so must whatever stops the program. It must end a wait
    /// in await_input.
    Waker waker = Waker::create();
};

/// Plays until the game ends, the input ends or a player quits. Without a record, it first asks which game,
/// or whether to continue the archive's last one.
void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options);

/// Waits for the friend, and then plays as above. The game is autosaved in the archive. Throws Error if the
/// link is given up.
void play_friend(net::SessionConfig config, const records::Archive& archive, controller::Saver& saver,
                 const Streams& streams, const Options& options);

/// Prints a recorded game as play() would with `echo`.
void print_transcript(const records::Record& record, std::ostream& out, const Options& options);

}  // namespace millstack::plain

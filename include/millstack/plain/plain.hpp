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

/// The view that prints lines of text over any streams: the original course programs' transcript, or
/// sentences for a screen reader.
namespace millstack::plain {

/// Waits for input, at most for `longest`, and returns the bytes that have arrived. At the end of the input
/// it returns an empty string. It returns nothing if the time runs out, or if Options::waker is woken first.
using ReadInput = std::function<std::optional<std::string>(std::optional<std::chrono::milliseconds> longest)>;

struct Streams {
    ReadInput read;
    std::ostream& out;
    std::ostream& errors;
};

struct Options {
    bool echo = false;
    bool describe = false;             ///< Tell the game in sentences, and draw no boards.
    bool at_terminal = false;          ///< A person is typing, and expects an answer to each line.
    std::optional<std::string> intro;  ///< Safe text to print in place of the usual introduction.
    bool show_names = false;           ///< End the usual introduction by saying who plays.

    std::function<controller::Time()> now = [] { return controller::Time::clock::now(); };

    controller::SeatFactories factories;

    /// Which addresses may be used. It is called only before hosting or joining.
    std::function<net::Network()> network = [] { return net::Network::Loopback; };

    /// Where games are autosaved and continued from. A piped run has none.
    std::optional<records::Archive> archive;

    /// Whether the program has been told to end, as by Ctrl-C.
    std::function<bool()> stopped = [] { return false; };

    /// Other threads wake it when they have a result, and so must whatever stops the program.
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

/// A board as the original program of this position's game draws it.
std::string board_text(const Position& game, const BoardState& board);

/// A move as it is read aloud: "a4 to a7, taking f2".
std::string spoken_move(const Game& game, const Move& move);

}  // namespace millstack::plain

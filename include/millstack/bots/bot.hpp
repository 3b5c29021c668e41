#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/controller/players/seat.hpp"

/// Other programs as players.
namespace millstack::bots {

/// A program that plays by the protocol of docs/teachers.md.
struct Bot {
    std::vector<std::string> command;      ///< The program and its arguments.
    std::chrono::milliseconds time{1000};  ///< For each move, where there is no clock.

    /// Cuts a command at its spaces, except between quotation marks. No shell reads it. Throws Error if it is
    /// empty.
    static Bot from(std::string_view command);

    /// The file name of its script or program, safe to print.
    std::string name() const;
};

/// Each seat starts the program anew, and ends it with the game.
controller::SeatFactory seat_factory(Bot bot);

}  // namespace millstack::bots

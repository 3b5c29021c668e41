#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "millstack/controller/players/seat.hpp"
#include "millstack/support/command.hpp"

/// Other programs as players.
namespace millstack::bots {

/// A program that plays by the protocol of docs/bots.md.
struct Bot {
    Command command;
    std::chrono::milliseconds time{1000};  ///< For each move, where there is no clock.
};

/// Each seat starts the program anew, and ends it with the game.
controller::SeatFactory seat_factory(Bot bot);

/// A different name for each bot, safe to print. It is the file name of its script or program, with as much
/// more as tells it from the others: folders, then arguments, then a number.
std::vector<std::string> names_for(std::span<const Command> bots);

/// Adds " (2)" to the second of two equal names, and so on.
void number_duplicates(std::vector<std::string>& names);

}  // namespace millstack::bots

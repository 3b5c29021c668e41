#include "millstack/controller/players/showpiece.hpp"

namespace millstack::controller {

Referee showpiece(const records::Record& record, const Waker& waker) {
    const Script script = [history = record.history](const Match& match) {
        const int ply = match.history().length();
        return ply < history.length() ? std::optional(history.moves()[ply]) : std::nullopt;
    };
    Seats seats;
    for (const Side side : both_sides) seats[side] = scripted_seat(script, computer_seat(waker));
    return {Match({.history = record.history.prefix(0), .players = record.players, .seed = record.seed}),
            std::move(seats)};
}

}  // namespace millstack::controller

// The person's seat, and the usual ways to seat a table.
#include "millstack/controller/seat.hpp"
#include <algorithm>

namespace millstack::controller {
namespace {

class PersonSeat final : public Seat {
public:
    bool is_person() const override { return true; }
    void ask(const SeatRequest& /*request*/) override {}
    std::optional<Action> answer() override { return std::nullopt; }
};

}  // namespace

SeatPtr person_seat() {
    return std::make_unique<PersonSeat>();
}

Seats seats_for(const PerSide<Player>& players, const Wake& wake) {
    return seats_with({}, players, wake);
}

Seats seats_with(const Guests& guests, const PerSide<Player>& players, const Wake& wake) {
    Seats seats;
    for (const Side side : both_sides) {
        seats[side] = guests[side]               ? guests[side](wake)
                      : players[side].is_human() ? person_seat()
                                                 : computer_seat(wake);
    }
    return seats;
}

bool is_kept(const Guests& guests, const PerSide<Player>& players) {
    const auto is_guest = [&](Side side) { return static_cast<bool>(guests[side]); };
    const auto is_person = [&](Side side) { return !is_guest(side) && players[side].is_human(); };
    return std::ranges::any_of(both_sides, is_person) || std::ranges::none_of(both_sides, is_guest);
}

Seats seats_against(Script script, Side side) {
    Seats seats;
    seats[side] = person_seat();
    seats[opponent(side)] = scripted_seat(std::move(script));
    return seats;
}

}  // namespace millstack::controller

// The person's seat, and the usual ways to seat a table.
#include "millstack/controller/seat.hpp"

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

Seats seats_against(Script script, Side side) {
    Seats seats;
    seats[side] = person_seat();
    seats[opponent(side)] = scripted_seat(std::move(script));
    return seats;
}

}  // namespace millstack::controller

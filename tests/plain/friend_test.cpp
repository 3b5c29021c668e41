// Plain mode against a seat that stands in for a friend on another machine.
#include <doctest/doctest.h>

#include <deque>

#include "millstack/controller/referee/referee.hpp"
#include "plain/transcripts.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

namespace action = controller::action;

/// A line that the player types, or something that the friend does.
using Happening = std::variant<std::string, controller::Action>;
using Happenings = std::deque<Happening>;

/// Takes its actions from the front of the list. It resigns only on its own turn.
class FriendSeat final : public controller::Seat {
public:
    explicit FriendSeat(Happenings& happenings) : happenings_(happenings) {}

    bool is_casual() const override { return false; }

    void poll(controller::Referee& referee, Side side) override {
        if (!referee.link()) referee.act(side, action::ChangeLink{{controller::LinkState::Status::Up}});
        const auto* next =
            happenings_.empty() ? nullptr : std::get_if<controller::Action>(&happenings_.front());
        const bool must_wait =
            next != nullptr && std::holds_alternative<action::Resign>(*next) && referee.awaited() != side;
        if (next != nullptr && !must_wait && referee.act(side, *next)) happenings_.pop_front();
    }

private:
    Happenings& happenings_;
};

/// A described game of Kaos in which the friend is X.
std::string against_friend(Happenings happenings, bool at_terminal = true) {
    plain::Options options{.describe = true, .at_terminal = at_terminal};
    options.factories[Side::X] = [&](const Waker&) { return std::make_unique<FriendSeat>(happenings); };
    const plain::ReadInput lines = [&](auto /*longest*/) -> std::optional<std::string> {
        if (happenings.empty()) return "";
        if (!std::holds_alternative<std::string>(happenings.front())) return std::nullopt;
        const std::string line = std::get<std::string>(happenings.front());
        happenings.pop_front();
        return line + '\n';
    };
    return transcript(controller::new_game(kaos_start), lines, options);
}

const controller::Action plays_five = action::Play{{.to = spot_at(4)}};

}  // namespace

TEST_CASE("a move typed ahead waits for its turn, through commands and a friend's offer") {
    const std::string text = against_friend({"3", "board", "moves", action::OfferDraw{}, "no", plays_five});
    CAPTURE(text);
    CHECK(count(text, "The board is empty.") == 2);
    CHECK(count(text, "X may play any square") == 1);
    CHECK(count(text, "Sorry") == 0);
    CHECK(count(text, "O plays 3") == 1);
}

TEST_CASE("a move typed ahead is dropped when a move is taken back") {
    const std::string text = against_friend({plays_five, "1", "3", action::Undo{}, "yes"});
    CAPTURE(text);
    CHECK(count(text, "The move that you typed ahead will not be played.") == 1);
    CHECK(count(text, "O plays 3") == 0);
}

TEST_CASE("a piped move declines a friend's offer, and is then played") {
    const std::string text = against_friend({action::OfferDraw{}, "3", plays_five, action::Resign{}}, false);
    CAPTURE(text);
    CHECK(count(text, "O declines the draw.") == 1);
    CHECK(count(text, "O plays 3") == 1);
}

#include "tui/board/picture.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {

Picture picture_of(const Position& position, const controller::Wording& wording) {
    return {.moment = {position.board_state()},
            .facts = position.facts_of(position.board_state()),
            .players = {{wording.label(Side::X)}, {wording.label(Side::O)}},
            .mover = position.outcome() ? std::nullopt : std::optional(position.to_move())};
}

Outlook outlook_of(BoardState before, const Events& events) {
    before.apply(events);
    return {std::move(before), controller::effects_of(events)};
}

void show_events(Picture& picture, const Events& events) {
    picture.moment.table.apply(events);
    picture.moment.mills = events_of<event::MillClosed>(events);
}

void mark_last_move(Picture& picture, const History& history, int played) {
    picture.last = history.moves()[played - 1];
    picture.moment.mills =
        events_of<event::MillClosed>(history.positions()[played - 1].events(*picture.last));
}

void show_clock(Picture& picture, const controller::Clock& clock) {
    for (const Side side : both_sides) {
        picture.players[side].time =
            fmt::format("{}{}", clock.running() == side ? "► " : "  ", clock.text(side));
        picture.players[side].time_is_low = clock.is_low(side);
    }
}

}  // namespace millstack::tui

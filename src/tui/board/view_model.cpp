#include "tui/board/view_model.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {

PlayerCards player_cards(const controller::Wording& wording) {
    return {{wording.label(Side::X)}, {wording.label(Side::O)}};
}

BoardViewModel view_model_of(const Position& position, const controller::Wording& wording) {
    return {.moment = {position.board_state()},
            .facts = position.facts_of(position.board_state()),
            .players = player_cards(wording),
            .mover = position.outcome() ? std::nullopt : std::optional(position.to_move())};
}

Preview preview_of(BoardState before, const Events& events) {
    before.apply(events);
    return {std::move(before), controller::effects_of(events), chain_of(events)};
}

void show_events(BoardViewModel& model, const Events& events) {
    model.moment.board.apply(events);
    model.moment.mills = events_of<event::MillClosed>(events);
}

void mark_last_move(BoardViewModel& model, const History& history, int played) {
    model.last = history.moves()[played - 1];
    model.moment.mills = events_of<event::MillClosed>(history.events_of_move(played - 1));
}

void show_clock(BoardViewModel& model, const controller::Clock& clock) {
    for (const Side side : both_sides) {
        model.players[side].time = clock.text(side);
        model.players[side].clock_runs = clock.running() == side;
        model.players[side].time_is_low = clock.is_low(side);
    }
}

}  // namespace millstack::tui

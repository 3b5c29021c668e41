// The lists that set a game up: who plays, and under which rules and clock.
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/support/cycle.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/menus/options.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

/// Whether a stored solution holds the position. If its file is damaged, a notice says so.
bool check_solution(Context& context, const Position& start) {
    const controller::StoredSolution solution(start);
    const bool holds = solution.probe(start).has_value();
    context.warn_once(solution.status());
    return holds;
}

/// Cycles through a person and the levels. The last level chosen is remembered.
MenuItem seat_item(Context& context, Player& player, Side side, const Position& start, bool solved) {
    const int best = solved ? Level::perfect : Level::strongest;
    if (player.level)
        player.level->number = std::min(player.level->number, best);  // The rules may have changed.
    const bool could_be_better = player.level == Level{Level::strongest} && best == Level::strongest &&
                                 start.game().has_perfect_player;
    return {.label = fmt::format("{}{}", letter(side), side == start.to_move() ? " (starts)" : ""),
            .value = player.level ? capitalised(name_of(*player.level)) : "Person",
            .detail = level_description(player.level) + (could_be_better ? " For that, solve the game." : ""),
            .adjust = [&context, &player, best](int steps) {
                const int number = cycled(player.level ? player.level->number : 0, steps, best + 1);
                player.level = number == 0 ? std::nullopt : std::optional(Level{number});
                if (player.level && !player.is_perfect())
                    context.settings.set(setting::level(), fmt::format("{}", number));
            }};
}

MenuItem solve_item(Context& context, const Position& start, bool solved) {
    return {.label = "Solve the game",
            .value = solved ? "solved √" : "",
            .detail = "For exact hints and reviews, and a perfect opponent. It first says what that costs.",
            .open = [&context, start] { context.open(make_solving(context, start)); }};
}

void take_names(const Context& context, PerSide<Player>& players) {
    for (const Side side : both_sides)
        players[side].name = players[side].is_human() ? context.settings.name(side) : "";
}

}  // namespace

ScenePtr make_setup_from(Context& context, const records::Record& record) {
    const Position& position = record.history.position();
    PerSide<Player> players = controller::branch_for_person(record, record.history.length()).players;
    if (!has_computer(players)) players[opponent(position.to_move())] = {context.settings.level()};
    return make_list(context, "Play from here", [&context, record, players]() mutable {
        take_names(context, players);
        const bool solved = check_solution(context, record.history.position());
        const Side mover = record.history.position().to_move();
        const auto begin = [&context, &record, &players] {
            records::Record game = controller::continued_by(players, record);
            game.time_control = context.settings.clock();
            context.replace(make_new_game(context, std::move(game)));
        };
        return showing(record.history.position(),
                       {{.label = "Start the game",
                         .detail = fmt::format("{} moves first.", letter(mover)),
                         .open = begin},
                        {},
                        seat_item(context, players[Side::X], Side::X, record.history.position(), solved),
                        seat_item(context, players[Side::O], Side::O, record.history.position(), solved),
                        clock_item(context)});
    });
}

ScenePtr make_setup(Context& context, const Game& game) {
    PerSide<Player> players{{}, {context.settings.level()}};
    return make_list(context, fmt::format("Play {}", game.title), [&context, &game, players]() mutable {
        const Position start = context.settings.start_of(game);
        const bool solved = check_solution(context, start);
        take_names(context, players);
        const auto begin = [&context, &players, start] {
            records::Record record = controller::new_game(start, players);
            record.time_control = context.settings.clock();
            context.replace(make_new_game(context, std::move(record)));
        };
        MenuItems items{{.label = "Start the game",
                         .detail = fmt::format("{}. Press ? in the game for the rules.", game.summary),
                         .open = begin},
                        {},
                        seat_item(context, players[Side::X], Side::X, start, solved),
                        seat_item(context, players[Side::O], Side::O, start, solved),
                        variant_item(context, game, capitalised(game.variant.name)),
                        clock_item(context),
                        name_item(context, players[Side::X], Side::X),
                        name_item(context, players[Side::O], Side::O),
                        {},
                        {.label = "Learn the game first",
                         .detail = "A few minutes of lessons in which you make the moves.",
                         .open = [&context, &game] { context.open(make_lesson(context, game, 0)); }}};
        if (game.has_perfect_player) items.push_back(solve_item(context, start, solved));
        return showing(start, std::move(items));
    });
}

}  // namespace millstack::tui

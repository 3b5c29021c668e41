// The lists that change things: a new game's set-up, and the settings.
#include "millstack/support/text.hpp"
#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

std::string character_of(std::optional<Level> level) {
    constexpr std::array<std::string_view, Level::strongest> characters{"Gentle: for a first game.",
                                                                        "Casual: sees one threat at a time.",
                                                                        "Steady: punishes a careless move.",
                                                                        "Sharp: sets traps of its own.",
                                                                        "Strong: hard to beat.",
                                                                        "The best that Millstack can do."};
    return std::string(level ? characters[level->number - Level::weakest] : "Someone at this keyboard.");
}

Entry variant_entry(Context& context, const Game& game, std::string label) {
    return setting_entry(context, setting::variant(game), std::move(label), concat(game.variant.help, '.'));
}

/// Goes round from a person through the levels. The last level chosen is remembered.
Entry seat_entry(Context& context, Player& player, Side side) {
    return {.label = concat(letter(side), side == Side::X ? " (starts)" : ""),
            .value = player.level ? concat("Level ", player.level->number) : "Person",
            .detail = character_of(player.level),
            .adjust = [&context, &player](int steps) {
                constexpr int seats = Level::strongest + 1;
                const int number = ((player.level ? player.level->number : 0) + steps + seats) % seats;
                player.level = number == 0 ? std::nullopt : std::optional(Level{number});
                if (player.level) context.settings.set(setting::level(), concat(number));
            }};
}

Entries showing(const Position& position, Entries entries) {
    for (Entry& entry : entries) entry.position = position;
    return entries;
}

}  // namespace

ScenePtr make_setup(Context& context, const Game& game) {
    PerSide<Player> players{{}, {context.settings.level()}};
    return make_list(context, concat("Play ", game.title), [&context, &game, players]() mutable {
        const Position start = Position::start(game, context.settings.get(setting::variant(game)));
        const auto begin = [&context, &players, start] {
            context.replace(make_new_game(context, controller::new_game(start, players)));
        };
        return showing(start, {{.label = "Start the game",
                                .detail = concat(game.summary, ". Press ? in the game for the rules."),
                                .open = begin},
                               {},
                               seat_entry(context, players[Side::X], Side::X),
                               seat_entry(context, players[Side::O], Side::O),
                               variant_entry(context, game, capitalised(game.variant.name)),
                               {},
                               {.label = "Learn the game first",
                                .detail = "A few minutes of lessons in which you make the moves.",
                                .open = [&context, &game] { context.open(make_lesson(context, game, 0)); }}});
    });
}

ScenePtr make_settings(Context& context, const Position& sample) {
    return make_list(context, "Settings", [&context, sample] {
        Entries entries{
            {"Display"},
            setting_entry(context, setting::theme(), "Theme",
                          "The default suits both dark and light terminals."),
            setting_entry(context, setting::glyphs(), "Characters",
                          "Choose ascii if the lines of the board don't meet."),
            setting_entry(context, setting::speed(), "Speed",
                          "Step waits for a key at every piece of a cascade. Off doesn't animate."),
            setting_entry(context, setting::preview(), "Preview",
                          "Shows what the move under the cursor would do."),
            {},
            {"New games"},
            setting_entry(context, setting::level(), "Level", character_of(context.settings.level()))};
        for (const Game* game : all_games()) {
            entries.push_back(
                variant_entry(context, *game, concat(capitalised(game->id), ' ', game->variant.name)));
        }
        return showing(sample, std::move(entries));
    });
}

}  // namespace millstack::tui

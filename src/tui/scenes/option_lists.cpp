// The lists that change things: a new game's set-up, and the settings.
#include "millstack/controller/solutions.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

std::string character_of(std::optional<Level> level) {
    constexpr std::array<std::string_view, Level::perfect> characters{
        "Gentle: for a first game.",
        "Casual: sees one threat at a time.",
        "Steady: punishes a careless move.",
        "Sharp: sets traps of its own.",
        "Strong: hard to beat.",
        "The strongest, short of perfect play.",
        "Reads the solution: never errs, and sets traps."};
    return std::string(level ? characters[level->number - Level::weakest] : "Someone at this keyboard.");
}

Entry variant_entry(Context& context, const Game& game, std::string label) {
    return setting_entry(context, setting::variant(game), std::move(label), concat(game.variant.help, '.'));
}

void add_variant_entries(Context& context, Entries& entries) {
    for (const Game* game : all_games())
        entries.push_back(
            variant_entry(context, *game, concat(capitalised(game->id), ' ', game->variant.name)));
}

/// Goes round from a person through the levels. The last level chosen is remembered.
Entry seat_entry(Context& context, Player& player, Side side, const Position& start) {
    const int best = controller::is_solved(start) ? Level::perfect : Level::strongest;
    if (player.level)
        player.level->number = std::min(player.level->number, best);  // The rules may have changed.
    const bool could_be_better = player.level == Level{Level::strongest} && best == Level::strongest &&
                                 &start.game() == &morris::Position::game();
    return {.label = concat(letter(side), side == start.to_move() ? " (starts)" : ""),
            .value = player.level ? capitalised(name_of(*player.level)) : "Person",
            .detail = character_of(player.level) + (could_be_better ? " For that, solve the game." : ""),
            .adjust = [&context, &player, best](int steps) {
                const int seats = best + 1;
                const int number = ((player.level ? player.level->number : 0) + steps + seats) % seats;
                player.level = number == 0 ? std::nullopt : std::optional(Level{number});
                if (player.level && !player.is_perfect())
                    context.settings.set(setting::level(), concat(number));
            }};
}

/// An empty row for a computer, so that the list keeps its shape.
Entry name_entry(Context& context, const Player& player, Side side) {
    if (!player.is_human()) return {};
    return {.label = concat(letter(side), "'s name"),
            .value = player.name.empty() ? "none" : printable(player.name, 10),
            .detail = "Press Enter to type a name.",
            .open = [&context, side] { context.open(make_name_dialog(context, side)); }};
}

std::string clock_detail(const std::optional<records::TimeControl>& clock) {
    using namespace std::chrono_literals;
    if (!clock) return "Take all the time you like.";
    const std::string gain = clock->increment > 0s
                                 ? concat(", and ", counted(clock->increment / 1s, "second"), " more a move")
                                 : "";
    return concat(counted(clock->base / 1min, "minute"), " each", gain, ". Whoever runs out loses.");
}

Entry clock_entry(Context& context) {
    return setting_entry(context, setting::clock(), "Clock", clock_detail(context.settings.clock()));
}

Entry orientation_entry(Context& context) {
    Entry entry =
        setting_entry(context, setting::orientation(), "Morris board",
                      "Handout has a1 at the top left. Club has it at the lower left, as other programs do.");
    entry.position = Position::parse(morris::Position::game(), "X../.O./.../....../.../.../... X 8 8");
    return entry;
}

Entry solve_entry(Context& context, const Position& start) {
    return {.label = "Solve the game",
            .value = controller::is_solved(start) ? "solved √" : "",
            .detail = "For exact hints and reviews, and a perfect opponent. It first says what that costs.",
            .open = [&context, start] { context.open(make_solving(context, start)); }};
}

Entries showing(const Position& position, Entries entries) {
    for (Entry& entry : entries) entry.position = entry.position.value_or(position);
    return entries;
}

void take_names(const Context& context, PerSide<Player>& players) {
    for (const Side side : both_sides)
        players[side].name = players[side].is_human() ? context.settings.name(side) : "";
}

/// The moves so far stay with a game whose players stay. Otherwise it is a game from a set-up position, which
/// doesn't count among the results against a level.
records::Record continued(const records::Record& record, const PerSide<Player>& players) {
    records::Record game = controller::taken_over(record, record.history.length());
    const auto stays = [&](Side side) { return game.players[side].level == players[side].level; };
    if (!std::ranges::all_of(both_sides, stays)) {
        game = controller::new_game(record.history.position(), players);
        game.capture_due = record.capture_due;
    }
    game.players = players;
    return game;
}

}  // namespace

ScenePtr make_setup_from(Context& context, const records::Record& record) {
    const Position& position = record.history.position();
    PerSide<Player> players = controller::taken_over(record, record.history.length()).players;
    if (!has_computer(players)) players[opponent(position.to_move())] = {context.settings.level()};
    return make_list(context, "Play from here", [&context, record, players]() mutable {
        take_names(context, players);
        const Side mover = record.history.position().to_move();
        const auto begin = [&context, &record, &players] {
            records::Record game = continued(record, players);
            game.time_control = context.settings.clock();
            context.replace(make_new_game(context, std::move(game)));
        };
        return showing(
            record.history.position(),
            {{.label = "Start the game", .detail = concat(letter(mover), " moves first."), .open = begin},
             {},
             seat_entry(context, players[Side::X], Side::X, record.history.position()),
             seat_entry(context, players[Side::O], Side::O, record.history.position()),
             clock_entry(context)});
    });
}

ScenePtr make_setup(Context& context, const Game& game) {
    PerSide<Player> players{{}, {context.settings.level()}};
    return make_list(context, concat("Play ", game.title), [&context, &game, players]() mutable {
        const Position start = context.settings.start_of(game);
        take_names(context, players);
        const auto begin = [&context, &players, start] {
            records::Record record = controller::new_game(start, players);
            record.time_control = context.settings.clock();
            context.replace(make_new_game(context, std::move(record)));
        };
        Entries entries{{.label = "Start the game",
                         .detail = concat(game.summary, ". Press ? in the game for the rules."),
                         .open = begin},
                        {},
                        seat_entry(context, players[Side::X], Side::X, start),
                        seat_entry(context, players[Side::O], Side::O, start),
                        variant_entry(context, game, capitalised(game.variant.name)),
                        clock_entry(context),
                        name_entry(context, players[Side::X], Side::X),
                        name_entry(context, players[Side::O], Side::O),
                        {},
                        {.label = "Learn the game first",
                         .detail = "A few minutes of lessons in which you make the moves.",
                         .open = [&context, &game] { context.open(make_lesson(context, game, 0)); }}};
        if (&game == &morris::Position::game()) entries.push_back(solve_entry(context, start));
        return showing(start, std::move(entries));
    });
}

ScenePtr make_friend_list(Context& context) {
    return make_list(context, "Play a friend", [&context, own_side = Side::X]() mutable {
        const Player you{.name = context.settings.name(Side::X)};
        Entries entries;
        for (const Game* game : all_games()) {
            const Position start = context.settings.start_of(*game);
            const auto host = [&context, you, start, own_side] {
                records::Record record = controller::new_game(start);
                record.players[own_side] = you;
                record.time_control = context.settings.clock();
                const remote::Address address{context.settings.only_loopback() ? "127.0.0.1" : ""};
                context.open(make_lobby(
                    context, {{address, remote::new_code()}, {{std::move(record), opponent(own_side)}}}));
            };
            entries.push_back({concat("Host ", game->title), "",
                               "Shows an address and a code to pass on to your friend.", start, host});
        }
        Entry name = name_entry(context, you, Side::X);
        name.label = "Your name";
        entries.insert(entries.end(),
                       {{.label = "Join a game",
                         .detail = "With the address and the code that your friend has passed on.",
                         .open = [&context] { context.open(make_join_dialog(context)); }},
                        name,
                        setting_entry(context, setting::network(), "Network",
                                      "Loopback keeps to this machine, for playing through ssh."),
                        {},
                        {"When you host"},
                        {.label = "You play",
                         .value = concat(letter(own_side)),
                         .detail = "X starts.",
                         .adjust = [&own_side](int) { own_side = opponent(own_side); }},
                        clock_entry(context)});
        add_variant_entries(context, entries);
        return entries;
    });
}

ScenePtr make_settings(Context& context, const Position& sample) {
    return make_list(context, "Settings", [&context, sample] {
        Entries entries{
            {"Display"},
            setting_entry(context, setting::theme(), "Theme",
                          "The default suits both dark and light terminals."),
            setting_entry(
                context, setting::glyphs(), "Characters",
                "The most to use. Try console if pieces look broken, and ascii if lines don't meet."),
            setting_entry(context, setting::speed(), "Speed",
                          "Step waits for a key at every piece of a cascade. Off doesn't animate."),
            setting_entry(context, setting::preview(), "Preview",
                          "Shows what the move under the cursor would do."),
            orientation_entry(context),
            {},
            {"New games"},
            setting_entry(context, setting::level(), "Level", character_of(context.settings.level())),
            clock_entry(context)};
        add_variant_entries(context, entries);
        return showing(sample, std::move(entries));
    });
}

}  // namespace millstack::tui

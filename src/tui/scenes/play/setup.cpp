// The lists that set a game up: who plays, and under which rules and clock.
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/training/lesson.hpp"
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

/// Who plays each side of the game that is being set up.
class Seating {
public:
    enum class Friends : bool { NotOffered, Offered };

    Seating(Context& context, PerSide<Player> players, Friends friends)
        : context_(context), players_(std::move(players)), friends_(friends) {}

    /// The side of a friend on another machine, if there is one. A person has the other.
    std::optional<Side> friends_side() const { return friends_side_; }

    /// The people have their remembered names.
    PerSide<Player> players() const {
        PerSide<Player> named = players_;
        for (const Side side : both_sides) {
            const bool is_here = named[side].is_human() && side != friends_side_;
            named[side].name = is_here ? context_.settings.name(friends_side_ ? Side::X : side) : "";
        }
        return named;
    }

    /// Cycles through a friend, a person and the levels.
    MenuItem item(Side side, const Position& start, bool solved) {
        const int best = solved ? Level::perfect : Level::strongest;
        std::optional<Level>& level = players_[side].level;
        if (level) level->number = std::min(level->number, best);  // The rules may have changed.
        const bool could_be_better =
            level == Level{best} && !solved && start.variant_facts().has_perfect_player;
        const bool is_friend = side == friends_side_;
        std::string detail =
            is_friend ? "A friend on another machine. You host, and they join." : level_description(level);
        if (could_be_better) detail += " For that, solve the game under Study.";
        if (!level && !friends_side_ && friends_ == Friends::Offered)
            detail += " Press Left for a friend online.";
        return {.label = fmt::format("{}{}", context_.settings.side_names(start.game()).name(side),
                                     side == start.to_move() ? " (starts)" : ""),
                .value = is_friend ? "Friend online"
                         : level   ? capitalised(name_of(*level))
                                   : "Person",
                .detail = detail,
                .adjust = [this, side, best](int steps) { change(side, steps, best); }};
    }

    /// Stores the level that was chosen last, for the next game. Call it when the game begins.
    void remember_level() const {
        for (const Side side : {opponent(last_changed_), last_changed_}) {
            const Player& player = players_[side];
            if (player.level && !player.is_perfect() && *player.level != context_.settings.level())
                context_.settings.set(setting::level(), std::to_string(player.level->number));
        }
    }

    /// A side without a person here gets an empty row, so that the other rows don't move.
    MenuItem name_row(Side side, const Game& game) const {
        if (!players_[side].is_human() || side == friends_side_) return {};
        if (friends_side_) return name_item(context_, "Your name", Side::X);
        return name_item(context_, fmt::format("{}'s name", context_.settings.side_names(game).name(side)),
                         side);
    }

private:
    // A seat's number is its level, or one of these.
    static constexpr int remote_friend = -1;
    static constexpr int person = 0;

    void change(Side side, int steps, int best) {
        if (friends_side_ == opponent(side)) {  // The player and the friend swap sides.
            friends_side_ = side;
            return;
        }
        std::optional<Level>& level = players_[side].level;
        const int first = friends_ == Friends::Offered ? remote_friend : person;
        const int old = side == friends_side_ ? remote_friend : level ? level->number : person;
        const int seat = first + cycled(old - first, steps, best - first + 1);
        level = seat > person ? std::optional(Level{seat}) : std::nullopt;
        friends_side_ = seat == remote_friend ? std::optional(side) : std::nullopt;
        if (friends_side_) players_[opponent(side)].level.reset();
        last_changed_ = side;
    }

    Context& context_;
    PerSide<Player> players_;
    Friends friends_;
    std::optional<Side> friends_side_;
    Side last_changed_ = Side::O;
};

MenuItem start_item(Context& context, const Position& start, const Seating& seating) {
    const auto begin = [&context, &seating, start] {
        records::Record record = controller::new_game(start, seating.players());
        record.time_control = context.settings.clock();
        if (!seating.friends_side()) {
            context.replace(make_new_game(context, std::move(record)));
            return seating.remember_level();
        }
        net::SessionConfig config;
        config.invitation.code = net::new_code();
        config.hosting = {std::move(record), *seating.friends_side()};
        context.open(make_lobby(context, std::move(config)));
    };
    if (seating.friends_side()) {
        return {.label = "Host the game",
                .detail = "Shows an address and a code to pass on to your friend.",
                .open = begin};
    }
    return {.label = "Start the game",
            .detail = fmt::format("{}. Press ? in the game for the rules.", start.game().summary),
            .open = begin};
}

/// Opens the variant's own lesson if it has one, and otherwise the first.
MenuItem learn_item(Context& context, const Position& start) {
    const Game& game = start.game();
    const std::vector<controller::Lesson> lessons = controller::lessons(game);
    const auto own = std::ranges::find_if(lessons, [&](const controller::Lesson& lesson) {
        return lesson.is_extra() && lesson.start().variant() == start.variant();
    });
    const int index = own == lessons.end() ? 0 : static_cast<int>(own - lessons.begin());
    return {.label = index == 0 ? "Learn the game first" : "Learn what differs",
            .detail = index == 0 ? "A few minutes of lessons in which you make the moves."
                                 : fmt::format("One short lesson, for those who know {}.", game.title),
            .open = [&context, &game, index] { context.open(make_lesson(context, game, index)); }};
}

}  // namespace

ScenePtr make_setup_from(Context& context, const records::Record& record) {
    const Position& position = record.history.position();
    PerSide<Player> players = controller::branch_for_person(record, record.history.length()).players;
    if (!has_computer(players)) players[opponent(position.to_move())] = {context.settings.level()};
    Seating seating(context, players, Seating::Friends::NotOffered);
    return make_list(context, "Play from here", [&context, record, seating]() mutable {
        const Position& start = record.history.position();
        const bool solved = check_solution(context, start);
        const auto begin = [&context, &record, &seating] {
            records::Record game = controller::continued_by(seating.players(), record);
            game.time_control = context.settings.clock();
            context.replace(make_new_game(context, std::move(game)));
            seating.remember_level();
        };
        const std::string_view mover = context.settings.side_names(start.game()).name(start.to_move());
        return showing(
            start,
            {{.label = "Start the game", .detail = fmt::format("{} moves first.", mover), .open = begin},
             {},
             seating.item(Side::X, start, solved),
             seating.item(Side::O, start, solved),
             clock_item(context)});
    });
}

ScenePtr make_setup(Context& context, const Game& game) {
    Seating seating(context, {{}, {context.settings.level()}}, Seating::Friends::Offered);
    return make_list(context, "Play " + capitalised(game.id), [&context, &game, seating]() mutable {
        const Position start = context.settings.start_of(game);
        const bool solved = check_solution(context, start);
        MenuItems items{start_item(context, start, seating),
                        {},
                        seating.item(Side::X, start, solved),
                        seating.item(Side::O, start, solved)};
        if (has_board_styles(game)) items.push_back(board_style_item(context));
        items.insert(items.end(),
                     {variant_item(context, game, capitalised(game.variant.name)),
                      clock_item(context),
                      seating.name_row(Side::X, game),
                      seating.name_row(Side::O, game),
                      seating.friends_side()
                          ? setting_item(context, setting::network(), "Network",
                                         "Loopback keeps to this machine, as for a tunnel through ssh.")
                          : MenuItem(),
                      {.label = "Join a friend",
                       .detail = "With the address and the code that your friend has passed on.",
                       .open = [&context] { context.open(make_join_dialog(context)); }},
                      learn_item(context, start)});
        return showing(start, std::move(items));
    });
}

}  // namespace millstack::tui

// The list of past games, with its filters.
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/results.hpp"
#include "millstack/support/cycle.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

using controller::PlayerResult;
using records::GameSummary;

/// A filter on the list. Its first choice admits every game.
struct Filter {
    std::string label;
    std::vector<std::string> choices;
    int (*choice_of)(const GameSummary&);
    int chosen = 0;

    bool admits(const GameSummary& game) const { return chosen == 0 || chosen == choice_of(game); }
};

std::array<Filter, 3> past_game_filters() {
    Filter game{"Game", {"all"}, [](const GameSummary& past) {
                    return static_cast<int>(std::ranges::find(all_games(), past.game) - all_games().begin()) +
                           1;
                }};
    for (const Game* each : all_games()) game.choices.push_back(capitalised(each->id));

    Filter opponent{"Opponent", {"all"}, [](const GameSummary& past) {
                        const auto level = controller::opposing_level(past);
                        return level ? level->number : Level::perfect + 1;  // People come last.
                    }};
    for (int level = Level::weakest; level <= Level::perfect; ++level)
        opponent.choices.push_back(capitalised(name_of(Level{level})));
    opponent.choices.emplace_back("a person");

    // In the order of PlayerResult.
    const Filter result{"Result", {"all", "won", "drawn", "lost", "unfinished"}, [](const GameSummary& past) {
                            return static_cast<int>(controller::result_for_player(past)) + 1;
                        }};
    return {game, opponent, result};
}

bool is_marked(const GameSummary& game) {
    return game.finished && game.assisted;
}

/// "won in 23", or "move 12" for a game that goes on.
std::string result_words(const GameSummary& game, const SideNames& sides) {
    constexpr std::array words{"won in", "drawn in", "lost in", "move"};
    const PlayerResult result = controller::result_for_player(game);
    if (result == PlayerResult::BetweenPeople)
        return fmt::format("{} won in {}", sides.initial(*game.winner), game.moves);
    return fmt::format("{} {}{}", words.at(static_cast<int>(result)), game.moves, is_marked(game) ? "*" : "");
}

/// A game's date and time, as in "2026-03-14" and "19:05".
std::pair<std::string, std::string> day_and_time(const GameSummary& game) {
    const std::string both = game.file.saved_at();
    const std::size_t space = both.find(' ');
    return {both.substr(0, space), both.substr(space + 1)};
}

std::string assistance_text(const records::Record& record) {
    // In the order of Assistance.
    constexpr std::array helps{"some moves were given", "you took a hint", "you undid a move",
                               "you used the engine", "you used \"move now\""};
    return fmt::format("Assisted: {}.", record.assistance ? helps.at(static_cast<int>(*record.assistance))
                                                          : "not a full game");
}

std::string opponent_word(const GameSummary& game, const SideNames& sides) {
    if (const auto level = controller::opposing_level(game)) return capitalised(name_of(*level));
    // A record doesn't say which of two people is the player, so both are named.
    const std::string& x = game.players[Side::X].name;
    const std::string& o = game.players[Side::O].name;
    if (x.empty() && o.empty()) return "Person";
    return fmt::format("{} v {}", x.empty() ? sides.name(Side::X) : x, o.empty() ? sides.name(Side::O) : o);
}

class PastGamesScene final : public Scene {
public:
    explicit PastGamesScene(Context& context) : context_(context), page_(context, "Past games") {}

    void appear() override {
        stale_ = true;
        opened_.reset();
        catalogue_.emplace(context_.archive);
        catalogue_->read_on(files_at_a_time);
    }

    void tick() override {
        if (!catalogue_->complete()) {
            catalogue_->read_on(files_at_a_time);
            stale_ = true;
        }
        refresh();
        const GameSummary* game = selected_game();
        if (game != nullptr && (!opened_ || opened_->name != game->file.name))
            opened_ = {game->file.name, catalogue_->open(game->file)};
        for (const std::string& warning : catalogue_->take_warnings()) context_.notices.post(warning);
    }

    std::optional<Time> next_tick() const override {
        return catalogue_->complete() ? std::nullopt : std::optional(context_.now);
    }

    KeyTable keys() override {
        refresh();
        KeyTable table;
        const bool on_game = selected_game() != nullptr;
        table.add('v', [this] { open(true); }).when(on_game).bar("review");
        table.add(KeySet('d') | Key::Delete | Key::Backspace, [this] { ask_to_delete(); })
            .when(on_game)
            .bar("delete");
        table.add('f', [this] { page_.menu().select(first_filter_row); }).when(on_game).bar("filter");
        return page_.keys(table);
    }

    void paint(Canvas& canvas) const override { page_.paint(canvas, selected_in_full()); }

private:
    /// Reading this many files takes no noticeable time.
    static constexpr int files_at_a_time = 50;

    // The list begins with Progress, "Open a file", the filters and the number of games.
    static constexpr int first_filter_row = 2;
    static constexpr int first_game_row = 6;

    /// A game, or the heading above the first game of its day.
    struct Row {
        std::size_t game;  ///< An index of the catalogue's games.
        bool is_heading;
    };

    const GameSummary& game_in(int row) const {
        return catalogue_->games()[rows_[row - first_game_row].game];
    }
    const GameSummary* selected_game() const {
        return page_.menu().selected_index() >= first_game_row ? &game_in(page_.menu().selected_index())
                                                               : nullptr;
    }

    void refresh() {
        if (!std::exchange(stale_, false)) return;
        rows_.clear();
        admitted_ = 0;
        std::string last_day;
        const std::vector<GameSummary>& games = catalogue_->games();
        for (std::size_t index = 0; index < games.size(); ++index) {
            if (!std::ranges::all_of(filters_,
                                     [&](const Filter& filter) { return filter.admits(games[index]); }))
                continue;
            const std::string day = day_and_time(games[index]).first;
            if (std::exchange(last_day, day) != day) rows_.push_back({index, true});
            rows_.push_back({index, false});
            ++admitted_;
        }
        const bool is_first = page_.menu().size() == 0;
        page_.menu().show(first_game_row + static_cast<int>(rows_.size()),
                          [this](int row) { return item_in(row); });
        if (is_first && admitted_ > 0) page_.menu().select(first_game_row);
    }

    std::string heading() const {
        const auto all = std::ssize(catalogue_->games());
        if (!catalogue_->complete()) return fmt::format("{} so far", counted(admitted_, "game"));
        if (all == 0) return "None yet: every game is kept here";
        std::string text = counted(all, "game");
        if (admitted_ < all) text = fmt::format("{} of {}", admitted_, text);
        if (std::ranges::any_of(catalogue_->games(), is_marked)) text += " (* assisted)";
        return text;
    }

    MenuItem item_in(int row) {
        if (row == 0) {
            return {.label = "Progress",
                    .detail = "Your results so far, and what to try next.",
                    .open = [this] { context_.open(make_progress(context_)); }};
        }
        if (row < first_filter_row) {
            return {.label = "Open a file",
                    .detail = "A saved game, or a Morris record from Sanmill or PlayOK.",
                    .open = [this] { context_.open(make_open_dialog(context_, make_opened)); }};
        }
        if (row < first_filter_row + std::ssize(filters_)) {
            Filter& filter = filters_[row - first_filter_row];
            const auto count = static_cast<int>(filter.choices.size());
            return {.label = filter.label,
                    .value = filter.choices[filter.chosen],
                    .detail = "Left and Right choose which games are listed.",
                    .adjust = [this, &filter, count](int steps) {
                        stale_ = true;
                        filter.chosen = cycled(filter.chosen, steps, count);
                    }};
        }
        if (row < first_game_row) return {heading()};

        const GameSummary& game = game_in(row);
        const auto [day, time] = day_and_time(game);
        if (rows_[row - first_game_row].is_heading) return {day};
        const SideNames sides = context_.settings.side_names(*game.game);
        return {
            .label = fmt::format("{} {:7}{}", time, capitalised(game.game->id), opponent_word(game, sides)),
            .value = result_words(game, sides),
            .open = [this] { open(false); }};
    }

    /// Only the selected game is read in full, so only it has a detail and a position.
    MenuItem selected_in_full() const {
        if (selected_game() == nullptr) return page_.menu().selected();
        if (!opened_ || !opened_->game) return {.detail = "This game can no longer be read."};
        const GameSummary& game = *selected_game();
        const records::Record& record = opened_->game->record;
        return {.detail = fmt::format(
                    "{}.\n{}\n{}, {}.", controller::game_title(record.history.start()),
                    game.assisted ? assistance_text(record) : controller::seating_text(record.players) + '.',
                    opened_->game->saved_at, counted(last_move_number(record.history), "move")),
                .position = record.history.position()};
    }

    void open(bool review) {
        const auto saved = catalogue_->open(selected_game()->file);
        if (!saved) return context_.notices.post("That game can no longer be read.");
        if (!review && !saved->record.outcome()) return context_.open(make_resumed_game(context_, *saved));
        if (const auto result =
                controller::check_study(saved->record, !context_.archive.reconnect_info_of(*saved));
            !result)
            return context_.notices.post(as_sentence(result.error().cause()));
        controller::Match reviewed(saved->record);
        if (!reviewed.outcome() && reviewed.note_assistance(records::Assistance::Study)) {
            auto autosave = records::Autosave::claim(saved->file);
            if (!autosave) return context_.notices.post("That game is being played in another window.");
            autosave->save(reviewed.record());
        }
        context_.open(make_study(context_, saved->record, {.review = review}));
    }

    void ask_to_delete() {
        const GameSummary& game = *selected_game();
        const auto remove = [this, index = rows_[page_.menu().selected_index() - first_game_row].game] {
            catalogue_->remove(index);
            stale_ = true;
        };
        context_.question.open({"Delete",
                                fmt::format("Delete the game of {}, {}? That can't be undone.",
                                            game.file.saved_at(), controller::seating_text(game.players)),
                                {{"Keep", {}, 'n'}, {"Delete", remove, 'y'}}});
    }

    /// The selected game, which is the only one that is read in full.
    struct Opened {
        std::string name;
        std::optional<records::ArchivedGame> game;
    };

    Context& context_;
    ListPage page_;
    bool stale_ = true;  ///< Whether the games or the filters have changed since the menu was filled.
    std::optional<records::Catalogue> catalogue_;
    std::array<Filter, 3> filters_ = past_game_filters();
    std::vector<Row> rows_;
    int admitted_ = 0;  ///< How many games the filters let through.
    std::optional<Opened> opened_;
};

}  // namespace

ScenePtr make_past_games(Context& context) {
    return std::make_unique<PastGamesScene>(context);
}

}  // namespace millstack::tui

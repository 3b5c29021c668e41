// The menus of puzzles: those that come with the program, and the player's own mistakes.
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/personal_puzzles.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/cycle.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

using controller::Mistake;

constexpr std::string_view own_puzzles_title = "Your mistakes";

/// Keeps a list to the puzzles of one set of rules. It offers those that the list has.
class RulesFilter {
public:
    /// Returns the puzzles that pass. `position_of` gives the position of each.
    template <class Puzzle, class PositionOf>
    std::vector<Puzzle> apply(std::vector<Puzzle> puzzles, PositionOf position_of) {
        choices_ = {std::string(all)};
        for (const Puzzle& puzzle : puzzles) choices_.push_back(rules_of(std::invoke(position_of, puzzle)));
        std::sort(choices_.begin() + 1, choices_.end());
        choices_.erase(std::unique(choices_.begin(), choices_.end()), choices_.end());
        if (!has_choice() || std::ranges::count(choices_, chosen_) == 0) chosen_ = all;
        std::erase_if(puzzles, [&](const Puzzle& puzzle) {
            return chosen_ != all && chosen_ != rules_of(std::invoke(position_of, puzzle));
        });
        return puzzles;
    }

    /// The filter is the first row of its list, unless there is nothing to choose.
    int rows() const { return has_choice() ? 1 : 0; }

    KeyTable keys(Menu& menu) const {
        KeyTable table;
        table.add('f', [&menu] { menu.select(0); })
            .when(has_choice() && menu.selected_index() > 0)
            .bar("filter");
        return table;
    }

    MenuItems items() {
        if (!has_choice()) return {};
        return {{.label = "Rules",
                 .value = chosen_,
                 .detail = "Left and Right choose which puzzles are listed.",
                 .adjust = [this](int steps) {
                     const auto index =
                         static_cast<int>(std::ranges::find(choices_, chosen_) - choices_.begin());
                     chosen_ = choices_[cycled(index, steps, static_cast<int>(choices_.size()))];
                 }}};
    }

private:
    static constexpr std::string_view all = "all";

    bool has_choice() const { return choices_.size() > 2; }

    /// The number of pieces in Kaos is not a set of rules.
    static std::string rules_of(const Position& position) {
        return position.get_if<kaos::Position>() != nullptr ? std::string(position.game().title)
                                                            : position.variant();
    }

    std::vector<std::string> choices_;
    std::string chosen_{all};
};

MenuItem puzzle_item(const Context& context, int index, std::string_view task, std::string_view grade,
                     const std::string& id, const Position& position) {
    return {.label = fmt::format("{:2}. {}", index + 1, task),
            .value = fmt::format("{}{}", context.progress.get(id) ? "solved √ " : "", grade),
            .detail = fmt::format("{}.\n{} to move.", controller::game_title(position),
                                  context.settings.side_names(position.game()).name(position.to_move())),
            .position = position};
}

/// The puzzles that come with one game.
class GamePuzzlesScene final : public ListScene {
public:
    GamePuzzlesScene(Context& context, const Game& game)
        : ListScene(context, fmt::format("Puzzles, {}", game.title)), context_(context), game_(game) {
        menu().show(GamePuzzlesScene::items());
        menu().select(filter_.rows());
    }

private:
    KeyTable own_keys() override { return filter_.keys(menu()); }

    MenuItems items() override {
        puzzles_ = filter_.apply(engine::puzzles(game_), &engine::Puzzle::position);
        MenuItems items = filter_.items();
        for (int index = 0; index < std::ssize(puzzles_); ++index) {
            const engine::Puzzle& puzzle = puzzles_[index];
            items.push_back(puzzle_item(context_, index, goal_of(puzzle), name_of(puzzle.grade), puzzle.id,
                                        puzzle.position));
            items.back().open = [this, index] { context_.open(make_puzzle(context_, puzzles_, index)); };
        }
        return items;
    }

    Context& context_;
    const Game& game_;
    RulesFilter filter_;
    std::vector<engine::Puzzle> puzzles_;
};

/// The player's own mistakes.
class OwnPuzzlesScene final : public ListScene {
public:
    explicit OwnPuzzlesScene(Context& context)
        : ListScene(context, "Puzzles, " + lowercase(own_puzzles_title)), context_(context) {
        menu().show(OwnPuzzlesScene::items());
        menu().select(filter_.rows());
    }

private:
    KeyTable own_keys() override {
        KeyTable table = filter_.keys(menu());
        table.add(KeySet('d') | Key::Delete | Key::Backspace, [this] { ask_to_delete(); })
            .when(!mistakes_.empty() && menu().selected_index() >= filter_.rows())
            .bar("delete");
        return table;
    }

    MenuItems items() override {
        mistakes_ = filter_.apply(controller::personal_puzzles(context_.mistakes),
                                  [](const Mistake& mistake) { return mistake.before.position(); });
        if (mistakes_.empty()) {
            return {
                {.label = "None yet",
                 .detail = "Press v after a game to review it. Its mistakes and blunders are then kept here.",
                 .open = [this] { context_.close(); }}};
        }
        MenuItems items = filter_.items();
        for (int index = 0; index < std::ssize(mistakes_); ++index) {
            const Mistake& mistake = mistakes_[index];
            const Game& game = mistake.before.game();
            const std::string task = fmt::format("{}, {}{}", capitalised(game.id),
                                                 move_text(game, mistake.played), mark_of(mistake.verdict));
            items.push_back(puzzle_item(context_, index, task, "", mistake.id(), mistake.before.position()));
            items.back().open = [this, index] { context_.open(make_retry(context_, mistakes_, index)); };
        }
        return items;
    }

    void ask_to_delete() {
        const auto remove = [this, puzzle = mistakes_[menu().selected_index() - filter_.rows()]] {
            mark_stale();
            controller::delete_puzzle(context_.mistakes, puzzle);
        };
        context_.question.open({"Delete",
                                "Delete this puzzle? That can't be undone.",
                                {{"Keep", {}, 'n'}, {"Delete", remove, 'y'}}});
    }

    Context& context_;
    RulesFilter filter_;
    std::vector<Mistake> mistakes_;
};

MenuItem puzzle_set_item(Context& context, const Game& game) {
    const std::vector<engine::Puzzle> puzzles = engine::puzzles(game);
    return {.label = std::string(game.title),
            .value = fmt::format("{} of {}", count_done(context, puzzles), puzzles.size()),
            .detail = "In each puzzle, only one first move will do.",
            .position = puzzles.front().position,
            .open = [&context, &game] { context.open(std::make_unique<GamePuzzlesScene>(context, game)); }};
}

MenuItem own_puzzles_item(Context& context) {
    const std::vector<Mistake> own = controller::personal_puzzles(context.mistakes);
    const auto solved = std::ranges::count_if(
        own, [&](const Mistake& each) { return context.progress.get(each.id()).has_value(); });
    return {.label = std::string(own_puzzles_title),
            .value = own.empty() ? "none yet" : fmt::format("{} of {}", solved, own.size()),
            .detail = "The mistakes and blunders that reviews have found in your games.",
            .position = own.empty() ? std::nullopt : std::optional(own.front().before.position()),
            .open = [&context] { context.open(std::make_unique<OwnPuzzlesScene>(context)); }};
}

}  // namespace

ScenePtr make_puzzle_list(Context& context) {
    return make_list(context, "Puzzles", [&context] {
        MenuItems items;
        for (const Game* game : all_games()) items.push_back(puzzle_set_item(context, *game));
        items.push_back(own_puzzles_item(context));
        return items;
    });
}

}  // namespace millstack::tui

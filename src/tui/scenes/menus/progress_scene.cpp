// One page on how the player is doing, and what to try next.
#include "millstack/controller/training/lesson.hpp"
#include "millstack/controller/training/results.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

struct Share {
    int done;
    int all;
};

/// One game's column.
struct Achievements {
    const Game* game;
    controller::LevelResults results;
    Share lessons;
    Share puzzles;
};

/// The index of the first lesson or puzzle that the player has not finished.
template <class Tasks>
std::optional<int> first_undone(const Context& context, const Tasks& tasks) {
    const auto found =
        std::ranges::find_if(tasks, [&](const auto& task) { return !context.progress.get(task.id); });
    return found == tasks.end() ? std::nullopt : std::optional(static_cast<int>(found - tasks.begin()));
}

/// Paints the three counts under the headings "won drew lost".
void paint_tally(Canvas& canvas, Rect row, const controller::Tally& tally) {
    const std::array<std::pair<int, Role>, 3> counts{
        {{tally.won, Role::Good}, {tally.drawn, Role::Text}, {tally.lost, Role::Bad}}};
    for (Rect cell{row.x - 1, row.y, 4, 1}; const auto& [count, role] : counts) {
        canvas.write_right(cell, tally.games() > 0 ? fmt::format("{}", count) : "·",
                           count > 0 ? role : Role::Faint);
        cell.x += 5;
    }
}

/// Paints a progress bar, if there is room for one.
void paint_share_bar(Canvas& canvas, Rect row, Share share) {
    if (row.width < 4 || share.all == 0) return;
    paint_progress_bar(canvas, row, static_cast<double>(share.done) / share.all);
}

class ProgressScene final : public Scene {
public:
    explicit ProgressScene(Context& context) : context_(context) {}

    void appear() override {
        catalogue_.emplace(context_.archive);
        read_on();
    }

    void tick() override {
        if (!catalogue_->complete()) read_on();
    }

    std::optional<Time> next_tick() const override {
        return catalogue_->complete() ? std::nullopt : std::optional(context_.now);
    }

    KeyTable keys() override {
        KeyTable table;
        menu_.add_keys(table);
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void paint(Canvas& canvas) const override {
        constexpr int table_rows = 5 + Level::strongest;
        paint_header(canvas, "Progress", catalogue_->complete() ? context_.hidden_clocks : "still counting");
        const Rect body = body_of(canvas.size());
        const int gap = body.height > 18 ? 1 : 0;
        const Rect page =
            body.centred({std::min(body.width - 2, 72), std::min(body.height, table_rows + 8 + 2 * gap)});

        const int label_width = page.width < 60 ? 8 : 10;
        for (int level = Level::weakest; level <= Level::strongest; ++level)
            canvas.write_left(page.row(1 + level), fmt::format("Level {}", level), Role::Text);
        canvas.write_left(page.row(assisted_row), "Assisted", Role::Faint);
        canvas.write_left(page.row(table_rows - 2 + gap), "Lessons", Role::Text);
        canvas.write_left(page.row(table_rows - 1 + gap), "Puzzles", Role::Text);
        Rect column{page.x + label_width, page.y,
                    (page.width - label_width) / static_cast<int>(columns_.size()), page.height};
        for (const Achievements& own : columns_) {
            paint_column(canvas, {column.x, column.y, column.width - (gap > 0 ? 2 : 1), table_rows + gap},
                         own);
            column.x += column.width;
        }

        const Rect next = page.without_top(table_rows + gap + 1);
        paint_heading(canvas, next.row(0), "Try next");
        menu_.paint(canvas, next.without_top(1).top_rows(menu_.size()));
        canvas.write_wrapped(next.without_top(1 + menu_.size() + gap), menu_.selected().detail, Role::Faint);
    }

private:
    static constexpr int assisted_row = 2 + Level::strongest;

    static void paint_column(Canvas& canvas, Rect area, const Achievements& own) {
        constexpr int numbers_width = 15;
        const auto bar_in = [&](int row) { return area.row(row).without_left(numbers_width); };
        paint_heading(canvas, area.row(0),
                      width_of(own.game->title) < area.width ? own.game->title : capitalised(own.game->id));
        canvas.write_left(area.row(1), "won drew lost", Role::Faint);
        for (int level = Level::weakest; level <= Level::strongest; ++level) {
            const controller::Tally& tally = own.results.against({level});
            paint_tally(canvas, area.row(1 + level), tally);
            paint_share_bar(canvas, bar_in(1 + level), {tally.won, tally.games()});
        }
        paint_tally(canvas, area.row(assisted_row), own.results.assisted());
        for (int row = area.height - 2; const Share share : {own.lessons, own.puzzles}) {
            canvas.write_right({area.x, area.y + row, numbers_width - 2, 1},
                               fmt::format("{} of {}", share.done, share.all), Role::Text);
            paint_share_bar(canvas, bar_in(row++), share);
        }
    }

    void read_on() {
        catalogue_->read_on(200);
        for (const std::string& warning : catalogue_->take_warnings()) context_.notices.post(warning);
        columns_.clear();
        MenuItems items;
        for (const Game* game : all_games()) {
            std::vector<controller::Lesson> lessons = controller::lessons(*game);
            std::erase_if(lessons, std::mem_fn(&controller::Lesson::is_extra));
            const std::vector<engine::Puzzle> puzzles = engine::puzzles(*game);
            columns_.push_back({game,
                                {*game, catalogue_->games()},
                                {count_done(context_, lessons), static_cast<int>(lessons.size())},
                                {count_done(context_, puzzles), static_cast<int>(puzzles.size())}});
            items.push_back(game_advice(columns_.back()));
            if (auto item = practice_advice(columns_.back(), first_undone(context_, lessons),
                                            first_undone(context_, puzzles)))
                items.push_back(std::move(*item));
        }
        menu_.show(std::move(items));
    }

    MenuItem game_advice(const Achievements& own) {
        const Level level = own.results.next_level();
        const auto beaten = own.results.best_beaten();
        const bool explains = own.results.assisted().games() > 0 && context_.window.holds(full_window);
        const std::string standing = beaten ? fmt::format("You have beaten level {}.", beaten->number)
                                            : "It is the gentlest opponent.";
        return {.label = fmt::format("Play {} against level {}", capitalised(own.game->id), level.number),
                .detail = explains ? standing +
                                         " Assisted games don't count. They had a hint, an undo, given moves "
                                         "or a set-up start."
                                   : standing,
                .open = [this, game = own.game, level] {
                    Position start = context_.settings.start_of(*game);
                    if (!records::is_full_start(start))
                        start = Position::start(*game);  // So that the game counts.
                    const Player you{.name = context_.settings.name(Side::X)};
                    context_.open(make_new_game(context_, controller::new_game(start, {you, {level}})));
                }};
    }

    std::optional<MenuItem> practice_advice(const Achievements& own, std::optional<int> lesson,
                                            std::optional<int> puzzle) {
        const Game& game = *own.game;
        const std::string name = capitalised(game.id);
        const controller::Practice practice = own.results.practice(lesson.has_value());
        if (practice == controller::Practice::Review) {
            return MenuItem{.label = fmt::format("Review your last {} game", name),
                            .detail = "You lost it. See where it turned.",
                            .open = [this, file = own.results.fresh_loss().value()] {
                                if (const auto saved = catalogue_->open(file))
                                    context_.open(make_study(context_, saved->record, {.review = true}));
                            }};
        }
        if (practice == controller::Practice::Lesson) {
            return MenuItem{.label = fmt::format("Take {} lesson {}", name, lesson.value() + 1),
                            .detail = "It is the first that you haven't done.",
                            .open = [this, &game, lesson] {
                                context_.open(make_lesson(context_, game, lesson.value()));
                            }};
        }
        if (!puzzle) return std::nullopt;
        return MenuItem{.label = fmt::format("Solve {} puzzle {}", name, *puzzle + 1),
                        .detail = "It is the easiest that is left.",
                        .open = [this, &game, puzzle] {
                            context_.open(make_puzzle(context_, engine::puzzles(game), *puzzle));
                        }};
    }

    Context& context_;
    std::optional<records::Catalogue> catalogue_;
    std::vector<Achievements> columns_;
    Menu menu_;
};

}  // namespace

ScenePtr make_progress(Context& context) {
    return std::make_unique<ProgressScene>(context);
}

}  // namespace millstack::tui

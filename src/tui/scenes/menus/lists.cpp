// The menus of lessons, games to watch and boards to study on.
#include "millstack/controller/players/showpiece.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/lesson.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

using ItemsOfGame = MenuItems (*)(Context&, const Game&);

/// A section for each game.
MenuItems items_by_game(Context& context, ItemsOfGame items_for) {
    MenuItems items;
    for (const Game* game : all_games()) {
        if (!items.empty()) items.emplace_back();
        items.push_back({std::string(game->title)});
        std::ranges::move(items_for(context, *game), std::back_inserter(items));
    }
    return items;
}

MenuItems lesson_items(Context& context, const Game& game) {
    MenuItems items;
    for (const controller::Lesson& lesson : controller::lessons(game)) {
        const auto index = static_cast<int>(items.size());
        items.push_back(
            {.label = lesson.is_extra() ? std::string(lesson.start().variant_facts().title)
                                        : fmt::format("{}. {}", index + 1, lesson.title),
             .value = context.progress.get(lesson.id) ? "done √" : "",
             .position = lesson.start(),
             .open = [&context, &game, index] { context.open(make_lesson(context, game, index)); }});
    }
    return items;
}

/// The computers play the record's moves first, and then go on by themselves.
MenuItem watch_item(Context& context, std::string_view title, const records::Record& record) {
    return {.label = "Watch: " + lowercase(title),
            .detail = fmt::format("{}. Space pauses, and the arrows step.",
                                  controller::seating_text(record.players)),
            .position = record.history.start(),
            .open = [&context, record] {
                context.open(make_game(context, controller::showpiece(record, context.waker)));
            }};
}

MenuItems watch_items(Context& context, const Game& game) {
    const PerSide<Player> computers{{Level{4}}, {Level{3}}};
    MenuItems items;
    const std::string folder = fmt::format("watch/{}/", game.id);
    for (const Asset& showpiece : all_assets()) {
        if (!showpiece.name.starts_with(folder)) continue;
        // The first line is a comment that names it.
        const std::string title(trim(showpiece.bytes.substr(1, showpiece.bytes.find('\n'))));
        items.push_back(watch_item(context, title, records::read_record(showpiece.bytes).record));
    }
    const Position start = context.settings.start_of(game);
    items.push_back(watch_item(context, "A whole game", controller::new_game(start, computers)));
    return items;
}

MenuItems learning_items(Context& context, const Game& game) {
    MenuItems items = lesson_items(context, game);
    std::ranges::move(watch_items(context, game), std::back_inserter(items));
    return items;
}

MenuItems study_items(Context& context, const Game& game) {
    const Position start = context.settings.start_of(game);
    MenuItems items{
        {.label = "A new board",
         .detail = "Move for both sides, with the engine's opinion beside you.",
         .position = start,
         .open = [&context, start] { context.open(make_study(context, {History(start, true)})); }},
        {.label = "Set up a position",
         .detail = "Put the pieces where you like. Then study it, or play it.",
         .position = start,
         .open = [&context, start] { context.open(make_editor(context, start)); }}};
    if (start.variant_facts().has_perfect_player) {
        items.push_back(
            {.label = "Solve the game",
             .value = controller::StoredSolution(start).probe(start) ? "solved √" : "",
             .detail = "For exact hints and reviews, and a perfect opponent. It first says what that costs.",
             .position = start,
             .open = [&context, start] { context.open(make_solving(context, start)); }});
    }
    return items;
}

}  // namespace

ScenePtr make_lesson_list(Context& context) {
    return make_list(context, "Learn", [&context] { return items_by_game(context, learning_items); });
}

ScenePtr make_study_list(Context& context) {
    return make_list(context, "Study", [&context] {
        MenuItems items = items_by_game(context, study_items);
        items.emplace_back();
        items.push_back({.label = "Open a file",
                         .detail = "A game or a study, with its variations and comments.",
                         .open = [&context] { context.open(make_open_dialog(context, make_study)); }});
        if (const auto folder = context.archive.kept_studies()) {
            items.push_back({.label = "Unsaved studies",
                             .detail = "Those that were open when the program was ended.",
                             .open = [&context, path = folder->string() + '/'] {
                                 context.open(make_open_dialog(context, make_study, path));
                             }});
        }
        return items;
    });
}

}  // namespace millstack::tui

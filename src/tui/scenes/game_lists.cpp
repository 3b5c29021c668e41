// The lists that lead to a board: lessons, puzzles, games to watch and boards to study on.
#include "millstack/controller/players/showpiece.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/lesson.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

using EntriesOfGame = Entries (*)(Context&, const Game&);

/// A section for each game.
Entries entries_by_game(Context& context, EntriesOfGame entries_for) {
    Entries entries;
    for (const Game* game : all_games()) {
        if (!entries.empty()) entries.emplace_back();
        entries.push_back({std::string(game->title)});
        std::ranges::move(entries_for(context, *game), std::back_inserter(entries));
    }
    return entries;
}

ScenePtr make_list_by_game(Context& context, std::string title, EntriesOfGame entries_for) {
    return make_list(context, std::move(title),
                     [&context, entries_for] { return entries_by_game(context, entries_for); });
}

Entries lesson_entries(Context& context, const Game& game) {
    Entries entries;
    for (const controller::Lesson& lesson : controller::lessons(game)) {
        const auto index = static_cast<int>(entries.size());
        entries.push_back(
            {.label = fmt::format("{}. {}", index + 1, lesson.title),
             .value = context.progress.get(lesson.id) ? "done √" : "",
             .position = lesson.pages.front().position,
             .open = [&context, &game, index] { context.open(make_lesson(context, game, index)); }});
    }
    return entries;
}

Entries puzzle_entries(Context& context, const Game& game) {
    Entries entries;
    for (const engine::Puzzle& puzzle : engine::puzzles(game)) {
        const auto index = static_cast<int>(entries.size());
        entries.push_back(
            {.label = fmt::format("{}{}. {}", index < 9 ? " " : "", index + 1, goal_of(puzzle)),
             .value = fmt::format("{}{}", context.progress.get(puzzle.id) ? "solved √ " : "",
                                  engine::name_of(puzzle.grade)),
             .detail = fmt::format("{}.\n{} to move.", controller::game_title(puzzle.position),
                                   letter(puzzle.position.to_move())),
             .position = puzzle.position,
             .open = [&context, &game, index] { context.open(make_puzzle(context, game, index)); }});
    }
    return entries;
}

Entry puzzle_set_entry(Context& context, const Game& game) {
    const std::vector<engine::Puzzle> puzzles = engine::puzzles(game);
    return {.label = std::string(game.title),
            .value = fmt::format("{} of {}", count_done(context, puzzles), puzzles.size()),
            .detail = "In each puzzle, only one first move will do.",
            .position = puzzles.front().position,
            .open = [&context, &game] {
                context.open(make_list(context, fmt::format("Puzzles, {}", game.title),
                                       [&context, &game] { return puzzle_entries(context, game); }));
            }};
}

/// The computers play the record's moves first, and then go on by themselves.
Entry watch_entry(Context& context, std::string label, const records::Record& record) {
    return {.label = std::move(label),
            .detail = fmt::format("{}. Space pauses, and the arrows step.",
                                  controller::seating_text(record.players)),
            .position = record.history.start(),
            .open = [&context, record] {
                context.open(make_game(context, controller::showpiece(record, context.waker)));
            }};
}

Entries watch_entries(Context& context, const Game& game) {
    const PerSide<Player> computers{{Level{4}}, {Level{3}}};
    Entries entries;
    const std::string folder = fmt::format("watch/{}/", game.id);
    for (const Asset& showpiece : all_assets()) {
        if (!showpiece.name.starts_with(folder)) continue;
        // The first line is a comment that names it.
        const std::string title(trim(showpiece.bytes.substr(1, showpiece.bytes.find('\n'))));
        entries.push_back(watch_entry(context, title, records::read_record(showpiece.bytes).record));
    }
    const Position start = context.settings.start_of(game);
    entries.push_back(watch_entry(context, "A whole game", controller::new_game(start, computers)));
    return entries;
}

Entries study_entries(Context& context, const Game& game) {
    const Position start = context.settings.start_of(game);
    return {{.label = "A new board",
             .detail = "Move for both sides, with the engine's opinion beside you.",
             .position = start,
             .open = [&context, start] { context.open(make_study(context, {History(start, true)})); }},
            {.label = "Set up a position",
             .detail = "Put the pieces where you like. Then study it, or play it.",
             .position = start,
             .open = [&context, start] { context.open(make_editor(context, start)); }}};
}

}  // namespace

ScenePtr make_lesson_list(Context& context) {
    return make_list_by_game(context, "Learn", lesson_entries);
}

ScenePtr make_puzzle_list(Context& context) {
    return make_list(context, "Puzzles", [&context] {
        Entries entries;
        for (const Game* game : all_games()) entries.push_back(puzzle_set_entry(context, *game));
        return entries;
    });
}

ScenePtr make_watch_list(Context& context) {
    return make_list_by_game(context, "Watch", watch_entries);
}

ScenePtr make_study_list(Context& context) {
    return make_list(context, "Study", [&context] {
        Entries entries = entries_by_game(context, study_entries);
        entries.emplace_back();
        entries.push_back({.label = "Open a file",
                           .detail = "A game or a study, with its variations and comments.",
                           .open = [&context] { context.open(make_open_dialog(context, make_study)); }});
        if (const auto folder = context.archive.kept_studies()) {
            entries.push_back({.label = "Unsaved studies",
                               .detail = "Those that were open when the program was ended.",
                               .open = [&context, path = folder->string() + '/'] {
                                   context.open(make_open_dialog(context, make_study, path));
                               }});
        }
        return entries;
    });
}

}  // namespace millstack::tui

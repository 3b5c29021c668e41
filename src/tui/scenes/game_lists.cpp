// The lists that lead to a board: lessons, puzzles, games to watch and past games.
#include "millstack/controller/commentary.hpp"
#include "millstack/controller/lesson.hpp"
#include "millstack/controller/showpiece.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

/// A list with a section for each game.
ScenePtr make_list_by_game(Context& context, std::string title,
                           Entries (*entries_for)(Context&, const Game&)) {
    return make_list(context, std::move(title), [&context, entries_for] {
        Entries entries;
        for (const Game* game : all_games()) {
            if (!entries.empty()) entries.emplace_back();
            entries.push_back({std::string(game->title)});
            std::ranges::move(entries_for(context, *game), std::back_inserter(entries));
        }
        return entries;
    });
}

Entries lesson_entries(Context& context, const Game& game) {
    Entries entries;
    for (const controller::Lesson& lesson : controller::lessons(game)) {
        const auto index = static_cast<int>(entries.size());
        entries.push_back(
            {.label = concat(index + 1, ". ", lesson.title),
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
            {.label = concat(index < 9 ? " " : "", index + 1, ". Win in ", puzzle.moves),
             .value =
                 concat(context.progress.get(puzzle.id) ? "solved √ " : "", engine::name_of(puzzle.grade)),
             .detail = concat(controller::game_title(puzzle.position), ".\n",
                              letter(puzzle.position.to_move()), " to move."),
             .position = puzzle.position,
             .open = [&context, &game, index] { context.open(make_puzzle(context, game, index)); }});
    }
    return entries;
}

Entry puzzle_set_entry(Context& context, const Game& game) {
    const std::vector<engine::Puzzle> puzzles = engine::puzzles(game);
    const auto solved = [&](const engine::Puzzle& puzzle) {
        return context.progress.get(puzzle.id).has_value();
    };
    return {.label = std::string(game.title),
            .value = concat(std::ranges::count_if(puzzles, solved), " of ", puzzles.size()),
            .detail = "In each puzzle, only one first move wins in time.",
            .position = puzzles.front().position,
            .open = [&context, &game] {
                context.open(make_list(context, concat("Puzzles, ", game.title),
                                       [&context, &game] { return puzzle_entries(context, game); }));
            }};
}

/// The computers play the record's moves first, and then go on by themselves.
Entry watch_entry(Context& context, std::string label, const records::Record& record) {
    return {
        .label = std::move(label),
        .detail = concat(controller::seating_text(record.players), ". Space pauses, and the arrows step."),
        .position = record.history.start(),
        .open = [&context, record] {
            context.open(make_game(context, controller::showpiece(record, context.wake)));
        }};
}

Entries watch_entries(Context& context, const Game& game) {
    const PerSide<Player> computers{{Level{4}}, {Level{3}}};
    Entries entries;
    const std::string folder = concat("watch/", game.id, '/');
    for (const Asset& showpiece : all_assets()) {
        if (!showpiece.name.starts_with(folder)) continue;
        // The first line is a comment that names it.
        const std::string title(trim(showpiece.bytes.substr(1, showpiece.bytes.find('\n'))));
        entries.push_back(watch_entry(context, title, records::read_record(showpiece.bytes)));
    }
    const Position start = Position::start(game, context.settings.get(setting::variant(game)));
    entries.push_back(watch_entry(context, "A whole game", controller::new_game(start, computers)));
    return entries;
}

Entry past_game_entry(Context& context, const records::ArchivedGame& saved) {
    const records::Record& record = saved.record;
    const auto outcome = record.outcome();
    return {.label = concat(saved.saved_at, "  ", capitalised(record.history.game().id)),
            .value = !outcome          ? "go on"
                     : outcome->winner ? concat(letter(*outcome->winner), " won")
                                       : "draw",
            .detail = concat(controller::game_title(record.history.start()), ".\n",
                             controller::seating_text(record.players), ", ",
                             counted(last_move_number(record.history), "move"), '.'),
            .position = record.history.position(),
            .open = [&context, saved] {
                context.open(saved.record.outcome() ? make_replay(context, saved.record)
                                                    : make_resumed_game(context, saved));
            }};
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

ScenePtr make_past_games(Context& context) {
    return make_list(context, "Past games", [&context] {
        Entries entries;
        for (const records::ArchivedGame& saved : context.archive.games())
            entries.push_back(past_game_entry(context, saved));
        for (const std::string& warning : context.archive.take_warnings()) context.notices.post(warning);
        entries.push_back({entries.empty() ? "None yet: every game is kept here" : ""});
        entries.push_back({.label = "Open a file",
                           .detail = "A saved game, or a Morris record from Sanmill or PlayOK.",
                           .open = [&context] { context.open(make_open_dialog(context)); }});
        return entries;
    });
}

}  // namespace millstack::tui

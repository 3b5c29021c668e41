#pragma once

#include "millstack/controller/referee.hpp"
#include "tui/scene.hpp"

/// Every scene, by the function that makes it. Scenes know one another only through these.
namespace millstack::tui {

ScenePtr make_title(Context& context);

ScenePtr make_setup(Context& context, const Game& game);
ScenePtr make_lesson_list(Context& context);
ScenePtr make_puzzle_list(Context& context);
ScenePtr make_watch_list(Context& context);
ScenePtr make_past_games(Context& context);

/// `sample` is shown in the chosen theme.
ScenePtr make_settings(Context& context, const Position& sample);

ScenePtr make_game(Context& context, controller::Referee referee);

/// Seats the match's own players.
ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver);

/// Each of these is autosaved: the first to a new file, the second to its own.
ScenePtr make_new_game(Context& context, records::Record record);
ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game);

/// For a file or a paste: an unfinished game goes on, and a finished one is replayed.
ScenePtr make_opened(Context& context, const records::Record& record);

ScenePtr make_lesson(Context& context, const Game& game, int index);
ScenePtr make_puzzle(Context& context, const Game& game, int index);
ScenePtr make_replay(Context& context, const records::Record& record);
ScenePtr make_review(Context& context, const records::Record& record);

/// The rules in force, beside the keys of the scene that asks.
ScenePtr make_help(Context& context, const History& history, const KeyTable& keys);

/// Asks for a file name. `referee` must outlive it.
ScenePtr make_save_dialog(Context& context, controller::Referee& referee);
ScenePtr make_open_dialog(Context& context);

/// Asks what the person on this side is called, and remembers it.
ScenePtr make_name_dialog(Context& context, Side side);

}  // namespace millstack::tui

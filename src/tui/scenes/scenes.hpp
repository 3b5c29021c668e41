#pragma once

#include <algorithm>

#include "millstack/controller/referee/referee.hpp"
#include "millstack/controller/training/retry.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/net/handshake.hpp"
#include "tui/scene.hpp"

/// Every scene, by the function that makes it. Scenes know one another only through these.
namespace millstack::tui {

ScenePtr make_title(Context& context);

ScenePtr make_setup(Context& context, const Game& game);

/// Asks who plays on from the end of this record, and starts that game.
ScenePtr make_setup_from(Context& context, const records::Record& record);

ScenePtr make_lesson_list(Context& context);
ScenePtr make_puzzle_list(Context& context);
ScenePtr make_watch_list(Context& context);
ScenePtr make_study_list(Context& context);
ScenePtr make_past_games(Context& context);
ScenePtr make_progress(Context& context);

/// `sample` is shown in the chosen theme.
ScenePtr make_settings(Context& context, const Position& sample);

ScenePtr make_game(Context& context, controller::Referee referee);

/// Seats the factories, and the match's own players on the other sides.
ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver,
                   const controller::SeatFactories& factories = {});

/// Each of these is autosaved: the first to a new file, the second to its own.
ScenePtr make_new_game(Context& context, records::Record record,
                       const controller::SeatFactories& factories = {});
ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game);

/// For a file or a paste: an unfinished game goes on, and a finished one is studied.
ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options = {});

/// Offers to host a game or to join one.
ScenePtr make_friend_list(Context& context);

/// `known` is the address of a saved game that needs a new code.
ScenePtr make_join_dialog(Context& context, const std::optional<net::Address>& known = {});

/// Waits for the friend, and then gives way to the game. `bots` may have one that plays for the host.
ScenePtr make_lobby(Context& context, net::SessionConfig config, controller::Saver saver = {},
                    controller::SeatFactories bots = {});

ScenePtr make_lesson(Context& context, const Game& game, int index);
ScenePtr make_puzzle(Context& context, const Game& game, int index);

/// How many of these lessons or puzzles the player has finished.
template <class Tasks>
int count_done(const Context& context, const Tasks& tasks) {
    return static_cast<int>(std::ranges::count_if(
        tasks, [&](const auto& task) { return context.progress.get(task.id).has_value(); }));
}

/// "Win in 3" or "Hold the draw".
std::string goal_of(const engine::Puzzle& puzzle);

/// Says what it costs to solve Morris under this position's rules and keep the solution, and then does it.
ScenePtr make_solving(Context& context, const Position& start);

/// The one board for replaying, reviewing and studying.
ScenePtr make_study(Context& context, const records::Record& record, const StudyOptions& options = {});
ScenePtr make_editor(Context& context, const Position& position);

/// make_opened or make_study.
using Opener = ScenePtr (*)(Context&, const records::Record&, const StudyOptions&);

/// Lists the games of a file. The first calls `choose` with the one that is chosen, and the second opens it.
ScenePtr make_game_list(Context& context, GameList list, std::function<void(const records::Reading&)> choose);
ScenePtr make_game_list(Context& context, GameList list, Opener opener, StudyOptions options = {});

/// Each mistake as a puzzle, beginning with mistakes[first].
ScenePtr make_retry(Context& context, const records::Record& game, std::vector<controller::Mistake> mistakes,
                    int first);

/// Copies the text to the clipboard, and shows it.
ScenePtr make_copy_page(Context& context, std::string title, std::string text);

/// The rules in force, beside the keys of the scene that asks.
ScenePtr make_help(Context& context, const History& history, const KeyTable& keys);

/// What the save dialog saves. All that it refers to must outlive the dialog.
struct Saving {
    std::string noun;  ///< "game" or "study".
    std::filesystem::path suggestion;
    const controller::Saver& saver;
    std::function<records::Record()> record;
    std::function<Expected<>(const std::filesystem::path&)> save;
};

/// Both ask for a file name.
ScenePtr make_save_dialog(Context& context, Saving saving);
ScenePtr make_open_dialog(Context& context, Opener opener, std::string folder = "");

/// Edits a comment.
ScenePtr make_comment_dialog(Context& context, std::string title, std::string comment,
                             std::function<void(std::string_view)> keep);

/// Asks what the person on this side is called, and remembers it.
ScenePtr make_name_dialog(Context& context, Side side);

}  // namespace millstack::tui

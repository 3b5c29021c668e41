#pragma once

#include <algorithm>

#include "millstack/controller/referee/referee.hpp"
#include "millstack/controller/study/paste.hpp"
#include "millstack/controller/training/retry.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/net/handshake.hpp"
#include "tui/scene.hpp"

/// The functions that make the scenes. One scene knows another only through these.
namespace millstack::tui {

// menus/

ScenePtr make_title(Context& context);
ScenePtr make_lesson_list(Context& context);
ScenePtr make_puzzle_list(Context& context);
ScenePtr make_study_list(Context& context);
ScenePtr make_past_games(Context& context);
ScenePtr make_progress(Context& context);

/// The settings, with the position `sample` beside them to show the theme.
ScenePtr make_settings(Context& context, const Position& sample);

/// Shows the cost of solving Morris under this position's rules, and solves it if the player agrees.
ScenePtr make_solving(Context& context, const Position& start);

/// A function that opens a record: make_opened or make_study.
using RecordOpener = ScenePtr (*)(Context&, const records::Record&, const StudyOptions&);

/// Lists the games of a file. The first passes the chosen game to `choose`, and the second opens it.
ScenePtr make_game_list(Context& context, GameList list, std::function<void(const records::Reading&)> choose);
ScenePtr make_game_list(Context& context, GameList list, RecordOpener opener, StudyOptions options = {});

// play/

ScenePtr make_setup(Context& context, const Game& game);

/// Asks who plays on from the end of this record, and starts that game.
ScenePtr make_setup_from(Context& context, const records::Record& record);

ScenePtr make_game(Context& context, controller::Referee referee);

/// A side that has a factory gets its seat from that. Any other side is played as the record says.
ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver,
                   const controller::SeatFactories& factories = {});

/// Both games are autosaved: a new one to a new file, and a resumed one to the file that it came from.
ScenePtr make_new_game(Context& context, records::Record record,
                       const controller::SeatFactories& factories = {});
ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game);

/// Opens a record from a file or a paste: an unfinished game to play, or a finished one to study.
ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options = {});

/// `known` is the address of a saved game that needs a new code.
ScenePtr make_join_dialog(Context& context, const std::optional<net::Address>& known = {});

/// Waits for the remote player, and then starts the game. `bots` may hold a bot that plays for the host.
ScenePtr make_lobby(Context& context, net::SessionConfig config, controller::Saver saver = {},
                    controller::SeatFactories bots = {});

// learn/

ScenePtr make_lesson(Context& context, const Game& game, int index);

/// Sets puzzles[index], and then those after it.
ScenePtr make_puzzle(Context& context, std::vector<engine::Puzzle> puzzles, int index);

/// Sets each mistake as a puzzle, beginning with mistakes[first].
ScenePtr make_retry(Context& context, std::vector<controller::Mistake> mistakes, int first);

/// How many of these lessons or puzzles the player has finished.
template <class Tasks>
int count_done(const Context& context, const Tasks& tasks) {
    return static_cast<int>(std::ranges::count_if(
        tasks, [&](const auto& task) { return context.progress.get(task.id).has_value(); }));
}

/// "Win in 3" or "Hold the draw".
std::string goal_of(const engine::Puzzle& puzzle);

// study/

/// The board for replaying, reviewing and studying.
ScenePtr make_study(Context& context, const records::Record& record, const StudyOptions& options = {});
ScenePtr make_editor(Context& context, const Position& position);

// text_pages.cpp

/// Copies the text to the clipboard, and shows it in case the terminal has none.
ScenePtr make_copy_page(Context& context, std::string title, std::string text);

/// Shows the rules of this game beside the help for these keys.
ScenePtr make_help(Context& context, const History& history, const KeyTable& keys);

// study/export_dialog.cpp

/// Asks for a file, and writes a picture of the game's last move to it.
ScenePtr make_export_dialog(Context& context, const records::Record& record);

// open_and_save.cpp

/// What the save dialog saves. Everything that it refers to must outlive the dialog.
struct SaveRequest {
    std::string noun;  ///< "game" or "study".
    std::filesystem::path suggestion;
    const controller::Saver& saver;
    std::function<records::Record()> record;
    std::function<Expected<>(const std::filesystem::path&)> save;
};

ScenePtr make_save_dialog(Context& context, const SaveRequest& request);
ScenePtr make_open_dialog(Context& context, RecordOpener opener, std::string folder = "");

/// Calls controller::read_paste, unless the paste is longer than longest_paste.
controller::Paste read_paste(const Input& paste, const controller::Match* board = nullptr);

/// Asks whether to open a pasted game or position, or shows an Error as a notice.
/// The paste must not be a list of moves.
void offer_paste(Context& context, const controller::Paste& paste, RecordOpener opener = make_opened);

}  // namespace millstack::tui

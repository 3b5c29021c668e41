#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/controller/players/seat.hpp"
#include "millstack/controller/referee/match.hpp"
#include "millstack/controller/referee/saver.hpp"
#include "millstack/net/handshake.hpp"
#include "millstack/records/reader.hpp"

/// The full-screen view.
namespace millstack::tui {

inline constexpr std::array<std::string_view, 6> theme_names{"default",    "high-contrast", "colour-blind",
                                                             "monochrome", "dark",          "light"};
inline constexpr std::array<std::string_view, 5> speed_names{"step", "slow", "normal", "fast", "off"};

/// Options from the command line. They override the stored settings, and are not stored themselves.
struct Options {
    std::optional<std::string> theme;
    std::optional<std::string> speed;
    bool ascii = false;
    std::string notice;                   ///< Shown over the first screen.
    controller::SeatFactories factories;  ///< For run_game and run_friend.
};

/// How the study board opens.
struct StudyOptions {
    bool review = false;
    int at_ply = 0;  ///< Start after this many moves of the main line, or at its end if it is shorter.
    std::optional<std::filesystem::path> file;  ///< The record's file, which the save dialog suggests.
    std::optional<records::GameText> source;    ///< The record's text in that file.
    std::optional<Side> own_side;               ///< The player's side, in a game against a friend or a bot.
};

/// The games of a file that holds several.
struct GameList {
    std::filesystem::path file;
    std::shared_ptr<const records::Collection> games;
    records::Assumptions assumptions;
};

/// Fails if the terminal on standard input and output can't show the full screen.
Expected<> check_terminal();

/// The variant that the player last chose in the program.
std::string remembered_variant(const Game& game);

/// The networks that the settings and MILLSTACK_LOOPBACK allow. Plain mode obeys this too.
net::Network allowed_network();

/// Each runs until the player quits, and restores the terminal however it ends.
void run_menu(const Options& options);
void run_game(const Options& options, controller::Match match, controller::Saver saver);
void run_friend(const Options& options, net::SessionConfig config, controller::Saver saver);

/// Returns the number of the game that the player chooses. Empty if they quit instead.
std::optional<int> run_game_list(const Options& options, const GameList& list);

/// Each game that is chosen opens on the study board, which leads back to the list.
void run_study_list(const Options& options, const GameList& list, const StudyOptions& study);
void run_study_menu(const Options& options);
void run_study(const Options& options, const records::Record& record, const StudyOptions& study);

}  // namespace millstack::tui

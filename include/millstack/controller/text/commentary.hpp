#pragma once

#include <string>
#include <vector>

#include "millstack/engine/judgement.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/rules/player.hpp"

/// A game in words, for any view.
namespace millstack::controller {

/// The sum of a move's events.
struct Effects {
    std::vector<Spot> topples;  ///< In order.
    PerSide<int> returned;
    int mills = 0;
};

Effects effects_of(const Events& events);

/// "up", "right", "down" or "left".
std::string_view direction_text(Direction direction);

/// "1 back to X, 2 to O", or nothing.
std::string returns_text(const Effects& effects);

/// The player's own name, or "You" against the computer, "Level 3", "Player X".
std::string player_name(const PerSide<Player>& players, Side side);

/// "You against Level 3".
std::string seating_text(const PerSide<Player>& players);

/// "X wins! O has no move.", "You win! O has no move." or "A draw. The players agreed."
std::string result_text(const Outcome& outcome, const PerSide<Player>& players = {});

/// "X made 2 errors and O made 1."
std::string errors_text(std::span<const engine::Judgement> judgements);

/// "Accuracy: X 92%, O 71%." Empty until both sides have moved.
std::string accuracy_text(std::span<const engine::Judgement> judgements);

/// A sentence if a draw is near, or nothing.
std::string draw_warning(const History& history);

/// "Nine Men's Morris, standard rules", "Lasker Morris", "Kaos, 12 pieces".
std::string game_title(const Position& position);

/// The text of assets/<folder>/<game>.txt, made true to the rules in force. {title}, {variant} and {pieces}
/// are filled in. A line that begins with [draws], or with another optional rule, is kept only if that
/// applies, and one that begins with [no draws] only if it doesn't.
std::string page_for(std::string_view folder, const History& history);

}  // namespace millstack::controller

#pragma once

#include <string>

#include "millstack/controller/text/wording.hpp"
#include "millstack/engine/judgement.hpp"

/// The engine's opinions in a newcomer's words. A score belongs to one side, `whose`. The words name the side
/// that stands better, so that they mean the same whoever is to move.
namespace millstack::controller {

/// A clause: "X wins in 4 moves", "O is a little ahead", "the game is even".
std::string standing_text(const engine::Score& score, Side whose);

/// The same with a capital, unless the length of the game can be estimated: "X should win in ~47".
std::string bar_text(const Game& game, const engine::Score& score, Side whose);

/// For a list: "X wins in 4", "O ahead -0.8", "even +0.1", "draw". The number is from X's side.
std::string standing_label(const engine::Score& score, Side whose);

/// At most five characters: "X win", "-0.8", "draw".
std::string standing_tag(const engine::Score& score, Side whose);

/// A line to go with a win or a loss that was looked up, in a game with draw rules. Otherwise empty.
std::string_view solution_caveat(const History& history, const engine::Score& score);

/// What a move changed, as a sentence. For an error it is always the loss: "X misses a win in 6", or "This
/// lets X send three of your pieces home." It says that a win or a draw is gone only if that is proven.
std::string swing_text(const Game& game, const engine::Judgement& judged, const Wording& players = Wording());

/// The same as a phrase without a subject, in the manner of engine::describe().
std::string judged_phrase(const Game& game, const engine::Judgement& judged);

/// The same for the best move.
std::string better_phrase(const Game& game, const engine::Judgement& judged);

/// Why a move was an error. Either sentence may be missing.
struct Explanation {
    std::string allowed;  ///< "It allows O d6, which threatens two mills at once."
    std::string better;   ///< "The better d2 closes a mill and takes b4."
};

/// `position` is the one before the move.
Explanation explanation_of(const Position& position, const engine::Judgement& judged);

}  // namespace millstack::controller

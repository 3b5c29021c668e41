#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "millstack/records/move_tree.hpp"
#include "millstack/records/result.hpp"
#include "millstack/records/time_control.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/rules/player.hpp"
#include "millstack/rules/turn.hpp"

namespace millstack::records {

/// Everything that is saved of a game.
struct Record {
    History history;
    PerSide<Player> players;

    /// A result that was reached away from the board, such as a resignation, after the last move.
    std::optional<Outcome> declared;

    /// The random seed, which makes the computer's choices repeatable.
    std::optional<std::uint64_t> seed;

    /// Empty for a game without a clock.
    std::optional<TimeControl> time_control;

    /// Empty in a new game, where both sides have the whole of their time.
    std::optional<TimeLeft> time_left;

    /// An unfinished last move: it has closed a mill, and its capture is still to be chosen.
    std::optional<Move> capture_due;

    /// The first help that the person had, in a game against the computer.
    std::optional<Assistance> assistance;

    /// The result that the game reached without help, if the person then undid it. It still counts.
    Result first_result = Result::Unfinished;

    /// The tags that Millstack keeps but doesn't interpret, such as Event. They are safe to print.
    std::vector<std::pair<std::string, std::string>> other_tags;

    /// The variations and comments. Their main line may lag behind `history`, so read them through tree().
    MoveTree annotations;

    /// The annotations, with the history as their main line.
    MoveTree tree() const {
        MoveTree whole = annotations;
        whole.set_main_line(history.moves());
        return whole;
    }

    /// How the game ended. A win on the board overrides a declared result.
    std::optional<Outcome> outcome() const {
        return declared && !history.position().outcome() ? declared : history.outcome();
    }

    /// The current turn, which is partly made if a capture is due.
    Turn turn() const {
        return capture_due ? Turn(history.position(), *capture_due) : Turn(history.position());
    }
};

/// Replaces or removes the game's clock, and resets the time left.
void change_clock(Record& record, const std::optional<TimeControl>& control);

}  // namespace millstack::records

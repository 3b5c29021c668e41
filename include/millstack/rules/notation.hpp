#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/history.hpp"

namespace millstack {

/// "5", "a1", "a7-d7", "a4-a7xf2".
std::string move_text(const Game& game, const Move& move);

/// The moves, separated by spaces.
std::string moves_text(const Game& game, std::span<const Move> moves);

/// The legal move whose move_text() is `text`, if there is one.
std::optional<Move> find_move(const Position& position, std::string_view text);

/// The move number that is printed for moves()[index]. X's move and O's answer share a number.
int move_number(const History& history, int index);

/// The move number of the move that is about to be played.
int coming_move_number(const History& history);

/// The move number at the start of a word, such as "12..." in "12...a4". Either part may be empty.
struct NumberPrefix {
    std::string_view digits;
    std::string_view mark;  ///< Full stops or a bracket. Without it, the digits may be a spot's name.

    std::size_t size() const { return digits.size() + mark.size(); }
};

NumberPrefix number_prefix(std::string_view word);

/// Whether `word` is the next move's number without a full stop, counted in turns or in pairs of turns.
/// Always false in a game whose spots are named by numbers.
bool is_bare_move_number(const History& history, std::string_view word);

/// Parses the "X" or "O" in a position's text. Throws Error for anything else.
Side parse_side_to_move(std::string_view text);

/// What is written before a spot's name.
enum class Joint : std::uint8_t {
    Gap,    ///< A comma or nothing at all: the spot may or may not belong to the same move.
    Dash,   ///< The spot is where a piece lands.
    Cross,  ///< The spot is a capture.
};

/// "-", "x" or nothing.
std::string_view sign_of(Joint joint);

/// A spot's name as the user wrote it. The game may have no such spot.
struct Mention {
    Joint joint = Joint::Gap;
    std::string name;  ///< In lower case. Empty where a word ends in a dash or cross, as "a7-" does.

    bool operator==(const Mention&) const = default;
};

/// Splits a word such as "A7-D7xb4", "a7d7", "5,5", "12.a4" or "x" into spot names, and drops a leading move
/// number. Empty if the word is not move notation.
std::optional<std::vector<Mention>> mentions_in(std::string_view word);

/// Whether a spot that is written after `joint` can be chosen at `step`. For example, a cross fits only a
/// capture.
bool fits(Joint joint, Step step);

}  // namespace millstack

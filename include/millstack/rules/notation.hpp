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

/// The legal move that move_text() writes so, if there is one.
std::optional<Move> find_move(const Position& position, std::string_view text);

/// The number of the move with this index, when X's move and O's answer share one.
int move_number(const History& history, int index);

/// The number that the next move has.
int coming_move_number(const History& history);

/// The front of a word, as "12..." is of "12...a4". Either part may be empty.
struct NumberPrefix {
    std::string_view digits;
    std::string_view mark;  ///< Full stops or a bracket. Without it, the digits may be a spot's name.

    std::size_t size() const { return digits.size() + mark.size(); }
};

NumberPrefix number_prefix(std::string_view word);

/// Where no spot goes by a number, the next move's needs no full stop. It may count turns or pairs of them.
bool is_bare_move_number(const History& history, std::string_view word);

/// The "X" or "O" of a position. Throws Error for anything else.
Side parse_side_to_move(std::string_view text);

/// What is written before a spot's name.
enum class Joint : std::uint8_t {
    Gap,    ///< A comma or nothing at all: the spot may or may not belong to the same move.
    Dash,   ///< The spot is where a piece lands.
    Cross,  ///< The spot is a capture.
};

/// "-", "x" or nothing.
std::string_view sign_of(Joint joint);

/// One spot's name as it was written, which need not be a name that the game has.
struct Mention {
    Joint joint = Joint::Gap;
    std::string name;  ///< In lower case. Empty where a word ends in a dash or cross, as "a7-" does.

    bool operator==(const Mention&) const = default;
};

/// Takes apart one word of moves, however it was typed: "A7-D7xb4", "a7d7", "5,5", "12.a4", "x".
/// A move number at its front is dropped. Empty if the word is anything else.
std::optional<std::vector<Mention>> mentions_in(std::string_view word);

/// Whether a spot with this joint before it can be the choice at this step.
bool fits(Joint joint, Step step);

}  // namespace millstack

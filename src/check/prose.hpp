#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "millstack/rules/side.hpp"

namespace millstack::check {

/// The runs of ASCII letters and digits in a text.
std::vector<std::string_view> alphanumeric_words(std::string_view text);

/// Those words in lower case, with "#" for each number, and without the "s" of "pieces". So two lines that
/// one statement has printed have the same pattern.
std::vector<std::string> pattern_of(std::string_view text);

/// What a program printed between two boards. The wording is its author's, so its meaning is told from
/// keywords. That is a guess, which decides a verdict only where the boards can't.
class Prose {
public:
    explicit Prose(std::string text = "");

    const std::string& text() const { return text_; }
    const std::vector<std::string>& words() const { return words_; }  ///< In lower case.

    bool names(Side side) const;

    /// How often it asks for anything, and how often it refuses an answer.
    int questions() const;
    int refusals() const;

    bool asks_for_move() const;
    bool asks_for_capture() const;
    bool asks_to_place() const { return count({"to place"}) > 0; }
    bool asks_to_slide() const { return count({"from and to"}) > 0; }

    bool says_mill_of(Side side) const { return count({side == Side::X ? "x formed" : "o formed"}) > 0; }

    /// Its first line, as far as the end of a prompt.
    std::string_view first_prompt() const;

    /// The numbers that it gives as so many "pieces to place".
    std::vector<int> hands() const;

    struct Announcement {
        std::optional<Side> winner;  ///< Empty if it names no side.
        std::string rest;            ///< The words after it.
    };

    /// Of the end of the game.
    std::optional<Announcement> announcement() const;

private:
    /// The most times that any one of the phrases occurs.
    int count(std::initializer_list<std::string_view> phrases) const;

    /// The side that is named nearest to a word, looking the likelier way first.
    std::optional<Side> side_near(int index, bool follows) const;

    std::string text_;
    std::vector<std::string> words_;
    std::string spaced_;  ///< The words, with a space on both sides of each.
};

}  // namespace millstack::check

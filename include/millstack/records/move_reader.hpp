#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/notation.hpp"
#include "millstack/rules/turn.hpp"
#include "millstack/support/error.hpp"

namespace millstack::records {

/// A word of the main line: a move, part of one, a move number or a result.
struct Word {
    std::string text;  ///< With plain punctuation, and without marks such as "!?".
    int line = 0;
    int commas_before = 0;  ///< The number of commas in the text before this word.
};

/// Splits a text into words, skipping comments and variations. Throws Error if one of those is not closed.
std::vector<Word> words_in(std::string_view text);

/// An error located at this word.
Error error_at(const Word& word, std::string_view reason);

class Numbering;

/// The one parser of moves, for files, options, prompts and keys. It turns words into the spots that a Turn
/// chooses: a move may span several words, and a word may hold several moves. Call read() for each word, and
/// then choose() while has_spot(). The caller owns the game, and may change it between words.
class MoveReader {
public:
    static constexpr std::string_view capture_missing = "this move earns a capture, but none is given";
    static constexpr std::string_view incomplete = "this move is incomplete";

    /// `numbered_spots` are the names of the spots that the text calls 1, 2, 3 and so on.
    explicit MoveReader(std::span<const std::string_view> numbered_spots = {});
    ~MoveReader();

    /// Splits a word into spots. The previous word's spots must all have been chosen or dropped.
    [[nodiscard]] Expected<> read(const Word& word, const History& history, const Turn& turn);

    /// Whether the last word has spots that are not chosen yet.
    bool has_spot() const { return !spots_.empty(); }

    /// The name of the next spot as it was typed, without the "-" or "x" before it.
    const std::string& next_name() const { return spots_.front().name; }

    /// The "-" or "x" before the next spot, even if that spot is in a later word.
    Joint next_joint() const { return has_spot() ? spots_.front().joint : carried_; }

    /// Chooses the next spot in `turn`. On failure, `turn` is unchanged.
    Expected<Spot> choose(const Game& game, Turn& turn);

    /// Whether the last word goes on with a capture that `turn` would refuse.
    bool has_wrong_capture(const Game& game, Turn turn) const;

    /// The text of the spots that are not chosen yet.
    std::string rest() const;

    /// Discards the spots that are not chosen yet.
    void drop_rest();

    /// Whether the text began with a word, such as "6." in Kaos, that may be either a move number or a move.
    bool doubts_number() const;

    /// Forgets the move numbers so far, so that reading can go on after an error about one.
    void forget_numbers();

    /// Checks the end of the text. The last move may lack its capture, but nothing else.
    [[nodiscard]] Expected<> finish(const History& history, const Turn& turn);

    /// An error located at the words of the current move.
    Error error(std::string_view reason) const { return error_at(written_, reason); }

private:
    Expected<> read_number(Word& word, const History& history, const Turn& turn);
    std::optional<Spot> spot_run_into(const Game& game, Spot spot) const;
    bool is_written_as_slide(Turn turn, Spot spot) const;
    bool may_be_next_slide(const Position& position, Spot spot) const;
    std::optional<Spot> spot_named(const Game& game, std::string_view name) const;

    std::span<const std::string_view> numbered_spots_;
    std::unique_ptr<Numbering> numbering_;
    std::deque<Mention> spots_;       ///< The last word's unchosen spots, as they were typed.
    Joint carried_ = Joint::Gap;      ///< The "-" or "x" at the end of the last word.
    Word word_;                       ///< The last word.
    Word written_;                    ///< The words of the current move.
    bool after_bare_number_ = false;  ///< A full stop may come next, as in "3 . f2".
};

}  // namespace millstack::records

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
    int commas_before = 0;  ///< In the whole text.
};

/// The words of a text, without its comments and annotations. Throws Error if one of those is left open.
std::vector<Word> words_in(std::string_view text);

/// An error that blames this word.
Error fault(const Word& word, std::string_view reason);

class Numbering;

/// The one reader of moves, for files, options, prompts and keys. It turns words into the choices of a turn:
/// a move may be spread over several words, and a word may hold several moves. The caller keeps the game,
/// which may change between two words.
class MoveReader {
public:
    static constexpr std::string_view capture_missing = "this move earns a capture, but none is given";
    static constexpr std::string_view incomplete = "this move is incomplete";

    /// `numbered_spots` are the names of the spots that the text calls 1, 2, 3 and so on.
    explicit MoveReader(std::span<const std::string_view> numbered_spots = {});
    ~MoveReader();

    /// Takes the next word apart. The spots of the last one must have been chosen or dropped.
    [[nodiscard]] Expected<> read(const Word& word, const History& history, const Turn& turn);

    /// Whether a word has been read whose spots have not all been chosen.
    bool has_spot() const { return !spots_.empty(); }

    /// The next of those as it was typed, without its dash or cross.
    const std::string& next_name() const { return spots_.front().name; }

    /// The dash or cross that comes next, even if its spot is still to be read.
    Joint next_joint() const { return has_spot() ? spots_.front().joint : carried_; }

    /// Chooses the next spot in `turn`, or leaves that as it is and says why.
    Expected<Spot> choose(const Game& game, Turn& turn);

    /// Whether the last word goes on with a capture that `turn` would refuse.
    bool has_wrong_capture(const Game& game, Turn turn) const;

    /// What is left of the last word, with its dashes and crosses.
    std::string rest() const;

    /// Forgets what is left of the last word.
    void drop_rest();

    /// Whether a move number may as well be a move, which only later words can tell.
    bool doubts_number() const;

    /// For a caller that has refused a number, and goes on.
    void forget_numbers();

    /// At the end of a text, which may stop where a capture is due.
    [[nodiscard]] Expected<> finish(const History& history, const Turn& turn);

    /// An error that blames the words of the move that is being read.
    Error fault(std::string_view reason) const { return records::fault(written_, reason); }

private:
    Expected<> read_number(Word& word, const History& history, const Turn& turn);
    std::optional<Spot> spot_named(const Game& game, std::string_view name) const;

    std::span<const std::string_view> numbered_spots_;
    std::unique_ptr<Numbering> numbering_;
    std::deque<Mention> spots_;       ///< Of the last word, in their own letter case.
    Joint carried_ = Joint::Gap;      ///< The dash or cross at the end of the last word.
    Word word_;                       ///< The last one.
    Word written_;                    ///< The words of the move in hand.
    bool after_bare_number_ = false;  ///< Its full stop may follow as a word of its own: "3 . f2".
};

}  // namespace millstack::records

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "millstack/rules/history.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/rules/turn.hpp"
#include "records/scanner.hpp"

namespace millstack::records {

/// Plays the words of a record. A move may be spread over several words, and a word may hold several moves.
class MoveReader {
public:
    struct Options {
        /// Whether a move after a draw turns the draw rules off, rather than being an error.
        bool draws_may_yield = false;

        /// The names of the spots that a record calls 1, 2, 3 and so on.
        std::span<const std::string_view> numbered_spots;
    };

    MoveReader(History history, Options options);

    /// Throws Error unless the word goes on with the game.
    void read(const Token& word);

    /// The game up to the last whole move.
    const History& history() const { return history_; }

    /// Throws Error if the last move is incomplete.
    History finish() &&;

private:
    void read_number(const Token& word);
    void refuse_doubtful_number() const;
    void begin_turn();
    void choose(const Mention& mention, bool dash_follows);
    Spot spot_named(const std::string& name) const;

    History history_;
    Options options_;
    std::optional<Turn> turn_;
    Joint carried_ = Joint::Gap;            ///< The dash or cross at the end of the last word.
    Token written_;                         ///< The words of the move in hand, for messages.
    bool numbered_ = false;                 ///< Whether a move number has been read.
    std::optional<Token> doubtful_number_;  ///< The last word, if it may be either a move number or a move.
};

}  // namespace millstack::records

#pragma once

#include <cstdint>
#include <optional>

#include "millstack/records/move_reader.hpp"

namespace millstack::records {

/// Checks that a list's move numbers agree with how its words were read. Two kinds of word are ambiguous:
///
///     5, 1, 9.      in Kaos, "9." is a move number, or a square and a full stop
///     3. a7 b2      in Morris, b2 is a7's capture, or the next move after a capture that was left out
///
/// People often misnumber their moves, so a number's position matters more than its value.
class Numbering {
public:
    /// `number` is the digits with the ".", "..." or ")" after them.
    Expected<> read_number(const Word& number, const History& history, const Turn& turn);

    /// `assumed` says that the spot was read as this step of the move without a "-" or "x" to confirm it.
    Expected<> read_spot(const Word& move, Step step, bool assumed);

    Expected<> finish(const History& history);

    /// Whether the list began with a wrong number that may be a square.
    bool starts_ambiguously() const {
        return round_ && round_->opens_list && round_->ambiguity != Ambiguity::None;
    }

private:
    /// What must follow before a word such as "9.", which may also be a square, is accepted as a move number.
    enum class Ambiguity : std::uint8_t {
        None,
        NeedsMoves,        ///< One or two moves must follow it.
        NeedsMovesOnLine,  ///< They must also begin on the same line.
        OutOfPlace,        ///< It can't be a move number.
    };

    /// A move number, and the moves up to the next number.
    struct Round {
        Word number;
        int value = 0;
        Ambiguity ambiguity = Ambiguity::None;
        int first_ply = 0;
        bool x_begins = false;
        bool opens_list = false;
        bool splits_move = false;  ///< The number stands between two spots of one move.
        bool has_spot = false;
        std::optional<Word> assumed_move;  ///< A move whose words could also be two moves.
    };

    bool begins_again(const History& history) const;
    Expected<> check_second_one(const History& history);
    bool repeats_round(const Word& number, int value, const History& history, bool x_begins) const;
    Ambiguity ambiguity_of(const Word& number, int value, const History& history) const;
    Expected<> close_round(const Word* next_number, const History& history);

    std::optional<Round> round_;
    std::optional<int> last_spot_line_;
    std::optional<Word> second_one_;

    // The rounds with two moves and with one, which show whether the list numbers pairs or single moves.
    int pairs_ = 0;
    int singles_ = 0;
    /// The error to report if the list turns out to number pairs.
    std::optional<Error> if_in_pairs_;
};

}  // namespace millstack::records

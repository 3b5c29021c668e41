#pragma once

#include <cstdint>
#include <optional>

#include "millstack/records/move_reader.hpp"

namespace millstack::records {

/// Holds a list's move numbers against the way its words were read. Two kinds of word can be read two ways:
///
///     5, 1, 9.      in Kaos, "9." is a move number, or a square and a full stop
///     3. a7 b2      in Morris, b2 is a7's capture, or the next move after a capture that was left out
///
/// People often get the numbers themselves wrong, so what counts is mostly where they stand.
class Numbering {
public:
    /// `number` is the digits and their mark.
    Expected<> read_number(const Word& number, const History& history, const Turn& turn);

    /// `assumed` says that the spot was taken as this step of the move although no dash or cross says so.
    Expected<> read_spot(const Word& move, Step step, bool assumed);

    Expected<> finish(const History& history);

    /// Whether the list began with a wrong number that may be a square.
    bool is_in_doubt() const { return round_ && round_->opens_list && round_->doubt != Doubt::None; }

private:
    /// What it takes to believe that a square's name with a full stop is a move number.
    enum class Doubt : std::uint8_t {
        None,
        NeedsRound,        ///< One move or two must follow it.
        NeedsRoundOnLine,  ///< And they must begin on its line, or it ends a sentence.
        OutOfPlace,        ///< Nothing will do.
    };

    /// A number, and the moves up to the next one.
    struct Round {
        Word number;
        int value = 0;
        Doubt doubt = Doubt::None;
        int first_ply = 0;
        bool x_begins = false;
        bool opens_list = false;
        bool splits_move = false;  ///< The number stands between two spots of one move.
        bool has_spot = false;
        std::optional<Word> assumption;  ///< A move in it whose words may be two moves.
    };

    bool begins_again(const History& history) const;
    Expected<> check_second_one(const History& history);
    bool repeats_round(const Word& number, int value, const History& history, bool x_begins) const;
    Doubt doubt_about(const Word& number, int value, const History& history) const;
    Expected<> close_round(const Word* next_number, const History& history);

    std::optional<Round> round_;
    std::optional<int> last_spot_line_;
    std::optional<Word> second_one_;

    // Whether the list numbers pairs of moves or each move, as far as its rounds so far show.
    int pairs_ = 0;
    int singles_ = 0;
    std::optional<Error> if_in_pairs_;
};

}  // namespace millstack::records

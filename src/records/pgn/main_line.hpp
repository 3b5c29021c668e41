#pragma once

#include <optional>
#include <string>

#include "millstack/records/move_reader.hpp"
#include "millstack/records/reader.hpp"

namespace millstack::records {

/// Checks that the rows of a list without move numbers agree with how its words were read.
///
/// While pieces are being placed, the point after a mill may be its capture, or the next move after a capture
/// that was left out. It is read as the capture. The list is refused if its other lines say otherwise:
///
///     g1 c3
///     g4 e5
///     g7 c3      every other line holds two moves, but this one would hold only g7xc3
///     a4 b6
///
/// Where a side may slide instead of placing, "d2 d3" is in the same doubt: it is a slide, or else a
/// placement on an occupied point and the next move.
class RowLayout {
public:
    /// What a spot of the list was read as.
    enum class Use : std::uint8_t {
        BeginsMove,
        MarkedCapture,    ///< A capture with an x before it.
        UnmarkedCapture,  ///< A capture without an x, which could be the opponent's placement.
        UnmarkedLanding,  ///< The end of a slide without a dash, which could be too.
        Other,
    };

    /// What ends a row. A list may use either layout, so it is checked against both.
    enum class RowEnd : bool { Line, LineOrComma };

    explicit RowLayout(RowEnd row_end) : row_end_(row_end) {}

    Expected<> read_spot(const Word& word, Use use);

    /// Checks the last row.
    Expected<> finish();

    /// After finish(): a note for the user if an accepted row is ambiguous, and otherwise an empty string.
    std::string note() const;

private:
    struct Ambiguity {
        Word word;
        bool is_capture;
    };

    struct Row {
        int place = 0;
        int moves = 0;
        std::optional<Ambiguity> ambiguous;
        bool begins_ambiguously = false;

        /// Whether the row could be two moves, of which the second was read as part of the first.
        bool may_be_pair() const { return moves == 1 && ambiguous; }
    };

    Expected<> close_row();
    bool is_in_pairs() const { return pairs_ > singles_ + longer_odd_; }
    Expected<> part_or_move(const Ambiguity& spot, std::string_view layout) const;

    RowEnd row_end_;
    Row row_;
    /// The numbers of rows with two moves, with one, and with a larger even or odd number.
    int pairs_ = 0;
    int singles_ = 0;
    int longer_even_ = 0;
    int longer_odd_ = 0;
    bool marks_captures_ = false;
    std::optional<Ambiguity> if_in_pairs_;    ///< The first reading that is wrong if rows hold two moves.
    std::optional<Ambiguity> if_in_singles_;  ///< The first capture that has a line to itself.
    std::optional<Ambiguity> noted_;          ///< One that is accepted with a note.
};

/// Plays the words of a main line onto a record. It throws Error at the first word that can't be played.
class MainLineReader {
public:
    /// If `draws_optional` is true, a move after a draw turns the draw rules off instead of being an error.
    MainLineReader(Record start, bool draws_optional, std::span<const std::string_view> numbered_spots = {});

    void read(const Word& word);

    /// The game up to the last whole move.
    const History& history() const { return record_.history; }

    const Turn& turn() const { return turn_; }

    /// The first word that began a line, and was read as the end of a slide although it could be a placement.
    const std::optional<Word>& landing_on_own_line() const { return landing_on_own_line_; }

    /// Throws Error if the last move lacks more than its capture.
    Reading finish() &&;

private:
    void require_game_to_go_on();
    RowLayout::Use next_use() const;

    Record record_;
    Turn turn_;
    bool draws_optional_;
    MoveReader reader_;
    int last_line_ = 0;
    std::optional<Word> landing_on_own_line_;

    /// Cleared at the first move number, since Numbering then checks the list.
    std::vector<RowLayout> layouts_{RowLayout(RowLayout::RowEnd::Line),
                                    RowLayout(RowLayout::RowEnd::LineOrComma)};
};

}  // namespace millstack::records

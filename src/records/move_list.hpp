#pragma once

#include <optional>

#include "millstack/records/move_reader.hpp"
#include "millstack/records/reader.hpp"
#include "records/row_layout.hpp"

namespace millstack::records {

/// Plays the words of a text on from a record. The first objection is thrown as an Error with its line.
class MoveList {
public:
    /// `draws_may_yield` says whether a move after a draw turns the draw rules off, rather than being an
    /// error.
    MoveList(Record start, bool draws_may_yield, std::span<const std::string_view> numbered_spots = {});

    void read(const Word& word);

    /// The game up to the last whole move.
    const History& history() const { return record_.history; }

    const Turn& turn() const { return turn_; }

    /// Throws Error if the last move lacks more than its capture.
    Reading finish() &&;

private:
    void require_game_to_go_on();
    RowLayout::Use next_use() const;

    Record record_;
    Turn turn_;
    bool draws_may_yield_;
    MoveReader reader_;

    /// Empty from the first move number on.
    std::vector<RowLayout> layouts_{RowLayout(RowLayout::RowEnd::Line),
                                    RowLayout(RowLayout::RowEnd::LineOrComma)};
};

}  // namespace millstack::records

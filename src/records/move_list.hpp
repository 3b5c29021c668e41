#pragma once

#include <optional>

#include "millstack/records/move_reader.hpp"
#include "millstack/records/reader.hpp"
#include "records/row_layout.hpp"

namespace millstack::records {

/// Plays the words of a main line onto a record. It throws Error at the first word that can't be played.
class MoveList {
public:
    /// If `draws_may_yield` is true, a move after a draw turns the draw rules off instead of being an error.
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

    /// Cleared at the first move number, since Numbering then checks the list.
    std::vector<RowLayout> layouts_{RowLayout(RowLayout::RowEnd::Line),
                                    RowLayout(RowLayout::RowEnd::LineOrComma)};
};

}  // namespace millstack::records

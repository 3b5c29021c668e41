#include "records/row_layout.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {

Expected<> RowLayout::capture_or_move(const Word& word, std::string_view layout) const {
    return fail(
        fault(word, fmt::format("this is legal only as a capture, but the list has {}{}, which makes it the "
                                "next move; write the capture with an x",
                                layout, row_end_ == RowEnd::Line ? " on each line" : " between commas")));
}

Expected<> RowLayout::read_spot(const Word& word, Use use) {
    const int place = word.line + (row_end_ == RowEnd::LineOrComma ? word.commas_before : 0);
    if (place != row_.place) {
        if (auto result = close_row(); !result) return result;
        row_ = {.place = place, .begins_with_capture = use == Use::AmbiguousCapture};
    }
    if (use == Use::BeginsMove) ++row_.moves;
    if (use == Use::MarkedCapture) marks_captures_ = true;
    if (use == Use::AmbiguousCapture && !row_.ambiguous_capture) row_.ambiguous_capture = word;
    return {};
}

Expected<> RowLayout::close_row() {
    if (row_.may_be_pair()) {
        if (!if_in_pairs_) if_in_pairs_ = row_.ambiguous_capture;
    } else if (row_.moves == 0) {
        if (!if_in_singles_) if_in_singles_ = row_.ambiguous_capture;
    } else if (row_.moves % 2 == 0) {
        ++(row_.moves == 2 ? pairs_ : longer_even_);
    } else if (row_.ambiguous_capture) {
        // The row may be several pairs, but it may also be wrapped text, so it is not refused.
        if (!doubted_) doubted_ = row_.ambiguous_capture;
    } else {
        ++(row_.moves == 1 ? singles_ : longer_odd_);
    }
    if (if_in_pairs_ && is_in_pairs()) return capture_or_move(*if_in_pairs_, "two moves");
    return {};
}

Expected<> RowLayout::finish() {
    // The last row of a list of pairs may hold one move, or only the capture of the row before.
    const bool may_be_short = row_.moves == 0 || (row_.moves == 1 && !row_.begins_with_capture);
    if (!may_be_short) {
        if (auto result = close_row(); !result) return result;
    } else if (row_.ambiguous_capture && is_in_pairs()) {
        doubted_ = row_.ambiguous_capture;
    }
    // Input for plain mode has each capture on a line of its own, but never with an x.
    if (if_in_singles_ && marks_captures_ && pairs_ + longer_even_ + longer_odd_ == 0)
        return capture_or_move(*if_in_singles_, "one move");
    return {};
}

std::string RowLayout::note() const {
    const std::optional<Word>& word = doubted_ ? doubted_ : if_in_pairs_;
    if (!word || pairs_ + longer_even_ <= singles_ + longer_odd_) return "";
    return fmt::format(
        "In line {}, {} is read as a capture. If it is the next move, the capture before it is missing.",
        word->line, printable(word->text, 20));
}

}  // namespace millstack::records

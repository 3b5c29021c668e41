#include "records/pgn/main_line.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"
#include "records/pgn/scanner.hpp"

namespace millstack::records {

Expected<> RowLayout::part_or_move(const Ambiguity& spot, std::string_view layout) const {
    return fail(error_at(
        spot.word,
        fmt::format(
            "this is legal only as {}, but the list has {}{}, which makes it the next move; write the {}",
            spot.is_capture ? "a capture" : "the end of a slide", layout,
            row_end_ == RowEnd::Line ? " on each line" : " between commas",
            spot.is_capture ? "capture with an x" : "slide with a dash")));
}

Expected<> RowLayout::read_spot(const Word& word, Use use) {
    const int place = word.line + (row_end_ == RowEnd::LineOrComma ? word.commas_before : 0);
    if (place != row_.place) {
        if (auto result = close_row(); !result) return result;
        row_ = {.place = place, .begins_ambiguously = use == Use::UnmarkedCapture};
    }
    if (use == Use::BeginsMove) ++row_.moves;
    if (use == Use::MarkedCapture) marks_captures_ = true;
    if ((use == Use::UnmarkedCapture || use == Use::UnmarkedLanding) && !row_.ambiguous)
        row_.ambiguous = {word, use == Use::UnmarkedCapture};
    return {};
}

Expected<> RowLayout::close_row() {
    if (row_.may_be_pair()) {
        if (!if_in_pairs_) if_in_pairs_ = row_.ambiguous;
    } else if (row_.moves == 0) {
        if (!if_in_singles_ && row_.begins_ambiguously) if_in_singles_ = row_.ambiguous;
    } else if (row_.moves % 2 == 0) {
        ++(row_.moves == 2 ? pairs_ : longer_even_);
    } else if (row_.ambiguous) {
        // The row may be several pairs, but it may also be wrapped text, so it is not refused.
        if (!noted_) noted_ = row_.ambiguous;
    } else {
        ++(row_.moves == 1 ? singles_ : longer_odd_);
    }
    if (if_in_pairs_ && is_in_pairs()) return part_or_move(*if_in_pairs_, "two moves");
    return {};
}

Expected<> RowLayout::finish() {
    // The last row of a list of pairs may hold one move, or only the capture of the row before.
    const bool may_be_short = row_.moves == 0 || (row_.moves == 1 && !row_.begins_ambiguously);
    if (!may_be_short) {
        if (auto result = close_row(); !result) return result;
    } else if (row_.ambiguous && is_in_pairs()) {
        noted_ = row_.ambiguous;
    }
    // Input for plain mode has each capture on a line of its own, but never with an x.
    if (if_in_singles_ && marks_captures_ && pairs_ + longer_even_ + longer_odd_ == 0)
        return part_or_move(*if_in_singles_, "one move");
    return {};
}

std::string RowLayout::note() const {
    const std::optional<Ambiguity>& spot = noted_ ? noted_ : if_in_pairs_;
    if (!spot || pairs_ + longer_even_ <= singles_ + longer_odd_) return "";
    return fmt::format("In line {}, {} is read as {}.", spot->word.line, printable(spot->word.text, 20),
                       spot->is_capture
                           ? "a capture. If it is the next move, the capture before it is missing"
                           : "the end of a slide. If it is the next move, the move before it is illegal");
}

MainLineReader::MainLineReader(Record start, bool draws_optional,
                               std::span<const std::string_view> numbered_spots)
    : record_(std::move(start)),
      turn_(record_.turn()),
      draws_optional_(draws_optional),
      reader_(numbered_spots) {}

void MainLineReader::read(const Word& word) {
    require_success(reader_.read(word, history(), turn_));
    const NumberPrefix number = number_prefix(word.text);
    if (!number.digits.empty() &&
        (!number.mark.empty() || (number.size() == word.text.size() && !reader_.has_spot())))
        layouts_.clear();
    while (reader_.has_spot()) {
        for (RowLayout& layout : layouts_) {
            require_success(layout.read_spot(word, next_use()));
        }
        if (std::exchange(last_line_, word.line) != word.line && !landing_on_own_line_ &&
            next_use() == RowLayout::Use::UnmarkedLanding)
            landing_on_own_line_ = word;
        // If a stray capture follows the game's last move, report the capture instead of the game's end.
        if (!turn_.begun() && reader_.next_joint() != Joint::Cross) require_game_to_go_on();
        require_success(reader_.choose(history().game(), turn_));
        record_.declared.reset();
        if (turn_.step() != Step::Done) continue;
        record_.history.push(turn_.move());
        turn_ = Turn(history().position());
    }
}

RowLayout::Use MainLineReader::next_use() const {
    using enum RowLayout::Use;
    if (!turn_.begun()) return BeginsMove;
    const Joint joint = reader_.next_joint();
    if (joint != Joint::Gap) return joint == Joint::Cross ? MarkedCapture : Other;
    const Position& position = history().position();
    const PerSide<int> hands = position.board_state().hands;
    if (hands[opponent(position.to_move())] == 0) return Other;
    if (turn_.step() == Step::Take) return UnmarkedCapture;
    return hands[position.to_move()] > 0 ? UnmarkedLanding : Other;
}

void MainLineReader::require_game_to_go_on() {
    if (const auto outcome = history().outcome()) {
        if (outcome->winner || !draws_optional_)
            throw reader_.error("the game is already over: " + reason(*outcome));
        record_.history = history().with_draws(false).value();
    }
    if (history().length() >= max_moves) throw reader_.error(too_many_moves());
}

Reading MainLineReader::finish() && {
    require_success(reader_.finish(history(), turn_));
    std::string note;
    for (RowLayout& layout : layouts_) {
        require_success(layout.finish());
        if (note.empty()) note = layout.note();
    }
    record_.capture_due = turn_.capture_due();
    return {std::move(record_), std::move(note)};
}

}  // namespace millstack::records

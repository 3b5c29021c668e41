#include "records/move_list.hpp"

#include <utility>

#include "records/limits.hpp"
#include "records/scanner.hpp"

namespace millstack::records {

MoveList::MoveList(Record start, bool draws_may_yield, std::span<const std::string_view> numbered_spots)
    : record_(std::move(start)),
      turn_(record_.turn()),
      draws_may_yield_(draws_may_yield),
      reader_(numbered_spots) {}

void MoveList::read(const Word& word) {
    require_success(reader_.read(word, history(), turn_));
    const NumberPrefix number = number_prefix(word.text);
    if (!number.digits.empty() &&
        (!number.mark.empty() || (number.size() == word.text.size() && !reader_.has_spot())))
        layouts_.clear();
    while (reader_.has_spot()) {
        for (RowLayout& layout : layouts_) {
            require_success(layout.read_spot(word, next_use()));
        }
        // If a stray capture follows the game's last move, report the capture instead of the game's end.
        if (!turn_.begun() && reader_.next_joint() != Joint::Cross) require_game_to_go_on();
        require_success(reader_.choose(history().game(), turn_));
        record_.declared.reset();
        if (turn_.step() != Step::Done) continue;
        record_.history.push(turn_.move());
        turn_ = Turn(history().position());
    }
}

RowLayout::Use MoveList::next_use() const {
    using enum RowLayout::Use;
    if (!turn_.begun()) return BeginsMove;
    if (turn_.step() != Step::Take) return Other;
    if (reader_.next_joint() == Joint::Cross) return MarkedCapture;
    const Position& position = history().position();
    return position.board_state().hands[opponent(position.to_move())] > 0 ? AmbiguousCapture : Other;
}

void MoveList::require_game_to_go_on() {
    if (const auto outcome = history().outcome()) {
        if (outcome->winner || !draws_may_yield_)
            throw reader_.fault("the game is already over: " + reason(*outcome));
        record_.history = history().with_draws(false).value();
    }
    if (history().length() >= most_moves) throw reader_.fault(too_many_moves());
}

Reading MoveList::finish() && {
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

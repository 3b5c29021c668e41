#include "records/move_list.hpp"

#include <utility>

#include "records/limits.hpp"
#include "records/scanner.hpp"

namespace millstack::records {
namespace {

[[noreturn]] void refuse(const Objection& objection) {
    throw fault(objection.word, objection.reason);
}

}  // namespace

MoveList::MoveList(Record start, bool draws_may_yield, std::span<const std::string_view> numbered_spots)
    : record_(std::move(start)),
      turn_(record_.turn()),
      draws_may_yield_(draws_may_yield),
      reader_(numbered_spots) {}

void MoveList::read(const Word& word) {
    if (const auto objection = reader_.read(word, history(), turn_)) refuse(*objection);
    while (reader_.has_spot()) {
        // A stray capture is the better thing to report, even when the move before it has ended the game.
        if (!turn_.begun() && reader_.next_joint() != Joint::Cross) require_game_to_go_on();
        const auto choice = reader_.choose(history().game(), turn_);
        if (const auto* objection = std::get_if<Objection>(&choice)) refuse(*objection);
        record_.declared.reset();
        if (turn_.step() != Step::Done) continue;
        record_.history.push(turn_.move());
        turn_ = Turn(history().position());
    }
}

void MoveList::require_game_to_go_on() {
    if (const auto outcome = history().outcome()) {
        if (outcome->winner || !draws_may_yield_)
            refuse(reader_.objection("the game is already over: " + reason(*outcome)));
        record_.history = history().with_draws(false).value();
    }
    if (history().length() >= most_moves) refuse(reader_.objection(too_many_moves()));
}

void MoveList::require_whole_move() const {
    if (turn_.step() == Step::Take) refuse(reader_.objection(MoveReader::capture_missing));
}

Record MoveList::finish() && {
    if (const auto objection = reader_.finish(history(), turn_)) refuse(*objection);
    record_.capture_due = turn_.capture_due();
    return std::move(record_);
}

}  // namespace millstack::records

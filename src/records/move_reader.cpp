#include "records/move_reader.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view capture_missing = "this move earns a capture, but none is given";

std::string_view misfit(Joint joint, Step step) {
    if (step == Step::Take) return capture_missing;
    if (step == Step::Land) return "the piece must land before it can capture";
    if (joint == Joint::Cross) return "this move earns no capture";
    return step == Step::Place ? "a piece must be placed here, not moved"
                               : "no piece is named before the dash";
}

}  // namespace

MoveReader::MoveReader(History history, Options options) : history_(std::move(history)), options_(options) {}

void MoveReader::read(const Token& word) {
    const auto mentions = mentions_in(word.text);
    if (!mentions || word.text == ".") throw word.fault("this is not a move");
    const bool bare_number =
        !turn_ && options_.numbered_spots.empty() && is_bare_move_number(history_, word.text);
    if (mentions->empty() || bare_number) return read_number(word);
    doubtful_number_.reset();

    const bool goes_on = turn_ || carried_ != Joint::Gap || mentions->front().joint != Joint::Gap;
    written_ = {goes_on ? std::string(trim(concat(written_.text, ' ', word.text))) : word.text, word.line};
    for (auto next = mentions->begin(); next != mentions->end();) {
        Mention mention = *next++;
        if (carried_ != Joint::Gap) {
            if (mention.joint != Joint::Gap) throw written_.fault("this is not a move");
            mention.joint = std::exchange(carried_, Joint::Gap);
        }
        if (mention.name.empty()) {
            carried_ = mention.joint;
        } else {
            if (!turn_ && mention.joint == Joint::Gap) written_ = word;
            choose(mention, next != mentions->end() && next->joint == Joint::Dash);
        }
    }
}

/// "5." is a move number in "5. 1 9", but in "1 9 5." it may as well be a square and a full stop.
void MoveReader::read_number(const Token& word) {
    if (word.text == "...") return;
    refuse_doubtful_number();
    const std::string digits = word.text.substr(0, word.text.size() - 1);
    const bool expected =
        (numbered_ || history_.length() == 0) && parse_number<int>(digits) == coming_move_number(history_);
    if (!expected && history_.game().spot_named(digits)) doubtful_number_ = word;
    numbered_ = true;
}

void MoveReader::refuse_doubtful_number() const {
    if (doubtful_number_) {
        throw doubtful_number_->fault("no move follows this number; if it is a move, drop the mark after it");
    }
}

void MoveReader::begin_turn() {
    if (const auto outcome = history_.outcome()) {
        if (outcome->winner || !options_.draws_may_yield) {
            throw written_.fault("the game is already over: " + reason(*outcome));
        }
        history_ = history_.with_draws(false).value();
    }
    if (history_.length() >= most_moves) throw written_.fault(too_many_moves());
    turn_.emplace(history_.position());
}

void MoveReader::choose(const Mention& mention, bool dash_follows) {
    if (!turn_) {
        // A stray capture is the better thing to report, even when the move before it has ended the game.
        if (mention.joint == Joint::Cross) throw written_.fault(misfit(mention.joint, Step::Place));
        begin_turn();
    }
    const Step step = turn_->step();
    if (!fits(mention.joint, step)) throw written_.fault(misfit(mention.joint, step));

    // Where a capture is due, a spot without a cross is either that capture or the start of the next move.
    const bool capture_assumed = step == Step::Take && mention.joint == Joint::Gap;
    if (capture_assumed && dash_follows) throw written_.fault(capture_missing);
    if (const auto refusal = turn_->choose(spot_named(mention.name))) {
        throw written_.fault(concat(capture_assumed ? "a capture is due, but " : "", *refusal));
    }
    if (turn_->step() == Step::Done) {
        history_.push(turn_->move());
        turn_.reset();
    }
}

Spot MoveReader::spot_named(const std::string& name) const {
    const Game& game = history_.game();
    const auto number = parse_number<std::size_t>(name);
    const bool numbered = number && *number >= 1 && *number <= options_.numbered_spots.size();
    if (const auto spot = game.spot_named(numbered ? options_.numbered_spots[*number - 1] : name)) {
        return *spot;
    }
    throw written_.fault(concat("there is no ", game.spot_noun, ' ', printable(name, 20)));
}

History MoveReader::finish() && {
    if (turn_ && turn_->step() == Step::Take) throw written_.fault(capture_missing);
    if (turn_ || carried_ != Joint::Gap) throw written_.fault("this move is incomplete");
    refuse_doubtful_number();
    return std::move(history_);
}

}  // namespace millstack::records

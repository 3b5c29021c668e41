#include "records/pgn/numbering.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view square_advice = "; if it is a move, drop the mark after it";

Expected<> no_move_follows(const Word& number) {
    return fail(error_at(number, fmt::format("no move follows this number{}", square_advice)));
}

Expected<> another_game(const Word& number) {
    return fail(error_at(number, "the numbers begin again, so this is another game"));
}

Expected<> out_of_place(const Word& number) {
    return fail(error_at(
        number, fmt::format("the other moves don't bear this out as a move number{}", square_advice)));
}

/// Whether two placements in a row, from this ply on, look like a slide that began on the wrong point.
bool has_false_slide(const History& history, int first_ply) {
    for (int ply = first_ply; ply + 1 < history.length(); ++ply) {
        const Position& position = history.positions()[ply];
        const Move& one = history.moves()[ply];
        const Move& other = history.moves()[ply + 1];
        if (!one.from && !other.from && position.are_linked(one.to, other.to) &&
            Turn(position).step() == Step::PlaceOrLift)
            return true;
    }
    return false;
}

}  // namespace

Expected<> Numbering::read_number(const Word& number, const History& history, const Turn& turn) {
    const std::string_view digits = number_prefix(number.text).digits;
    const int value = parse_number<int>(digits).value_or(0);
    const bool names_square = history.game().spot_named(digits).has_value();
    const bool x_begins = history.position().to_move() == Side::X && !turn.begun();
    if (auto result = check_second_one(history); !result) return result;
    if (value == 1 && begins_again(history)) return another_game(number);
    if (value == 1 && round_ && round_->value == 1 && history.length() == 1 && round_->has_spot &&
        !number.text.ends_with("..."))
        second_one_ = number;
    if (!names_square && repeats_round(number, value, history, x_begins)) return {};

    const Ambiguity ambiguity = names_square ? ambiguity_of(number, value, history) : Ambiguity::None;
    if (auto result = close_round(&number, history); !result) return result;
    if (ambiguity == Ambiguity::OutOfPlace) return out_of_place(number);
    round_ = {.number = number,
              .value = value,
              .ambiguity = ambiguity,
              .first_ply = history.length(),
              .x_begins = x_begins,
              .opens_list = !last_spot_line_,
              .splits_move = turn.begun() && last_spot_line_};
    return {};
}

/// Whether a move number 1 here must begin another game. It need not if undo at a prompt has led back to move
/// 1. A file never gets here, as Collection has split it at such numbers.
bool Numbering::begins_again(const History& history) const {
    if (!round_ || round_->value < 1 || !round_->has_spot || coming_move_number(history) == 1) return false;
    return round_->value > 1 || history.length() - round_->first_ply >= 2;
}

/// O's first move may have a number 1 of its own. If more moves follow that, it began another game.
Expected<> Numbering::check_second_one(const History& history) {
    const std::optional<Word> number = std::exchange(second_one_, std::nullopt);
    return number && history.length() > 2 ? another_game(*number) : Expected<>();
}

Expected<> Numbering::finish(const History& history) {
    if (auto result = check_second_one(history); !result) return result;
    return close_round(nullptr, history);
}

/// Whether the number repeats the current one before O's move: "3. a7xb2 3... d1" or "3. a7xb2 3. d1".
bool Numbering::repeats_round(const Word& number, int value, const History& history, bool x_begins) const {
    if (!round_ || !round_->has_spot || x_begins || history.length() - round_->first_ply >= 2) return false;
    return number.text.ends_with("...") || (value == round_->value && value == coming_move_number(history));
}

Numbering::Ambiguity Numbering::ambiguity_of(const Word& number, int value, const History& history) const {
    const bool right_by_pairs = value == coming_move_number(history);
    if (last_spot_line_ && !round_) {
        // The earlier moves have no number. "5 1 2. 9" may only lack its "1.", but in "5 1 7. 9" the 7 is a
        // move.
        const bool in_place = right_by_pairs && history.position().to_move() == Side::X;
        return in_place ? Ambiguity::NeedsMovesOnLine : Ambiguity::OutOfPlace;
    }
    if (right_by_pairs || value == history.length() + 1) return Ambiguity::None;
    if (!round_) return Ambiguity::NeedsMoves;                                   // "6. 5 1"
    if (history.length() - round_->first_ply > 2) return Ambiguity::OutOfPlace;  // "1. 5 1 9 7. 3"

    // A wrong number where one is due: "1. 5 1 7. 9".
    const bool counts_on = value - 1 == round_->value;
    const bool begins_line = last_spot_line_ != number.line;
    return counts_on || begins_line ? Ambiguity::NeedsMoves : Ambiguity::NeedsMovesOnLine;
}

Expected<> Numbering::read_spot(const Word& move, Step step, bool assumed) {
    last_spot_line_ = move.line;
    if (!round_) return {};
    if (!std::exchange(round_->has_spot, true)) {
        if (round_->ambiguity == Ambiguity::NeedsMovesOnLine && move.line != round_->number.line)
            return no_move_follows(round_->number);
        if (round_->splits_move && assumed) {
            return fail(error_at(round_->number,
                                 step == Step::Take
                                     ? "the move before this number earns a capture, but none is given"
                                     : "the move before this number is incomplete"));
        }
    }
    if (assumed) round_->assumed_move = move;
    return {};
}

Expected<> Numbering::close_round(const Word* next_number, const History& history) {
    if (!round_) return {};
    const Round round = *std::exchange(round_, std::nullopt);
    const int moves = history.length() - round.first_ply;
    if (round.ambiguity != Ambiguity::None && !round.has_spot) return no_move_follows(round.number);
    if (round.ambiguity != Ambiguity::None && moves > 2) return out_of_place(round.number);

    if (moves == 3 && next_number != nullptr && has_false_slide(history, round.first_ply)) {
        return fail(error_at(
            round.number,
            "three moves follow this number; if two of them are one slide, it begins on an empty point"));
    }

    if (moves >= 2) ++pairs_;
    // Even in a list of pairs, the last round may have one move, and so may a first round that O begins.
    const bool single = moves == 1 && next_number != nullptr && (round.x_begins || !round.opens_list);
    const bool may_be_pair = single && round.x_begins && round.assumed_move;
    if (single && !may_be_pair) ++singles_;
    if (may_be_pair && !if_in_pairs_) {
        if_in_pairs_ =
            error_at(*round.assumed_move,
                     fmt::format("this is legal only as one move, but the number after it, {}, makes it "
                                 "two; write a capture with an x and a slide with a dash",
                                 printable(next_number->text, 20)));
    }
    if (pairs_ > singles_ && if_in_pairs_) return fail(*std::exchange(if_in_pairs_, std::nullopt));
    return {};
}

}  // namespace millstack::records

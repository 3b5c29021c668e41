#include "records/numbering.hpp"

#include <utility>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view cure_for_square = "; if it is a move, drop the mark after it";

Objection no_move_follows(const Word& number) {
    return {number, concat("no move follows this number", cure_for_square)};
}

Objection out_of_place(const Word& number) {
    return {number, concat("the other moves don't bear this out as a move number", cure_for_square)};
}

}  // namespace

std::optional<Objection> Numbering::read_number(const Word& number, const History& history,
                                                const Turn& turn) {
    const std::string digits = number.text.substr(0, number.text.find_first_of(".)"));
    const auto value = parse_number<int>(digits);
    const bool names_square = history.game().spot_named(digits).has_value();
    const bool x_to_move = history.position().to_move() == Side::X;

    // "3. a7xb2 3... d1" repeats a number, and begins no round.
    const bool repeats = round_ && round_->has_spot && history.length() - round_->first_ply < 2 &&
                         (!x_to_move || turn.begun()) &&
                         (number.text.ends_with("...") || value == coming_move_number(history));
    if (repeats && !names_square) return std::nullopt;

    const bool numbered = round_ || !last_spot_line_;
    const bool right_for_pair = value == coming_move_number(history) && (numbered || x_to_move);
    const bool right = right_for_pair || (numbered && value == history.length() + 1);
    const bool due = !last_spot_line_ || (round_ && history.length() - round_->first_ply <= 2);
    const bool ends_sentence = last_spot_line_ == number.line;
    if (auto objection = close_round(&number, history)) return objection;
    if (names_square && !right && !due) return out_of_place(number);
    round_ = {.number = number,
              .first_ply = history.length(),
              .x_begins = x_to_move && !turn.begun(),
              .opens_list = !last_spot_line_,
              .may_be_square = names_square && !(right && numbered),
              .needs_move_on_line = names_square && (!numbered || (!right && ends_sentence)),
              .splits_move = turn.begun() && last_spot_line_};
    return std::nullopt;
}

std::optional<Objection> Numbering::read_spot(const Word& move, Step step, bool assumed) {
    last_spot_line_ = move.line;
    if (!round_) return std::nullopt;
    if (!std::exchange(round_->has_spot, true)) {
        if (round_->needs_move_on_line && move.line != round_->number.line)
            return no_move_follows(round_->number);
        if (round_->splits_move && assumed) {
            return Objection{round_->number,
                             step == Step::Take
                                 ? "the move before this number earns a capture, but none is given"
                                 : "the move before this number is incomplete"};
        }
    }
    if (assumed) round_->assumption = move;
    return std::nullopt;
}

std::optional<Objection> Numbering::finish(const History& history) {
    return close_round(nullptr, history);
}

std::optional<Objection> Numbering::close_round(const Word* next_number, const History& history) {
    if (!round_) return std::nullopt;
    const Round round = *std::exchange(round_, std::nullopt);
    const int moves = history.length() - round.first_ply;
    if (round.may_be_square && !round.has_spot) return no_move_follows(round.number);
    if (round.may_be_square && moves > 2) return out_of_place(round.number);

    if (moves >= 2) ++pairs_;
    // The last round may well be short, and so is one that O begins.
    const bool single = moves == 1 && round.x_begins && next_number != nullptr;
    if (single && !round.assumption) ++singles_;
    if (single && round.assumption && !if_in_pairs_) {
        if_in_pairs_ = {*round.assumption,
                        concat("this is legal only as one move, but the number after it, ",
                               printable(next_number->text, 20),
                               ", makes it two; write a capture with an x and a slide with a dash")};
    }
    return pairs_ > singles_ ? std::exchange(if_in_pairs_, std::nullopt) : std::nullopt;
}

}  // namespace millstack::records

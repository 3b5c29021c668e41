#include "plain/answer_reader.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::plain {

using Ahead = WordReader::Ahead;

std::optional<AnswerReader::Answer> AnswerReader::read(const controller::Match& match) {
    if (!partial_) partial_ = {match.turn()};
    auto answer = partial_->wrong_slide ? refuse_slide() : read_spots(match);
    if (answer && !std::holds_alternative<HalfSlide>(*answer)) reset();
    return answer;
}

std::optional<AnswerReader::Answer> AnswerReader::read_spots(const controller::Match& match) {
    auto& [turn, spots, prefix, wrong_slide, half_slide_reported] = *partial_;
    // A slide's two points are one answer.
    while (spots.empty() || turn.step() == Step::Land) {
        if (prefix) {
            // Its move must be on the same line, because waiting for another line would look like a hang.
            const Ahead ahead = talk_.words().look_ahead();
            if (ahead == Ahead::Unknown) return std::nullopt;
            if (ahead == Ahead::LineEnd)
                return refuse_word(*prefix, "no move follows " + in_quotes(prefix->text));
            prefix.reset();
        }
        if (!moves_.has_spot()) {
            if (at_terminal_ && turn.step() == Step::Land && !half_slide_reported) {
                const Ahead ahead = talk_.words().look_ahead();
                if (ahead == Ahead::Unknown) return std::nullopt;
                half_slide_reported = ahead == Ahead::LineEnd;
                if (half_slide_reported) return HalfSlide{turn};
            }
            const auto word = next_word(match);
            if (!word) return std::nullopt;
            if (auto refused = read_word(*word, match.history())) return std::move(*refused);
            if (!moves_.has_spot() && spots.empty()) prefix = word;
            continue;
        }
        const bool is_slide = begins_slide(turn);
        echo_next_spot(turn.step());
        const auto spot = moves_.choose(match.game(), turn);
        if (!spot) {
            if (!is_slide) return refuse(spot.error().cause());
            wrong_slide = spot.error().cause();
            return refuse_slide();
        }
        spots.push_back(*spot);
    }
    // "a7xb4" is refused whole if b4 can't be taken: half of it is not what the player meant.
    if (fits(moves_.next_joint(), turn.step()) && !moves_.has_wrong_capture(match.game(), turn)) return spots;
    return refuse_rest(match.game());
}

/// Where a piece may be placed or slid, a slide is read whole, or its first point might be played as a
/// placement. A dash marks a slide. So do two neighbouring points on one line, if one person types alone.
std::optional<InputWord> AnswerReader::next_word(const controller::Match& match) {
    if (partial_->turn.step() != Step::PlaceOrLift) return talk_.words().next();
    const bool types_alone = at_terminal_ && !match.is_person(opponent(match.to_move()));
    return talk_.words().next_joined([&](std::string_view so_far, std::string_view following) {
        if (so_far.ends_with('-') || following.starts_with('-')) return true;
        const auto from = match.game().spot_named(so_far);
        const auto to = match.game().spot_named(following);
        return types_alone && from && to && match.position().are_linked(*from, *to);
    });
}

/// Whether the next spot is meant as the first point of a slide, whether or not it is legal.
bool AnswerReader::begins_slide(const Turn& turn) const {
    const bool like_a_point = moves_.next_name().find_first_not_of("0123456789") == 0;
    if (turn.step() != Step::PlaceOrLift) return turn.step() == Step::Lift && like_a_point;
    // At a terminal, whatever follows a wrong point on its line can't be a second try.
    const auto spot = turn.position().game().spot_named(moves_.next_name());
    return at_terminal_ || (spot && turn.step_at(*spot) == Step::Lift);
}

/// Passes a word to the move reader. Returns the refusal, if there is one.
std::optional<AnswerReader::Invalid> AnswerReader::read_word(const InputWord& word, const History& history) {
    if (!word.may_be_move) return refuse_word(word, in_quotes(word.text) + " is not a move or a command");
    if (const auto read = moves_.read({word.text}, history, partial_->turn); !read)
        return refuse_word(word, read.error().cause());
    if (moves_.doubts_number())
        return refuse_word(word, "that looks like a move number; if it is a move, drop the mark after it");
    return std::nullopt;
}

/// A dash or cross is echoed only where it is what makes the answer wrong.
void AnswerReader::echo_next_spot(Step step) {
    const Joint joint = moves_.next_joint();
    talk_.echo(fmt::format("{}{}", fits(joint, step) ? "" : sign_of(joint), moves_.next_name()));
}

/// A slide is two words. If the first is wrong, the second is discarded too, as in the handout's program.
std::optional<AnswerReader::Answer> AnswerReader::refuse_slide() {
    const std::string& cause = partial_->wrong_slide.value();
    const bool has_second_point = moves_.has_spot();
    if (has_second_point) echo_next_spot(Step::Land);
    moves_.drop_rest();
    while (!has_second_point && !(at_terminal_ && talk_.words().look_ahead() == Ahead::LineEnd)) {
        auto word = talk_.words().next();
        if (!word) return std::nullopt;
        if (word->text == "-") continue;
        talk_.echo(word->text);
        if (!word->may_be_move) return Invalid{cause, std::move(word)};
        break;
    }
    return refuse(cause);
}

AnswerReader::Invalid AnswerReader::refuse_word(const InputWord& word, std::string cause) {
    talk_.echo(word.text);
    moves_.forget_numbers();
    moves_.drop_rest();
    Invalid refused = refuse(std::move(cause));
    if (!word.may_be_move) refused.word = word;
    return refused;
}

/// The answer's own spots are legal, but what is joined to them is not.
AnswerReader::Invalid AnswerReader::refuse_rest(const Game& game) {
    Turn& turn = partial_->turn;
    if (!moves_.has_spot()) return refuse("nothing follows the last sign");
    if (turn.move().from && moves_.next_joint() == Joint::Dash)
        return refuse("a piece moves only once in a turn");
    talk_.extend_echo(moves_.rest());
    const auto refused = moves_.choose(game, turn);
    moves_.drop_rest();
    return refuse(refused.error().cause());
}

/// What was typed in one piece is refused in one piece.
AnswerReader::Invalid AnswerReader::refuse(std::string cause) {
    talk_.extend_echo(moves_.rest());
    moves_.drop_rest();
    talk_.words().drop_attached();
    return {std::move(cause)};
}

}  // namespace millstack::plain

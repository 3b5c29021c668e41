#include "plain/answer_reader.hpp"

#include "millstack/support/text.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

using Ahead = WordReader::Ahead;

std::optional<AnswerReader::Answer> AnswerReader::read(const controller::Match& match) {
    if (!partial_) partial_ = {match.turn()};
    auto answer = partial_->wrong_slide ? refuse_slide() : read_spots(match);
    if (answer) reset();
    return answer;
}

std::optional<AnswerReader::Answer> AnswerReader::read_spots(const controller::Match& match) {
    auto& [turn, spots, prefix, wrong_slide] = *partial_;
    while (spots.size() < spots_in_answer(match.turn().step())) {
        if (prefix) {
            // Its move must be on the same line, because waiting for another line would look like a hang.
            const Ahead ahead = talk_.words().look_ahead();
            if (ahead == Ahead::Unknown) return std::nullopt;
            if (ahead == Ahead::LineEnd) return refuse_word(*prefix);
            prefix.reset();
        }
        if (!moves_.has_spot()) {
            const auto word = talk_.words().next();
            if (!word) return std::nullopt;
            if (!word->may_be_move || !moves_.read({word->text}, match.history(), turn) ||
                moves_.doubts_number())
                return refuse_word(*word);
            if (!moves_.has_spot() && spots.empty()) prefix = word;
            continue;
        }
        const bool like_a_point = moves_.next_name().find_first_not_of("0123456789") == 0;
        echo_next_spot(turn.step());
        const auto spot = moves_.choose(match.game(), turn);
        if (!spot) return turn.step() == Step::Lift && like_a_point ? refuse_slide() : refuse();
        spots.push_back(*spot);
    }
    // "a7xb4" is refused whole if b4 can't be taken: half of it is not what the player meant.
    if (fits(moves_.next_joint(), turn.step()) && !moves_.has_wrong_capture(match.game(), turn)) return spots;
    return refuse();
}

/// A dash or cross is echoed only where it is what makes the answer wrong.
void AnswerReader::echo_next_spot(Step step) {
    const Joint joint = moves_.next_joint();
    talk_.echo(fmt::format("{}{}", fits(joint, step) ? "" : sign_of(joint), moves_.next_name()));
}

/// A slide is two words. If the first is wrong, the second is discarded too, as in the handout's program.
std::optional<AnswerReader::Answer> AnswerReader::refuse_slide() {
    partial_->wrong_slide = true;
    const bool has_second_point = moves_.has_spot();
    if (has_second_point) echo_next_spot(Step::Land);
    moves_.drop_rest();
    while (!has_second_point && !(at_terminal_ && talk_.words().look_ahead() == Ahead::LineEnd)) {
        auto word = talk_.words().next();
        if (!word) return std::nullopt;
        if (word->text == "-") continue;
        talk_.echo(word->text);
        if (!word->may_be_move) return std::move(*word);
        break;
    }
    return refuse();
}

AnswerReader::Answer AnswerReader::refuse_word(InputWord word) {
    talk_.echo(word.text);
    moves_.forget_numbers();
    moves_.drop_rest();
    const Answer refused = refuse();
    return word.may_be_move ? refused : Answer(std::move(word));
}

/// What was typed in one piece is refused in one piece.
AnswerReader::Answer AnswerReader::refuse() {
    talk_.extend_echo(moves_.rest());
    moves_.drop_rest();
    talk_.words().drop_attached();
    return Invalid{};
}

}  // namespace millstack::plain

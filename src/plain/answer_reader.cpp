#include "plain/answer_reader.hpp"

#include "millstack/support/text.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

AnswerReader::Answer AnswerReader::read(const controller::Match& match) {
    Turn trial = match.turn();
    std::vector<Spot> spots;
    for (const std::size_t wanted = spots_in_answer(trial.step()); spots.size() < wanted;) {
        if (auto other = await_spot(match.history(), trial, spots.empty())) return std::move(*other);
        const bool like_a_point = moves_.next_name().find_first_not_of("0123456789") == 0;
        echo_next_spot(trial.step());
        const auto spot = moves_.choose(match.game(), trial);
        if (!spot) return trial.step() == Step::Lift && like_a_point ? refuse_slide() : refuse();
        spots.push_back(*spot);
    }
    // "a7xb4" is refused whole if b4 can't be taken: half of it is not what the player meant.
    if (fits(moves_.next_joint(), trial.step()) && !moves_.has_wrong_capture(match.game(), trial))
        return spots;
    return refuse();
}

/// Reads words until one has a spot in it. Returns what the answer comes to if that fails.
std::optional<AnswerReader::Answer> AnswerReader::await_spot(const History& history, const Turn& turn,
                                                             bool begins_answer) {
    while (!moves_.has_spot()) {
        InputWord word = read_word_();
        const bool understood =
            word.may_be_move && moves_.read({word.text}, history, turn) && !moves_.doubts_number();
        // A move number or a cross needs its move on the same line: to wait for more would look like a hang.
        if (understood && (moves_.has_spot() || !begins_answer || !talk_.words().at_line_end())) continue;

        talk_.heard(word.text);
        moves_.forget_numbers();
        moves_.drop_rest();
        const Answer refused = refuse();
        return word.may_be_move ? refused : Answer(std::move(word));
    }
    return std::nullopt;
}

/// A dash or cross is echoed only where it is what makes the answer wrong.
void AnswerReader::echo_next_spot(Step step) {
    const Joint joint = moves_.next_joint();
    talk_.heard(fmt::format("{}{}", fits(joint, step) ? "" : sign_of(joint), moves_.next_name()));
}

/// The original asks for both points again, so a wrong first point takes the second with it.
AnswerReader::Answer AnswerReader::refuse_slide() {
    if (moves_.has_spot()) {
        echo_next_spot(Step::Land);
        moves_.drop_rest();
        return refuse();
    }
    moves_.drop_rest();
    while (!at_terminal_ || !talk_.words().at_line_end()) {
        InputWord word = read_word_();
        if (word.text == "-") continue;
        talk_.heard(word.text);
        if (!word.may_be_move) return word;
        break;
    }
    return refuse();
}

/// What was typed in one piece is refused in one piece.
AnswerReader::Answer AnswerReader::refuse() {
    talk_.heard_more(moves_.rest());
    moves_.drop_rest();
    talk_.words().drop_attached();
    return Invalid{};
}

}  // namespace millstack::plain

#include "plain/answer_reader.hpp"

#include "millstack/support/text.hpp"
#include "plain/transcript.hpp"

namespace millstack::plain {

AnswerReader::Answer AnswerReader::read(const controller::Match& match) {
    Turn trial = match.turn();
    std::vector<Spot> spots;
    for (const std::size_t wanted = spots_in_answer(trial.step()); spots.size() < wanted;) {
        if (auto other = await_spot(match.history(), trial, spots.empty())) return std::move(*other);
        if (!fits(moves_.next_joint(), trial.step())) {
            talk_.heard(moves_.drop_rest());
            return Invalid{};
        }
        const std::string name = moves_.next_name();
        talk_.heard(name);
        const auto choice = moves_.choose(match.game(), trial);
        if (const Spot* spot = std::get_if<Spot>(&choice)) {
            spots.push_back(*spot);
        } else {
            const bool like_a_point = name.find_first_not_of("0123456789") == 0;
            return trial.step() == Step::Lift && like_a_point ? refuse_slide() : refuse();
        }
    }
    // "a7xb4" is refused whole if a7 closes no mill: half of it is not what the player meant.
    if (!fits(moves_.next_joint(), trial.step())) return refuse();
    return spots;
}

/// Reads words until one has a spot in it. Returns what the answer comes to if that fails.
std::optional<AnswerReader::Answer> AnswerReader::await_spot(const History& history, const Turn& turn,
                                                             bool begins_answer) {
    while (!moves_.has_spot()) {
        InputWord word = read_word_();
        // A move number or a cross needs its move on the same line: waiting for more would look like a hang.
        if (word.may_be_move && !moves_.read({word.text}, history, turn) && !moves_.doubts_number() &&
            (moves_.has_spot() || !begins_answer || !talk_.words().at_line_end())) {
            continue;
        }
        moves_.drop_rest();
        moves_.forget_numbers();
        talk_.heard(word.text);
        return word.may_be_move ? Answer(Invalid{}) : Answer(std::move(word));
    }
    return std::nullopt;
}

/// The original asks for both points again, so a wrong first point takes the second with it.
AnswerReader::Answer AnswerReader::refuse_slide() {
    const bool has_second = moves_.has_spot();
    const std::string rest = moves_.drop_rest();
    if (has_second) {
        talk_.heard(rest.substr(rest.starts_with('-') ? 1 : 0));
        return Invalid{};
    }
    while (!at_terminal_ || !talk_.words().at_line_end()) {
        InputWord word = read_word_();
        if (word.text == "-") continue;
        talk_.heard(word.text);
        if (!word.may_be_move) return word;
        break;
    }
    return Invalid{};
}

AnswerReader::Answer AnswerReader::refuse() {
    talk_.heard_more(moves_.drop_rest());
    return Invalid{};
}

}  // namespace millstack::plain

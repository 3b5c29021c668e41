// Follows a Morris program through a script. Each legal answer must give the right board. What the program
// prints in between mostly serves to explain a wrong one.
#include <algorithm>

#include "check/morris/morris.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

class MorrisJudge {
public:
    MorrisJudge(const Script& script, Examiner& examiner)
        : exchanges_(script.exchanges()),
          is_won_(script.history().outcome().has_value()),
          examiner_(examiner) {}

    std::optional<Finding> run() {
        if (auto finding = examiner_.check_start(pieces_of(morris::Position().board_state()))) return finding;
        for (current_ = exchanges_.begin(); current_ != exchanges_.end(); ++current_) {
            const Passage& passage = examiner_.advance();
            const auto next = current_ + 1;
            if (shows_result_of(*current_)) {
                if (auto finding = check_prompts()) return finding;
            } else if (next != exchanges_.end() && next->is_capture() && shows_result_of(*next)) {
                examiner_.note("It doesn't show the board before it asks for a capture.");
                ++current_;
            } else if (is_won_ && next == exchanges_.end() && !passage.frame &&
                       passage.prose.announcement()) {
                examiner_.note("It doesn't show the last board of a game.");
                return examiner_.check_end(*current_, current_->board_before(), Prose(), true);
            } else {
                return explain();
            }
        }
        if (!is_won_) return std::nullopt;
        const Prose earlier = examiner_.passage().prose;
        examiner_.advance();
        return examiner_.check_end(exchanges_.back(), exchanges_.back().board_after(), earlier, true);
    }

private:
    bool shows_result_of(const Exchange& exchange) const {
        const auto& frame = examiner_.passage().frame;
        return frame && frame->board == pieces_of(exchange.board_after());
    }

    std::optional<Finding> check_prompts() {
        const BoardState before = current_->board_before();
        if (auto finding = examiner_.check_prompt(*current_, before)) return finding;
        const Side mover = current_->position.to_move();
        const std::vector<int> hands = examiner_.passage().prose.hands();
        const bool places = !current_->move.from && !current_->is_capture();
        if (!places || hands.empty() || std::ranges::count(hands, before.hands[mover]) > 0 ||
            examiner_.overlooks(Aspect::Prompts))
            return std::nullopt;
        return examiner_.prompt_fault(
            fmt::format("{} has {} to place, but the prompt says {}.", letter(mover),
                        counted(before.hands[mover], "piece"), hands.front()),
            *current_, before, Aspect::Prompts);
    }

    /// A program that has misjudged the last move has asked the wrong question after it.
    std::optional<std::string> wrong_question() const {
        if (current_ == exchanges_.begin()) return std::nullopt;
        const Prose& prose = examiner_.passage().prose;
        const Exchange& last = current_[-1];
        if (current_->is_capture()) {
            if (prose.asks_for_capture() || !examiner_.asks_as_usual()) return std::nullopt;
            const auto mills = events_of<event::MillClosed>(last.position.events(last.move));
            return fmt::format("{} closes {}, but no capture was asked for.", last.answer,
                               line_name(mills.front().points));
        }
        if (prose.asks_for_capture() && !prose.announcement()) {
            return last.is_capture()
                       ? fmt::format("After {} was taken, a second capture was asked for.", last.answer)
                       : fmt::format("{} closes no mill, but a capture was asked for.", last.answer);
        }
        const char mover = letter(current_->position.to_move());
        if (current_->move.from && prose.asks_to_place())
            return fmt::format("{} has no piece left to place, but was asked for one.", mover);
        if (!current_->move.from && prose.asks_to_slide())
            return fmt::format("{} has pieces left to place, but was asked to slide.", mover);
        return std::nullopt;
    }

    Finding explain() {
        const BoardState before = current_->board_before();
        const BoardState after = current_->board_after();
        if (const auto sentence = wrong_question())
            return examiner_.prompt_fault(*sentence, *current_, before);
        if (auto finding = examiner_.check_prompt(*current_, before);
            finding && finding->aspect == Aspect::Prompts) {
            finding->aspect = Aspect::Play;  // It is more than the prompt, as the board is wrong too.
            return *finding;
        }
        if (auto finding = examiner_.explain(*current_, before, after)) return *finding;
        const Frame& frame = examiner_.passage().frame.value();
        const std::string sentence = fmt::format("{}, {}.", current_->after_clause(),
                                                 examiner_.difference(pieces_of(after), frame.board));
        return examiner_.board_fault(sentence, current_->lines_after(), after, frame);
    }

    const std::vector<Exchange> exchanges_;
    std::vector<Exchange>::const_iterator current_;
    bool is_won_;
    Examiner& examiner_;
};

}  // namespace

std::string line_name(const morris::Line& line) {
    const Game& game = morris::Position::game();
    return fmt::format("{}-{}-{}", game.name_of(line[0]), game.name_of(line[1]), game.name_of(line[2]));
}

std::optional<Finding> judge_morris(const Script& script, Examiner& examiner) {
    return MorrisJudge(script, examiner).run();
}

}  // namespace millstack::check

// Follows a Kaos program through a script. Any square is always legal, so after a choice that the handout
// allows, the game goes on from the program's own board.
#include <fmt/format.h>

#include <algorithm>

#include "check/kaos/kaos.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

Board with_hands(const BoardState& state) {
    return {pieces_of(state).spots, state.hands};
}

bool is_full(const std::string& pieces) {
    return std::ssize(pieces) >= kaos::full_height;
}

/// Empty if a stack is full, or if a piece floats.
std::optional<BoardState> settled_state(const Board& board) {
    BoardState state{{}, board.hands};
    for (const std::string& pieces : board.spots) {
        if (is_full(pieces) || pieces.find('_') != std::string::npos) return std::nullopt;
        Stack& stack = state.stacks.emplace_back();
        for (const char piece : pieces) stack.push(side_of(piece).value());
    }
    return state;
}

class KaosJudge {
public:
    explicit KaosJudge(Examiner& examiner) : examiner_(examiner) {}

    std::optional<Finding> run(const Script& script) {
        if (auto finding = examiner_.check_start(with_hands(board_))) return finding;
        for (const Exchange& exchange : script.exchanges()) {
            if (auto finding = follow(exchange); finding || is_over_) return finding;
        }
        return std::nullopt;
    }

private:
    std::optional<Finding> follow(const Exchange& exchange) {
        const Side mover = exchange.position.to_move();
        const Passage& passage = examiner_.advance();
        if (wins_by_last_piece(opponent(mover))) return stop_at_last_piece();

        kaos::Stacks stacks;
        std::ranges::copy(board_.stacks, stacks.begin());
        const Events events = kaos::Position(kaos::most_pieces, stacks, mover).events(exchange.move);
        BoardState expected = board_;
        expected.apply(events);
        was_last_piece_ = board_.hands[mover] == 1;

        const bool topples = events.size() > 1;
        // The handout asks for no message after a wrong answer.
        if (passage.frame && (topples || passage.frame->board == with_hands(expected))) {
            auto finding = examiner_.check_prompt(exchange, board_);
            if (finding && finding->aspect == Aspect::Prompts) return finding;
        }
        auto cause = examiner_.explain(exchange, board_, expected);
        if (const Trace trace = read_trace(exchange, expected, topples); !trace.is_accepted) {
            if (wins_by_last_piece(mover) && !(trace.last && settled_state(trace.last->board)))
                return stop_at_last_piece();
            return cause ? cause : explain_trace(trace, exchange, expected);
        }
        if (board_.hands[mover] > 0) return std::nullopt;
        is_over_ = true;
        const Prose earlier = examiner_.passage().prose;
        examiner_.advance();
        return examiner_.check_end(exchange, board_, earlier, false);
    }

    /// The boards that a program shows for one move.
    struct Trace {
        bool is_accepted = false;   ///< Whether one of them is a result that the handout allows.
        std::optional<Frame> last;  ///< Otherwise, the board at which the program went on, if it did.
    };

    Trace read_trace(const Exchange& exchange, const BoardState& expected, bool topples) {
        Trace trace;
        for (int boards = 0; examiner_.passage().frame && boards < Run::most_boards; ++boards) {
            if (accept(examiner_.passage().frame->board, exchange, expected)) {
                if (topples && boards == 0)
                    examiner_.note("It shows no trace of a topple. The handout makes that optional.");
                return {true};
            }
            if (!topples) return {false, examiner_.passage().frame};
            const Prose& next = examiner_.advance().prose;
            if (!trace.last && (next.questions() > 0 || next.announcement()))
                trace.last = examiner_.previous();
            // A full stack may still be part of a trace, whose words only sound like a question.
            if (trace.last && settled_state(trace.last->board)) break;
        }
        return trace;
    }

    std::optional<Finding> explain_trace(const Trace& trace, const Exchange& exchange,
                                         const BoardState& expected) {
        const int lines = exchange.lines_after();
        if (trace.last)
            return examiner_.board_fault(sentence_on(trace.last->board, exchange, expected), lines, expected,
                                         *trace.last);
        const auto& frame = examiner_.passage().frame;
        if (!frame) return examiner_.explain(exchange, board_, expected);
        const Run::Stop flood = Run::endless_boards();
        Finding finding =
            examiner_.board_fault(flood.sentence({&exchange.answer, 1}), lines, expected, *frame);
        finding.fault.verdict = flood.verdict;
        return finding;
    }

    bool accept(const Board& shown, const Exchange& exchange, const BoardState& expected) {
        const auto state = settled_state(shown);
        if (!state) return false;
        if (*state != expected) {
            const auto choice =
                choice_that_gives(*state, board_, exchange.position.to_move(), exchange.move.to);
            if (!choice) return false;
            examiner_.note(*choice);
        }
        board_ = *state;
        return true;
    }

    /// Whether the program says that the latest move has won, without waiting for pieces to come back.
    bool wins_by_last_piece(Side mover) const {
        const auto announced = was_last_piece_ ? examiner_.passage().prose.announcement() : std::nullopt;
        return announced && announced->winner != opponent(mover) && !examiner_.passage().frame;
    }

    std::optional<Finding> stop_at_last_piece() {
        examiner_.note("It ends the game as soon as a last piece is played. The handout allows that.");
        is_over_ = true;
        return std::nullopt;
    }

    std::string sentence_on(const Board& shown, const Exchange& exchange, const BoardState& expected) const {
        const Side mover = exchange.position.to_move();
        const std::string move = exchange.after_clause();
        if (const auto full = std::ranges::find_if(shown.spots, is_full);
            full != shown.spots.end() && full->find('_') == std::string::npos)
            return fmt::format("{}, square {} is full but has not toppled.", move,
                               full - shown.spots.begin() + 1);
        // If the first and third pieces to be dealt are alike, other mistakes give the same board.
        const Stack stack = board_.at(exchange.move.to);
        const bool shows_direction = stack.height() == kaos::full_height - 1 && stack.at(1) != mover;
        if (const auto state = settled_state(shown);
            state && shows_direction && is_dealt_as_opponent(*state, board_, mover, exchange.move.to)) {
            std::array<std::string_view, kaos::full_height> order;
            std::ranges::transform(kaos::deal_order(mover), order.begin(), controller::direction_text);
            return fmt::format(
                "{0}'s topple at {1} was dealt as {2}'s would be, but {0} begins furthest from the player: "
                "{3}.",
                letter(mover), exchange.answer, letter(opponent(mover)), fmt::join(order, ", "));
        }
        return fmt::format("{}, {}.", move, examiner_.difference(with_hands(expected), shown));
    }

    Examiner& examiner_;
    BoardState board_ = kaos::Position().board_state();
    bool was_last_piece_ = false;  ///< Whether the latest move emptied a hand, if only for a moment.
    bool is_over_ = false;
};

}  // namespace

std::optional<Finding> judge_kaos(const Script& script, Examiner& examiner) {
    return KaosJudge(examiner).run(script);
}

}  // namespace millstack::check

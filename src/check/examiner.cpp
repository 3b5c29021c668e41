#include "check/examiner.hpp"

#include <algorithm>

#include "millstack/plain/plain.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

constexpr int tallest_drawing = 24;

/// Every word of the handouts' prompts.
constexpr std::string_view prompt_words =
    "enter the square for to move player has pieces place position positions moving from and formed in row "
    "opponent piece remove";

/// A word that can belong to a message, unlike a side, a number or a point's name.
bool is_plain_word(const std::string& word) {
    return word.size() > 1 && word.find_first_of("0123456789") == std::string::npos;
}

/// A prompt's pattern, which is the same for both sides.
std::vector<std::string> prompt_pattern(std::string_view text) {
    std::vector<std::string> pattern = pattern_of(text);
    std::ranges::replace(pattern, "o", "x");
    return pattern;
}

std::string why_unreadable(std::string_view output) {
    constexpr int lowest_board = 7;
    if (output.empty()) return "It printed nothing that could be read as a board.";
    if (std::ranges::count(output, '\n') < lowest_board && (output.ends_with(':') || output.ends_with('?')))
        return "It asked a question first, and printed nothing that could be read as a board.";
    return "Its output could not be read as a board.";
}

std::string held_text(const std::string& pieces) {
    return pieces.size() > 1 ? pieces + " from the bottom up" : pieces;
}

}  // namespace

Board pieces_of(const BoardState& state) {
    Board board;
    for (const Stack& stack : state.stacks) {
        std::string& pieces = board.spots.emplace_back();
        for (int level = 0; level < stack.height(); ++level) pieces += letter(stack.at(level));
    }
    return board;
}

Examiner::Examiner(Run& run, const Script& script, std::set<Aspect> overlooked)
    : run_(run),
      input_(script.lines()),
      start_(Position::start(*script.game)),
      overlooked_(std::move(overlooked)) {
    for (const std::string_view word : words_of(prompt_words)) vocabulary_.emplace(word);
}

const Passage& Examiner::advance() {
    if (passage_.frame) previous_ = std::move(*passage_.frame);
    passage_ = run_.next();
    if (status_lines_.empty()) return passage_;
    std::string news;
    for (const std::string_view line : split(passage_.prose.text(), '\n')) {
        if (!status_lines_.contains(pattern_of(line))) news += fmt::format("{}\n", line);
    }
    passage_.prose = Prose(news);
    return passage_;
}

/// Lines such as "X wins: 0" come with every board, and tell nothing about one move. They are those that
/// stand between the first board and its prompt.
void Examiner::learn_status_lines() {
    std::set<std::vector<std::string>> lines;
    for (const std::string_view line : split(passage_.prose.text(), '\n')) {
        if (Prose(std::string(line)).questions() > 0) {
            status_lines_ = std::move(lines);
            return;
        }
        if (!pattern_of(line).empty()) lines.insert(pattern_of(line));
    }
}

bool Examiner::asks_as_usual() const {
    return has_move_prompt(passage_.prose) || passage_.prose.asks_for_move();
}

bool Examiner::has_move_prompt(const Prose& prose) const {
    const std::vector<std::string> words = prompt_pattern(prose.text());
    return std::ranges::any_of(move_prompts_, [&](const std::vector<std::string>& prompt) {
        return !prompt.empty() &&
               std::search(words.begin(), words.end(), prompt.begin(), prompt.end()) != words.end();
    });
}

// The checks.

std::optional<Finding> Examiner::check_start(const Board& start) {
    constexpr int most_examples = 5;  // An introduction may have boards of its own.
    const BoardState board = start_.board_state();
    const std::optional<Frame> first = advance().frame;
    for (int examples = 0; passage_.frame && examples <= most_examples; ++examples, advance()) {
        if (passage_.frame->board != start) continue;
        run_.begin_game();
        return std::nullopt;
    }
    if (first)
        return board_fault(fmt::format("On the first board, {}.", difference(start, first->board)), 0, board,
                           *first);

    Finding stopped = stop_fault(0, board);
    const std::string_view output = trim(run_.output());
    if (stopped.fault.verdict == Verdict::Hang || (stopped.fault.verdict == Verdict::Crash && output.empty()))
        return stopped;
    Finding unreadable = prose_fault(why_unreadable(output), 0, board);
    unreadable.fault.printed = excerpt_of(run_.output(), 2 * tallest_drawing);
    return unless_it_failed(unreadable, stopped);
}

std::optional<Finding> Examiner::check_prompt(const Exchange& exchange, const BoardState& before) {
    const Prose& prose = passage_.prose;
    const Side mover = exchange.position.to_move();
    const Side other = opponent(mover);
    if (exchange.lines_before == 0) {
        learn_status_lines();
        prompts_name_sides_ = prose.names(Side::X) || prose.names(Side::O);
    }
    // A prompt for a capture may well name only the side that loses a piece.
    const bool names_other = exchange.is_capture()
                                 ? prose.says_mill_of(other)
                                 : prompts_name_sides_ && prose.names(other) && !prose.names(mover);
    if (names_other && !prose.announcement() && !overlooks(Aspect::Prompts)) {
        return prompt_fault(
            fmt::format("It is {}'s turn, but the prompt names {}.", letter(mover), letter(other)), exchange,
            before, Aspect::Prompts);
    }
    // The first passage still has its status lines.
    if (!exchange.is_capture() && exchange.ply > 0)
        move_prompts_.insert(prompt_pattern(prose.first_prompt()));
    if (exchange.wrong.empty()) {
        vocabulary_.insert(prose.words().begin(), prose.words().end());
    } else if (refusals() == 0 && !overlooks(Aspect::Messages)) {
        return prose_fault(fmt::format("{} is invalid, but no message said so.", exchange.wrong.front()),
                           exchange.lines_before + 1, before, Aspect::Messages);
    }
    return std::nullopt;
}

std::optional<Finding> Examiner::explain(const Exchange& exchange, const BoardState& before,
                                         const BoardState& after) {
    if (!passage_.unreadable.empty()) {
        return board_fault(
            fmt::format("After {}, its board could not be read.", exchange.answer), exchange.lines_after(),
            after, {.drawing = passage_.unreadable, .end = previous_.end + passage_.unreadable.size()});
    }
    if (passage_.prose.announcement() && !passage_.frame && !passage_.prose.asks_for_move())
        return prose_fault("The game is not over, but it announced a winner.", exchange.lines_before, before);
    if (passage_.frame) return explain_refusal(exchange, before);

    // Any of the exchange's lines may be the cause. Without a refusal, the first is the likeliest.
    const bool is_refused = passage_.prose.refusals() > 0 || exchange.wrong.size() > 1;
    Finding stopped = stop_fault(is_refused ? exchange.lines_after() : exchange.lines_before + 1, before);
    const int due = static_cast<int>(exchange.wrong.size());
    if (passage_.prose.refusals() <= due && passage_.prose.questions() <= due + 2) return stopped;
    return unless_it_failed(prose_fault(fmt::format("{} is legal, but it was refused.", exchange.answer),
                                        exchange.lines_after(), before),
                            stopped);
}

/// The next board is wrong. That may be because a wrong answer was taken, or the right one was not.
std::optional<Finding> Examiner::explain_refusal(const Exchange& exchange, const BoardState& before) const {
    const Frame& frame = passage_.frame.value();
    const auto has_changed_its_spot = [&](const std::string& line) {
        const auto spot = start_.game().spot_named(words_of(line).back());
        return spot && std::ranges::count(spots_of(exchange.move), *spot) == 0 &&
               frame.board.spots[index_of(*spot)] != previous_.board.spots[index_of(*spot)];
    };
    const std::vector<std::string>& wrong = exchange.wrong;
    auto taken = std::ranges::find_if(wrong, has_changed_its_spot);
    if (taken == wrong.end() && refusals() < std::ssize(wrong) && !overlooks(Aspect::Messages))
        taken = refusals() == 0 ? wrong.begin() : wrong.end() - 1;
    if (taken != wrong.end()) {
        return board_fault(
            fmt::format("{} was accepted, though {}.", *taken, exchange.why_wrong(*taken).value()),
            exchange.lines_before + static_cast<int>(taken - wrong.begin()) + 1, before, frame);
    }
    if (!wrong.empty() || passage_.prose.refusals() == 0) return std::nullopt;
    return prose_fault(fmt::format("{} is legal, but it was refused.", exchange.answer),
                       exchange.lines_after(), before);
}

std::optional<Finding> Examiner::check_end(const Exchange& last, const BoardState& board,
                                           const Prose& earlier, bool must_name_winner) {
    const Side winner = last.position.to_move();
    const auto fault = [&](std::string_view what) {
        return prose_fault(fmt::format("After {}, {} has won, but {}.", last.answer, letter(winner), what),
                           last.lines_after(), board);
    };
    const auto later = passage_.prose.announcement();
    const auto announced = later ? later : earlier.announcement();
    const Prose rest = later ? Prose(later->rest) : passage_.prose;
    // After the end, an empty board begins another game.
    const bool restarts =
        passage_.frame && passage_.frame->board.spots == pieces_of(start_.board_state()).spots;
    if ((!restarts && (passage_.frame || has_move_prompt(rest))) ||
        (!announced && (rest.refusals() > 1 || rest.questions() > 1)))
        return fault("the program went on");
    if (announced && announced->winner == opponent(winner))
        return fault(fmt::format("{} was said to win", letter(opponent(winner))));

    const bool asks_more =
        passage_.frame || passage_.prose.text().find('?') != std::string::npos || rest.questions() > 0;
    const Verdict ending = asks_more ? Verdict::Differs : run_.stop()->verdict;
    // The handouts say nothing of an exit status, so only a signal is a crash once the winner is known.
    if (ending != Verdict::Differs && (ending != Verdict::Crash || run_.was_killed() || !announced))
        return stop_fault(last.lines_after(), board);
    if (announced || (rest.names(winner) && !rest.names(opponent(winner)))) return std::nullopt;
    if (must_name_winner) return fault("no winner was announced");
    note("It doesn't say who has won. The handout doesn't say that it must.");
    return std::nullopt;
}

/// A message in the program's own words is told from a prompt by having a word that no prompt has had.
int Examiner::refusals() const {
    const auto is_new = [this](const std::string& word) {
        return is_plain_word(word) && !vocabulary_.contains(word);
    };
    return std::ranges::any_of(passage_.prose.words(), is_new) ? std::max(passage_.prose.refusals(), 1) : 0;
}

// The findings.

Finding Examiner::board_fault(std::string sentence, int lines, const BoardState& expected,
                              const Frame& actual) const {
    constexpr std::size_t following_bytes = 250;  // Enough for a prompt and a refusal.
    const std::string right = plain::board_text(start_, expected);
    // A program's drawing is kept from its first words to its last row, so ours is cut in the same way.
    const std::size_t first = right.rfind('\n', right.find_first_not_of("- \n")) + 1;
    const std::size_t last = right.find('\n', right.find_last_of("GO"));
    return {{.sentence = std::move(sentence),
             .expected = excerpt_of(right.substr(first, last - first), tallest_drawing),
             .actual = excerpt_of(actual.drawing, tallest_drawing),
             .output_bytes = actual.end + following_bytes},
            lines};
}

Finding Examiner::prose_fault(std::string sentence, int lines, const BoardState& board, Aspect aspect) const {
    Finding finding = board_fault(std::move(sentence), lines, board, previous_);
    finding.fault.printed = excerpt_of(passage_.prose.text(), 1);
    finding.aspect = aspect;
    return finding;
}

Finding Examiner::prompt_fault(std::string sentence, const Exchange& exchange, const BoardState& before,
                               Aspect aspect) const {
    Finding finding = prose_fault(std::move(sentence), exchange.lines_before, before, aspect);
    // The rest of its line is the reply to an answer that the fault doesn't need.
    finding.fault.printed = excerpt_of(passage_.prose.first_prompt(), 1);
    return finding;
}

Finding Examiner::stop_fault(int lines, const BoardState& board) const {
    constexpr std::size_t sample_of_flood = 1000;
    const Run::Stop& stop = run_.stop().value();
    Finding finding = prose_fault(stop.sentence(std::span(input_).first(lines)), lines, board);
    finding.fault.verdict = stop.verdict;
    finding.fault.output_bytes += sample_of_flood;
    return finding;
}

/// A program that has refused all its answers meets the end of its input, where many crash or loop. So such
/// a failure counts only if the input was left open.
Finding Examiner::unless_it_failed(Finding finding, Finding failure) const {
    const bool failed = is_crash_or_flood(failure.fault.verdict);
    if (failed && run_.input() == Run::Input::StaysOpen) return failure;
    finding.needs_open_input = failed;
    return finding;
}

std::string Examiner::difference(const Board& expected, const Board& actual) const {
    const Game& game = start_.game();
    for (int index = 0; index < std::ssize(expected.spots); ++index) {
        const std::string& right = expected.spots[index];
        const std::string& shown = actual.spots[index];
        if (right == shown) continue;
        const std::string spot = fmt::format("{} {}", game.spot_noun, game.name_of(spot_at(index)));
        if (shown.find('_') != std::string::npos)
            return fmt::format("{} shows a piece with an empty level below it", spot);
        return fmt::format("{} should {}, but {}", spot,
                           right.empty() ? "be empty" : "hold " + held_text(right),
                           shown.empty() ? "is empty" : "holds " + shown);
    }
    const Side side = expected.hands[Side::X] != actual.hands[Side::X] ? Side::X : Side::O;
    return fmt::format("{} should have {} in hand, not {}", letter(side),
                       counted(expected.hands[side], "piece"), actual.hands[side]);
}

}  // namespace millstack::check

#include "plain/described_transcript.hpp"

#include <algorithm>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "plain/speech.hpp"

namespace millstack::plain {

DescribedTranscript::DescribedTranscript(const controller::Match& match, std::ostream& out,
                                         const Options& options)
    : match_(match),
      out_(out),
      options_(options),
      describer_(*match.position().visit([](const auto& game) { return &describer_for(game); })) {}

/// Prints the sentences that are not empty as one line. The terminal wraps it, because a screen reader would
/// pause at a line break within a sentence.
void DescribedTranscript::say(std::initializer_list<std::string> sentences) {
    if (const std::string line = paragraph(sentences); !line.empty()) out_ << line << '\n' << std::flush;
}

// What happens.

void DescribedTranscript::begin() {
    if (options_.intro) {
        out_ << *options_.intro;
    } else {
        say({controller::game_title(match_.position()) + '.', seating(Side::X), seating(Side::O)});
        say({describer_.introduction(match_.position())});
        if (match_.has_person()) say({"At any prompt, you can enter board, moves or help."});
    }
    say({last_move()});
    board();
}

/// Empty for one of two people who have no names.
std::string DescribedTranscript::seating(Side side) const {
    if (match_.is_person(side) && !match_.is_person(opponent(side)))
        return fmt::format("You are {}.", letter(side));
    const Player& player = match_.record().players[side];
    if (player.is_human() && player.name.empty()) return "";
    return fmt::format("{} is {}.", letter(side), controller::Wording(match_).label(side));
}

void DescribedTranscript::moved(const controller::report::Moved& report) {
    const controller::Change& change = report.change;
    say({describer_.change(match_.position(), change), is_news(change.remark) ? change.remark : ""});
}

/// A listener can't skip what is repeated, so a rule is explained only once. A draw warning is always news.
bool DescribedTranscript::is_news(const std::string& remark) {
    return remark == controller::draw_warning(match_.history()) || remarks_made_.insert(remark).second;
}

void DescribedTranscript::jumped() {
    const std::string last = last_move();
    say({last.empty() ? "The game is back at its start." : last});
    board();
}

/// A sentence for each move, including one that still lacks its capture.
std::vector<std::string> DescribedTranscript::moves_played() const {
    const History& history = match_.history();
    std::vector<Move> played(history.moves().begin(), history.moves().end());
    if (const auto& move = match_.record().capture_due) played.push_back(*move);
    std::vector<std::string> sentences;
    for (std::size_t ply = 0; ply < played.size(); ++ply) {
        sentences.push_back(fmt::format("{} played {}.", letter(history.positions()[ply].to_move()),
                                        spoken_move(match_.game(), played[ply])));
    }
    return sentences;
}

/// Empty if nothing has been played.
std::string DescribedTranscript::last_move() const {
    const std::vector<std::string> played = moves_played();
    return played.empty() ? ""
                          : fmt::format("The game is now after move {}: {}", played.size(), played.back());
}

/// The reason is told with the result.
void DescribedTranscript::ended(const Outcome& /*outcome*/) {}

void DescribedTranscript::result(const Outcome& outcome) {
    say({controller::Wording(match_).result(outcome)});
}

void DescribedTranscript::farewell() {
    if (match_.has_person()) say({"Thanks for playing."});
}

void DescribedTranscript::unfinished() {
    say({fmt::format("The game is unfinished, and it is {}'s turn.", letter(match_.to_move()))});
}

// Questions.

void DescribedTranscript::clocks(const controller::Clock& clock) {
    say({fmt::format("Time for X, {}. For O, {}.", spoken_time(clock.left(Side::X)),
                     spoken_time(clock.left(Side::O)))});
}

void DescribedTranscript::prompt() {
    say({describer_.prompt(match_.position(), match_.turn())});
}

void DescribedTranscript::prompt_for_landing(const Turn& turn) {
    say({describer_.prompt(match_.position(), turn)});
}

void DescribedTranscript::refuse_move(std::string_view cause) {
    say({fmt::format("Sorry, {}.", cause)});
    prompt();
}

void DescribedTranscript::refuse_yes_or_no() {
    say({"Sorry, the answer must be yes or no."});
}

// Replies to commands.

void DescribedTranscript::board() {
    say({describer_.board(match_.position(), match_.board_state()),
         controller::draw_warning(match_.history())});
}

void DescribedTranscript::moves() {
    say({match_.outcome() ? "The game is over." : describer_.choices(match_.position(), match_.turn())});
    say({recent_moves()});
}

std::string DescribedTranscript::recent_moves() const {
    constexpr int most = 6;
    const std::vector<std::string> played = moves_played();
    const int count = static_cast<int>(played.size());
    if (count == 0) return "No move has been played.";
    return fmt::format("{} so far{}. {}", capitalised(in_words(count, "move")),
                       count > most ? fmt::format(", and these are the last {}", spoken_number(most)) : "",
                       paragraph(std::span(played).last(std::min(count, most))));
}

void DescribedTranscript::hint(const controller::Hint& found) {
    const std::string written = move_text(match_.game(), found.move);
    std::string text = found.text;
    if (const auto at = text.find(written); at != std::string::npos)
        text.replace(at, written.size(), spoken_move(match_.game(), found.move));
    say({text});
}

}  // namespace millstack::plain

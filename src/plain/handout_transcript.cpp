#include "plain/handout_transcript.hpp"

#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/text/wording.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {
namespace {

constexpr std::string_view invalid_answer = "Sorry, that is invalid.  ";

/// A heading and its words, in lines that fit 80 columns.
std::string listing(std::string_view heading, const std::vector<std::string>& words) {
    constexpr std::size_t longest_line = 79;
    std::string text;
    std::string line(heading);
    for (const std::string& word : words) {
        if (line.size() + 1 + word.size() > longest_line) text += std::exchange(line, " ") + '\n';
        line += ' ' + word;
    }
    return fmt::format("{}{}{}\n", text, line, words.empty() ? " none" : "");
}

/// Each legal answer to the turn's prompt, as it may be typed.
std::vector<std::string> legal_answers(const Game& game, const Turn& turn) {
    std::vector<std::string> answers;
    for (const Move& move : turn.candidates()) {
        answers.push_back(turn.step() == Step::Take ? std::string(game.name_of(move.take.value()))
                                                    : move_text(game, {move.from, move.to}));
    }
    // A move that closes a mill is a candidate once for each capture.
    answers.erase(std::unique(answers.begin(), answers.end()), answers.end());
    return answers;
}

}  // namespace

std::string board_text(const Position& game, const BoardState& board) {
    return game.visit([&](const auto& concrete) { return format_for(concrete).board(game, board); });
}

HandoutTranscript::HandoutTranscript(const controller::Match& match, std::ostream& out,
                                     const Options& options)
    : match_(match),
      out_(out),
      options_(options),
      format_(*match.position().visit([](const auto& game) { return &format_for(game); })) {}

// What happens.

void HandoutTranscript::begin() {
    out_ << options_.intro.value_or(controller::page_for("intro", match_.history()));
    if (!options_.intro && options_.show_names) {
        const PerSide<Player>& players = match_.record().players;
        out_ << "X is " << controller::player_name(players, Side::X) << ", and O is "
             << controller::player_name(players, Side::O) << ".\n\n";
    }
    out_ << format_.board(match_.position(), match_.board_state());
}

void HandoutTranscript::moved(const controller::report::Moved& report) {
    if (match_.is_person(report.mover)) {
        out_ << format_.change(match_.position(), report.change, report.move);
    } else {
        print_as_typed(report.move, match_.history().length() - (report.complete ? 1 : 0));
    }
}

/// Prints the move that follows `ply` others, with its prompts and their answers.
void HandoutTranscript::print_as_typed(const Move& move, int ply) {
    const Position& position = match_.history().positions()[ply];
    const std::vector<Spot> spots = spots_of(move);
    Turn turn(position);
    for (std::span<const Spot> rest = spots; !rest.empty();) {
        const auto typed = rest.first(turn.step_at(rest.front()) == Step::Lift ? 2 : 1);
        rest = rest.subspan(typed.size());
        const Events shown = turn.events();
        out_ << format_.prompt(position, turn.step(), ply);
        for (const Spot& spot : typed) {
            out_ << position.game().name_of(spot) << (&spot == &typed.back() ? '\n' : ' ');
            if (const auto chosen = turn.choose(spot); !chosen)
                throw std::logic_error(chosen.error().cause());
        }
        controller::Change answered{position.board_state(), turn.events()};
        answered.before.apply(shown);
        answered.events.erase(answered.events.begin(), answered.events.begin() + std::ssize(shown));
        out_ << format_.change(position, answered, turn.move());
    }
}

void HandoutTranscript::jumped() {
    board();
}

void HandoutTranscript::ended(const Outcome& outcome) {
    // The last board shows why any other game ended.
    if (match_.record().declared) out_ << '\n' << controller::Wording(match_).reason(outcome) << '\n';
}

void HandoutTranscript::result(const Outcome& outcome) {
    out_ << format_.before_result()
         << (outcome.winner ? fmt::format("Player {} wins!", letter(*outcome.winner)) : "The game is a draw.")
         << '\n';
}

void HandoutTranscript::farewell() {
    out_ << "\nThanks for playing.  Exiting program...\n\n\n";
}

void HandoutTranscript::unfinished() {
    prompt();
    out_ << '\n';
}

// Questions.

void HandoutTranscript::clocks(const controller::Clock& clock) {
    const controller::Wording wording(match_);
    out_ << fmt::format("Time left: {} {}, {} {}\n", wording.subject(Side::X), clock.text(Side::X),
                        wording.subject(Side::O), clock.text(Side::O));
}

void HandoutTranscript::prompt() {
    out_ << format_.prompt(match_.position(), match_.turn().step(), match_.history().length()) << std::flush;
}

/// The original program has asked for two points, so it waits for the second in silence.
void HandoutTranscript::prompt_for_landing(const Turn& turn) {
    if (match_.turn().step() == Step::PlaceOrLift)
        out_ << format_.prompt(match_.position(), turn.step(), match_.history().length()) << std::flush;
}

void HandoutTranscript::refuse_move(std::string_view /*cause*/) {
    out_ << invalid_answer << format_.prompt_again() << std::flush;
}

void HandoutTranscript::refuse_yes_or_no() {
    out_ << invalid_answer << yes_or_no_prompt << std::flush;
}

// Replies to commands.

void HandoutTranscript::board() {
    out_ << '\n' << format_.board(match_.position(), match_.board_state());
}

void HandoutTranscript::moves() {
    const Game& game = match_.game();
    out_ << '\n';
    if (!match_.outcome()) {
        const std::string_view verb = match_.turn().step() == Step::Take ? "take" : "play";
        out_ << listing(fmt::format("{} may {}:", letter(match_.to_move()), verb),
                        legal_answers(game, match_.turn()));
    }
    std::vector<std::string> played;
    for (const Move& move : match_.history().moves()) played.push_back(move_text(game, move));
    if (const auto& move = match_.record().capture_due) played.push_back(move_text(game, *move));
    out_ << listing("Moves so far:", played) << '\n';
}

void HandoutTranscript::hint(const controller::Hint& found) {
    out_ << '\n' << found.text << "\n\n";
}

}  // namespace millstack::plain

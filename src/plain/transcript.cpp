#include "plain/transcript.hpp"

#include "millstack/controller/commentary.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {

Transcript::Transcript(controller::Match& match, std::ostream& out)
    : match_(match),
      out_(out),
      format_(*match.position().visit([](const auto& game) { return &format_for(game); })) {}

void Transcript::begin(const Options& options) {
    out_ << options.intro.value_or(controller::page_for("intro", match_.history()));
    board();
}

void Transcript::board() {
    out_ << format_.board(match_.tableau());
}

void Transcript::prompt() {
    out_ << format_.prompt(match_) << std::flush;
}

void Transcript::refuse() {
    out_ << "Sorry, that is invalid.  " << format_.prompt_again() << std::flush;
}

void Transcript::answer(std::span<const Spot> spots) {
    Turn turn = match_.turn();
    controller::Change change;
    for (const Spot spot : spots) {
        if (const auto refusal = turn.choose(spot)) throw std::logic_error(*refusal);
        change = std::get<controller::Change>(match_.choose(spot));
    }
    out_ << format_.change(change, turn.move());
}

void Transcript::type(const Move& move) {
    const std::vector<Spot> spots = spots_of(move);
    for (std::span<const Spot> rest = spots; !rest.empty();) {
        const auto typed = rest.first(spots_in_answer(match_.turn().step()));
        prompt();
        for (const Spot& spot : typed)
            out_ << match_.game().name_of(spot) << (&spot == &typed.back() ? '\n' : ' ');
        answer(typed);
        rest = rest.subspan(typed.size());
    }
}

void Transcript::result(const Outcome& outcome) {
    out_ << format_.before_result()
         << (outcome.winner ? concat("Player ", letter(*outcome.winner), " wins!") : "The game is a draw.")
         << '\n';
    farewell();
}

void Transcript::farewell() {
    out_ << "\nThanks for playing.  Exiting program...\n\n\n";
}

void print_transcript(const records::Record& record, std::ostream& out, const Options& options) {
    controller::Match match({.history = record.history.prefix(0)});
    Transcript transcript(match, out);
    transcript.begin(options);
    for (const Move& move : record.history.moves()) transcript.type(move);
    if (const auto outcome = record.outcome()) {
        transcript.result(*outcome);
    } else {
        transcript.prompt();
        out << '\n';
    }
}

}  // namespace millstack::plain

#include "plain/transcript.hpp"

#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"

namespace millstack::plain {

Transcript::Transcript(const Position& start, std::ostream& out)
    : out_(out), format_(*start.visit([](const auto& game) { return &format_for(game); })) {}

void Transcript::introduce(const records::Record& record, const Options& options) {
    out_ << options.intro.value_or(controller::page_for("intro", record.history));
    if (options.intro || !options.show_names) return;
    out_ << "X is " << controller::player_name(record.players, Side::X) << ", and O is "
         << controller::player_name(record.players, Side::O) << ".\n\n";
}

void Transcript::board(const BoardState& state) {
    out_ << format_.board(state);
}

void Transcript::prompt(const Position& position, Step step, int ply) {
    out_ << format_.prompt(position, step, ply) << std::flush;
}

void Transcript::refuse(std::string_view again) {
    out_ << "Sorry, that is invalid.  " << (again.empty() ? format_.prompt_again() : again) << std::flush;
}

void Transcript::change(const controller::Change& change, const Move& move) {
    out_ << format_.change(change, move);
}

void Transcript::type(const Position& position, const Move& move, int ply) {
    const std::vector<Spot> spots = spots_of(move);
    Turn turn(position);
    for (std::span<const Spot> rest = spots; !rest.empty();) {
        const auto typed = rest.first(spots_in_answer(turn.step()));
        rest = rest.subspan(typed.size());
        const Events shown = turn.events();
        prompt(position, turn.step(), ply);
        for (const Spot& spot : typed) {
            out_ << position.game().name_of(spot) << (&spot == &typed.back() ? '\n' : ' ');
            if (const auto chosen = turn.choose(spot); !chosen)
                throw std::logic_error(chosen.error().cause());
        }
        controller::Change answered{position.board_state(), turn.events()};
        answered.before.apply(shown);
        answered.events.erase(answered.events.begin(), answered.events.begin() + std::ssize(shown));
        change(answered, turn.move());
    }
}

void Transcript::result(const Outcome& outcome) {
    out_ << format_.before_result()
         << (outcome.winner ? fmt::format("Player {} wins!", letter(*outcome.winner)) : "The game is a draw.")
         << '\n';
}

void Transcript::farewell() {
    out_ << "\nThanks for playing.  Exiting program...\n\n\n";
}

void print_transcript(const records::Record& record, std::ostream& out, const Options& options) {
    const History& history = record.history;
    Transcript transcript(history.start(), out);
    transcript.introduce(record, options);
    transcript.board(history.start().board_state());
    for (int ply = 0; ply < history.length(); ++ply)
        transcript.type(history.positions()[ply], history.moves()[ply], ply);
    if (record.capture_due) transcript.type(history.position(), *record.capture_due, history.length());
    if (const auto outcome = record.outcome()) {
        transcript.result(*outcome);
        transcript.farewell();
    } else {
        transcript.prompt(history.position(), record.turn().step(), history.length());
        out << '\n';
    }
}

}  // namespace millstack::plain

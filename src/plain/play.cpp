// Sets a plain game up.
#include <utility>

#include "millstack/plain/plain.hpp"
#include "millstack/support/text.hpp"
#include "plain/dialogue.hpp"

namespace millstack::plain {
namespace {

/// Stands in for the menu. Empty if the input ends or the person quits.
std::optional<records::Record> ask_for_game(Conversation& talk) {
    std::ostream& out = talk.out();
    for (;;) {
        talk.require_output();
        out << "Enter a game, " << game_choices() << ": " << std::flush;
        const auto word = talk.words().next();
        out << std::endl;
        if (!word) talk.complain("the input ended before a game was named");
        if (!word || lowercase(word->text) == "quit") return std::nullopt;
        if (const Game* game = find_game(word->text)) return controller::new_game(Position::start(*game));
        if (lowercase(word->text) == "help") {
            for (const Game* game : all_games()) out << game->id << ": " << game->summary << ".\n";
        } else {
            out << (lowercase(word->text) == "undo" ? "There is nothing to undo.  "
                                                    : "Sorry, that is invalid.  ");
        }
    }
}

/// Gives the caller's saver back however the game ends, so that the caller can ask how the saving went.
struct SaverLoan {
    controller::Saver& lender;
    controller::Referee& borrower;

    ~SaverLoan() { lender = std::move(borrower).take_saver(); }
};

}  // namespace

void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options) {
    Conversation talk(streams, options.echo);
    if (!record) record = ask_for_game(talk);
    if (!record) return;

    Alarm alarm;
    controller::Seats seats = controller::seats_for(record->players, [&alarm] { alarm.ring(); });
    controller::Referee referee(controller::Match(std::move(*record)), std::move(seats),
                                std::exchange(saver, {}));
    const SaverLoan loan{saver, referee};
    Dialogue(referee, alarm, talk, options).run();
}

}  // namespace millstack::plain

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

/// Returns the rematch, if one has been agreed with a friend.
std::optional<records::Record> play_game(records::Record record, const controller::Guests& guests,
                                         controller::Saver& saver, Alarm& alarm, Conversation& talk,
                                         const Options& options) {
    controller::Seats seats = controller::seats_with(guests, record.players, [&alarm] { alarm.ring(); });
    controller::Referee referee(controller::Match(std::move(record)), std::move(seats),
                                std::exchange(saver, {}));
    const SaverLoan loan{saver, referee};
    return Dialogue(referee, alarm, talk, options).run() ? std::optional(referee.match().rematch())
                                                         : std::nullopt;
}

/// A guest who has never met this host gives up, as the address may well be wrong.
remote::Table wait_for(remote::Meeting& meeting, Alarm& alarm, Conversation& talk, const Options& options) {
    using namespace std::chrono_literals;
    const remote::Invitation& invitation = meeting.invitation();
    if (meeting.hosts())
        talk.out() << "Waiting for your friend, who joins with:\n\n    " << invitation.command() << '\n'
                   << std::endl;
    const auto deadline = options.now() + 10s;
    for (bool complained = false;; alarm.sleep(1s)) {
        if (auto table = meeting.poll()) return std::move(*table);
        if (meeting.hosts() || meeting.trouble().empty()) continue;
        if (!meeting.is_reunion() && options.now() > deadline) throw Error(meeting.trouble());
        if (!std::exchange(complained, true)) talk.complain(meeting.trouble() + "; trying again");
    }
}

}  // namespace

void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options) {
    Conversation talk(streams, options.echo);
    if (!record) record = ask_for_game(talk);
    Alarm alarm;
    if (record) play_game(std::move(*record), options.guests, saver, alarm, talk, options);
}

void play_friend(remote::Appointment appointment, const records::Archive& archive, controller::Saver& saver,
                 const Streams& streams, const Options& options) {
    Conversation talk(streams, options.echo);
    Alarm alarm;
    remote::Meeting meeting(std::move(appointment), archive, [&] {
        alarm.ring();
        if (options.interrupt_input) options.interrupt_input();
    });
    remote::Table table = wait_for(meeting, alarm, talk, options);
    controller::Guests guests = table.guests_with(options.guests);
    saver.keep_in(std::move(table.autosave));
    auto rematch = play_game(std::move(table.record), guests, saver, alarm, talk, options);
    while (rematch) {
        controller::Saver next;  // A named file keeps the first game.
        next.keep_in(archive.begin_game());
        guests = controller::swapped(guests);
        rematch = play_game(std::move(*rematch), guests, next, alarm, talk, options);
    }
}

}  // namespace millstack::plain

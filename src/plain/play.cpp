// Chooses a game for plain mode, finds the friend if there is one, and hands over to a Dialogue.
#include <utility>
#include <variant>

#include "millstack/plain/plain.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "plain/dialogue.hpp"

namespace millstack::plain {
namespace {

/// A new game, or the one to continue.
using Choice = std::variant<records::Record, records::ArchivedGame>;

std::optional<records::ArchivedGame> game_to_continue(Conversation& talk, const Options& options) {
    if (!options.archive) return std::nullopt;
    records::Archive archive = *options.archive;
    auto saved = archive.game_to_continue();
    for (const std::string& warning : archive.take_warnings()) talk.warn(warning);
    return saved;
}

/// The reply to a word that names no game.
std::string why_no_game(const std::string& word, const Options& options) {
    if (word == "undo") return "There is nothing to undo.";
    if (word == "board" || word == "moves") return "No game has begun yet.";
    return options.describe ? fmt::format("Sorry, there is no game called {}.", in_quotes(word))
                            : "Sorry, that is invalid.";
}

/// Asks which game to play, as the menu does on the full screen. Empty if the input ends or the person quits.
std::optional<Choice> ask_for_game(Conversation& talk, const Options& options) {
    std::ostream& out = talk.out();
    for (;;) {
        out << "Enter a game, " << game_choices() << ": ";
        auto word = talk.words().next();
        for (; !word && !talk.words().is_closed() && !options.stopped(); word = talk.words().next())
            talk.receive();
        out << std::endl;
        if (options.stopped()) return std::nullopt;
        if (!word) talk.warn("the input ended before a game was named");
        const std::string answer = word ? lowercase(word->text) : "quit";
        if (answer == "quit") return std::nullopt;
        if (const Game* game = find_game(answer)) return controller::new_game(Position::start(*game));
        if (answer == "help") {
            for (const Game* game : all_games()) out << game->id << ": " << game->summary << ".\n";
            if (options.archive) out << "continue: Go on with your last unfinished game.\n";
        } else if (answer == "continue" && options.archive) {
            if (auto saved = game_to_continue(talk, options)) return std::move(*saved);
            out << "There is no game to continue.  ";
        } else {
            out << why_no_game(answer, options) << "  ";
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
std::optional<records::Record> play_game(controller::Match match, const controller::SeatFactories& factories,
                                         controller::Saver& saver, Conversation& talk,
                                         const Options& options) {
    // A script may read the saved file as soon as it sees the next prompt, so only a person is spared the
    // wait.
    if (options.at_terminal) saver.save_in_background(options.waker);
    controller::Seats seats = controller::seats_for(match.record().players, options.waker, factories);
    controller::Referee referee(std::move(match), std::move(seats), std::exchange(saver, {}));
    const SaverLoan loan{saver, referee};
    return Dialogue(referee, talk, options).run() ? std::optional(referee.match().rematch()) : std::nullopt;
}

void show_invitation(const net::Handshake& handshake, Conversation& talk) {
    std::ostream& out = talk.out();
    out << "Waiting for your friend, who joins with:\n\n    " << handshake.invitation().command() << "\n\n";
    if (!handshake.other_addresses().empty()) {
        out << "If that address doesn't reach this machine, one of these may:\n\n";
        for (const net::Address& address : handshake.other_addresses())
            out << "    " << address.text() << '\n';
        out << '\n';
    }
    out << std::flush;
}

/// A guest who has never met this host gives up, as the address may well be wrong. Empty if the program is
/// stopped first.
std::optional<net::Session> wait_for(net::Handshake& handshake, Conversation& talk, const Options& options) {
    using namespace std::chrono_literals;
    if (handshake.hosts()) show_invitation(handshake, talk);
    std::string code = handshake.invitation().code;
    const auto deadline = options.now() + 10s;
    for (bool complained = false; !options.stopped(); options.waker.sleep(1s)) {
        if (auto session = handshake.poll()) return session;
        if (std::exchange(code, handshake.invitation().code) != handshake.invitation().code) {
            talk.warn(
                "your friend has Millstack 1.1, and must upgrade. It sent the code unencrypted, so there is "
                "a new one");
            show_invitation(handshake, talk);
        }
        if (handshake.hosts() || handshake.trouble().empty()) continue;
        if (!handshake.is_reconnecting() && options.now() > deadline) throw Error(handshake.trouble());
        if (!std::exchange(complained, true)) talk.warn(handshake.trouble() + "; trying again");
    }
    return std::nullopt;
}

void meet_and_play(net::SessionConfig config, const records::Archive& archive, controller::Saver& saver,
                   Conversation& talk, const Options& options) {
    net::Handshake handshake(std::move(config), options.network(), archive, options.waker);
    auto session = wait_for(handshake, talk, options);
    if (!session) return;
    controller::SeatFactories factories = session->factories_with(options.factories);
    saver.add_target(std::move(session->autosave));
    auto rematch = play_game(controller::Match(std::move(session->record)), factories, saver, talk, options);
    while (rematch) {
        controller::Saver next;  // A named file keeps the first game.
        next.add_target(archive.begin_game());
        factories = controller::swapped(factories);
        rematch = play_game(controller::Match(std::move(*rematch)), factories, next, talk, options);
    }
}

void begin_game(records::Record record, controller::Saver& saver, Conversation& talk,
                const Options& options) {
    controller::Match match(std::move(record));
    if (options.archive && controller::should_autosave(options.factories, match.record().players))
        saver.add_target(controller::autosave_for(match, *options.archive));
    play_game(std::move(match), options.factories, saver, talk, options);
}

void continue_game(const records::ArchivedGame& saved, controller::Saver& saver, Conversation& talk,
                   const Options& options) {
    const records::Archive& archive = options.archive.value();
    if (auto config = net::config_for(saved, archive))
        return meet_and_play(std::move(*config), archive, saver, talk, options);
    saver.add_target(archive.resume(saved));
    play_game(controller::Match(saved.record), {}, saver, talk, options);
}

}  // namespace

void play(std::optional<records::Record> record, controller::Saver& saver, const Streams& streams,
          const Options& options) {
    Conversation talk(streams, options.echo);
    auto choice = record ? std::optional<Choice>(std::move(*record)) : ask_for_game(talk, options);
    if (!choice) return;
    if (const auto* saved = std::get_if<records::ArchivedGame>(&*choice))
        return continue_game(*saved, saver, talk, options);
    begin_game(std::get<records::Record>(std::move(*choice)), saver, talk, options);
}

void play_friend(net::SessionConfig config, const records::Archive& archive, controller::Saver& saver,
                 const Streams& streams, const Options& options) {
    Conversation talk(streams, options.echo);
    meet_and_play(std::move(config), archive, saver, talk, options);
}

}  // namespace millstack::plain

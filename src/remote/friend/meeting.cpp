#include "millstack/remote/meeting.hpp"

#include "remote/friend/agreement.hpp"
#include "remote/friend/linked_seat.hpp"

namespace millstack::remote {

std::optional<Appointment> appointment_for(const records::ArchivedGame& saved,
                                           const records::Archive& archive) {
    const auto ticket = Ticket::parse(archive.link_of(saved).value_or(""));
    if (!ticket) return std::nullopt;
    Appointment appointment{.invitation = ticket->invitation,
                            .name = saved.record.players[opponent(ticket->friends_side)].name};
    if (ticket->hosts) appointment.hosting = {saved.record, ticket->friends_side, saved};
    return appointment;
}

std::optional<Appointment> last_hosted(const Game& game, records::Archive& archive) {
    const auto saved = archive.game_with_link(
        [](std::string_view link) { return Ticket::parse(link).value_or(Ticket()).hosts; });
    return saved && &saved->record.history.game() == &game ? appointment_for(*saved, archive) : std::nullopt;
}

std::optional<records::ArchivedGame> last_joined(std::string_view code, records::Archive& archive) {
    return archive.game_with_link([&](std::string_view link) {
        const auto ticket = Ticket::parse(link);
        return ticket && !ticket->hosts && same_code(ticket->invitation.code, code);
    });
}

Meeting::Meeting(Appointment appointment, records::Archive archive, const controller::Wake& wake)
    : appointment_(std::move(appointment)), archive_(std::move(archive)) {
    Invitation& invitation = appointment_.invitation;
    if (hosts()) {
        Listening listening = listen_for(invitation, wake);
        channel_ = std::make_shared<Channel>(std::move(listening.link),
                                             Ticket{true, {listening.bound, invitation.code}});
        invitation.address = listening.reachable;
        return;
    }
    if (invitation.address.host.empty()) invitation.address.host = "localhost";
    channel_ =
        std::make_shared<Channel>(connect_to(invitation, appointment_.name, wake), Ticket{false, invitation});
    known_ = last_joined(invitation.code, archive_);
}

const std::string& Meeting::trouble() const {
    return channel_->trouble();
}

std::optional<Table> Meeting::poll() {
    int connection = 0;
    do {
        connection = channel_->connection();
        const Message* message = channel_->peek();
        if (hosts() && channel_->connection() != 0) return hosts_table();
        if (message != nullptr && std::holds_alternative<message::Game>(*message)) return guests_table();
        if (message != nullptr) channel_->dismiss("something else before the game");
    } while (channel_->connection() != connection);
    if (channel_->given_up()) throw Error(channel_->trouble());
    return std::nullopt;
}

Table Meeting::hosts_table() {
    auto& [game, friends_side, saved] = *appointment_.hosting;
    Player& guest = game.players[friends_side];
    guest.level.reset();
    if (!channel_->friends_name().empty()) guest.name = channel_->friends_name();
    if (game.history.position().to_move() == friends_side)
        game.capture_due.reset();  // Only whole moves are sent.
    return {game, guests_over(channel_, friends_side),
            saved ? archive_.resume(*saved) : archive_.begin_game()};
}

/// The message stays for the seat, which answers it.
Table Meeting::guests_table() {
    const auto& game = std::get<message::Game>(*channel_->peek());
    controller::Guests guests = guests_over(channel_, opponent(game.guest));
    if (!known_ || !is_same_game(known_->record, game))
        return {game.record, std::move(guests), archive_.begin_game()};
    if (Ticket::parse(archive_.link_of(*known_).value_or("")).value_or(Ticket()).friends_side == game.guest) {
        channel_->dismiss("this game with the sides swapped");
        throw Error(channel_->trouble());
    }
    records::Record record = known_->record;
    record.players = game.record.players;
    return {std::move(record), std::move(guests), archive_.resume(*known_)};
}

}  // namespace millstack::remote

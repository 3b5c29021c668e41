#include "millstack/remote/meeting.hpp"

#include "millstack/support/text.hpp"
#include "remote/friend/agreement.hpp"
#include "remote/friend/remote_seat.hpp"

namespace millstack::remote {
namespace {

std::optional<Ticket> guests_ticket(std::string_view link) {
    auto ticket = Ticket::parse(link);
    return ticket && !ticket->hosts ? ticket : std::nullopt;
}

std::optional<records::ArchivedGame> joined_with(std::string_view code, records::Archive& archive) {
    return archive.game_with_link([&](std::string_view link) {
        const auto ticket = guests_ticket(link);
        return ticket && same_code(ticket->invitation.code, code);
    });
}

/// The guest's own save of the game that a host offers. An unfinished one is found even if the code has
/// changed.
std::optional<records::ArchivedGame> known_game(const message::Game& offered, std::string_view code,
                                                records::Archive& archive) {
    if (auto game = joined_with(code, archive); game && is_same_game(game->record, offered)) return game;
    const auto has_same_sides = [&](std::string_view link) {
        const auto ticket = guests_ticket(link);
        return ticket && ticket->friends_side != offered.guest;
    };
    return archive.game_with_link(has_same_sides, [&](const records::Record& own) {
        return !own.outcome() && is_same_game(own, offered);
    });
}

}  // namespace

std::optional<Appointment> appointment_for(const records::ArchivedGame& saved,
                                           const records::Archive& archive) {
    const auto ticket = Ticket::parse(archive.link_of(saved).value_or(""));
    if (!ticket) return std::nullopt;
    Appointment appointment{.invitation = ticket->invitation,
                            .name = saved.record.players[opponent(ticket->friends_side)].name};
    if (!ticket->hosts) return appointment;
    appointment.hosting = {saved.record, ticket->friends_side, saved};
    if (appointment.needs_code()) appointment.invitation.code = new_code();
    return appointment;
}

std::optional<Appointment> last_hosted(const Game& game, records::Archive& archive) {
    const auto saved = archive.game_with_link(
        [](std::string_view link) { return Ticket::parse(link).value_or(Ticket()).hosts; });
    return saved && &saved->record.history.game() == &game ? appointment_for(*saved, archive) : std::nullopt;
}

std::optional<records::ArchivedGame> last_joined(const Invitation& invitation, records::Archive& archive) {
    if (auto game = joined_with(invitation.code, archive)) return game;
    const auto is_at_address = [&](std::string_view link) {
        const auto ticket = guests_ticket(link);
        return ticket && ticket->invitation.address.text() == invitation.address.text();
    };
    return archive.game_with_link(is_at_address, [](const records::Record& game) { return !game.outcome(); });
}

Meeting::Meeting(Appointment appointment, Network network, records::Archive archive,
                 const controller::Wake& wake)
    : appointment_(std::move(appointment)), archive_(std::move(archive)) {
    Invitation& invitation = appointment_.invitation;
    std::string& host = invitation.address.host;
    if (host.empty() && !hosts()) host = "localhost";
    if (host.empty() && network == Network::Loopback) host = "127.0.0.1";
    if (network == Network::Loopback && !invitation.address.is_loopback())
        throw Error(concat(
            host,
            " is not a loopback address, and the Network setting or MILLSTACK_LOOPBACK allows no other"));

    if (hosts()) {
        Listening listening = listen_for(invitation, wake);
        channel_ = std::make_shared<Channel>(std::move(listening.link),
                                             Ticket{true, {listening.bound, invitation.code}});
        invitation.address = listening.reachable.front();
        other_addresses_.assign(listening.reachable.begin() + 1, listening.reachable.end());
        return;
    }
    if (appointment_.needs_code())
        throw Error(
            "this game was begun in Millstack 1.1, so it needs a new code. When your friend hosts it again, "
            "join with the code that they are shown");
    channel_ =
        std::make_shared<Channel>(connect_to(invitation, appointment_.name, wake), Ticket{false, invitation});
    is_reunion_ = joined_with(invitation.code, archive_).has_value();
}

Invitation Meeting::invitation() const {
    return {appointment_.invitation.address, channel_->ticket().invitation.code};
}

bool Meeting::has_new_code() const {
    return channel_->has_new_code();
}

const std::string& Meeting::trouble() const {
    return channel_->trouble();
}

std::optional<Table> Meeting::poll() {
    for (bool more = true; more;) {
        const int connection = channel_->connection();
        const Message* message = channel_->peek();
        if (hosts() && channel_->connection() != 0) return hosts_table();
        more = message != nullptr || channel_->connection() != connection;
        if (message == nullptr) continue;
        if (std::holds_alternative<message::Game>(*message)) return guests_table();
        std::holds_alternative<message::Ping>(*message) ? channel_->pop()
                                                        : channel_->dismiss("something else before the game");
    }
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
    return table_for(game, friends_side, saved);
}

/// The message stays for the seat, which answers it.
Table Meeting::guests_table() {
    const auto& game = std::get<message::Game>(*channel_->peek());
    const auto known = known_game(game, channel_->ticket().invitation.code, archive_);
    if (!known) return table_for(game.record, opponent(game.guest), std::nullopt);
    if (Ticket::parse(archive_.link_of(*known).value_or("")).value_or(Ticket()).friends_side == game.guest) {
        channel_->dismiss("this game with the sides swapped");
        throw Error(channel_->trouble());
    }
    records::Record record = known->record;
    record.players = game.record.players;
    return table_for(std::move(record), opponent(game.guest), known);
}

/// The autosave has its link before its first save, or a kill could leave a game that leads to no friend.
Table Meeting::table_for(records::Record record, Side friends_side,
                         const std::optional<records::ArchivedGame>& saved) {
    records::Autosave autosave = saved ? archive_.resume(*saved) : archive_.begin_game();
    autosave.keep_link(channel_->ticket_text(friends_side));
    return {std::move(record), guests_over(channel_, friends_side), std::move(autosave)};
}

}  // namespace millstack::remote

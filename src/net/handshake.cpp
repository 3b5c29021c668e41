#include "millstack/net/handshake.hpp"

#include "millstack/support/text.hpp"
#include "net/reconcile.hpp"
#include "net/remote_seat.hpp"

namespace millstack::net {
namespace {

std::optional<ReconnectInfo> guests_info(std::string_view link) {
    auto info = ReconnectInfo::parse(link);
    return info && !info->hosts ? info : std::nullopt;
}

std::optional<records::ArchivedGame> joined_with(std::string_view code, records::Archive& archive) {
    return archive.game_with_reconnect_info([&](std::string_view link) {
        const auto info = guests_info(link);
        return info && same_code(info->invitation.code, code);
    });
}

/// The guest's own save of the game that a host offers. An unfinished one is found even if the code has
/// changed.
std::optional<records::ArchivedGame> known_game(const message::FullRecord& offered, std::string_view code,
                                                records::Archive& archive) {
    if (auto game = joined_with(code, archive); game && is_same_game(game->record, offered)) return game;
    const auto has_same_sides = [&](std::string_view link) {
        const auto info = guests_info(link);
        return info && info->friends_side != offered.guest;
    };
    return archive.game_with_reconnect_info(has_same_sides, [&](const records::Record& own) {
        return !own.outcome() && is_same_game(own, offered);
    });
}

}  // namespace

std::optional<SessionConfig> config_for(const records::ArchivedGame& saved, const records::Archive& archive) {
    const auto info = ReconnectInfo::parse(archive.reconnect_info_of(saved).value_or(""));
    if (!info) return std::nullopt;
    SessionConfig config{.invitation = info->invitation,
                         .name = saved.record.players[opponent(info->friends_side)].name};
    if (!info->hosts) return config;
    config.hosting = {saved.record, info->friends_side, saved};
    if (config.needs_code()) config.invitation.code = new_code();
    return config;
}

std::optional<SessionConfig> last_hosted(const Game& game, records::Archive& archive) {
    const auto saved = archive.game_with_reconnect_info(
        [](std::string_view link) { return ReconnectInfo::parse(link).value_or(ReconnectInfo()).hosts; });
    return saved && &saved->record.history.game() == &game ? config_for(*saved, archive) : std::nullopt;
}

std::optional<records::ArchivedGame> last_joined(const Invitation& invitation, records::Archive& archive) {
    if (auto game = joined_with(invitation.code, archive)) return game;
    const auto is_at_address = [&](std::string_view link) {
        const auto info = guests_info(link);
        return info && info->invitation.address.text() == invitation.address.text();
    };
    return archive.game_with_reconnect_info(is_at_address,
                                            [](const records::Record& game) { return !game.outcome(); });
}

Handshake::Handshake(SessionConfig config, Network network, records::Archive archive, const Waker& waker)
    : config_(std::move(config)), archive_(std::move(archive)) {
    Invitation& invitation = config_.invitation;
    std::string& host = invitation.address.host;
    if (host.empty() && !hosts()) host = "localhost";
    if (host.empty() && network == Network::Loopback) host = "127.0.0.1";
    if (network == Network::Loopback && !invitation.address.is_loopback())
        throw Error(fmt::format(
            "{} is not a loopback address, and the Network setting or MILLSTACK_LOOPBACK allows no other",
            host));

    if (hosts()) {
        Listening listening = listen_for(invitation, waker);
        channel_ = std::make_shared<Channel>(std::move(listening.transport),
                                             ReconnectInfo{true, {listening.bound, invitation.code}});
        invitation.address = listening.reachable.front();
        other_addresses_.assign(listening.reachable.begin() + 1, listening.reachable.end());
        return;
    }
    if (config_.needs_code())
        throw Error(
            "this game was begun in Millstack 1.1, so it needs a new code. When your friend hosts it again, "
            "join with the code that they are shown");
    channel_ = std::make_shared<Channel>(connect_to(invitation, config_.name, waker),
                                         ReconnectInfo{false, invitation});
    is_reconnecting_ = joined_with(invitation.code, archive_).has_value();
}

Invitation Handshake::invitation() const {
    return {config_.invitation.address, channel_->info().invitation.code};
}

bool Handshake::has_new_code() const {
    return channel_->has_new_code();
}

const std::string& Handshake::trouble() const {
    return channel_->trouble();
}

std::optional<Session> Handshake::poll() {
    for (bool more = true; more;) {
        const int connection = channel_->connection();
        const Message* message = channel_->peek();
        if (hosts() && channel_->connection() != 0) return hosts_session();
        more = message != nullptr || channel_->connection() != connection;
        if (message == nullptr) continue;
        if (std::holds_alternative<message::FullRecord>(*message)) return guests_session();
        std::holds_alternative<message::Ping>(*message) ? channel_->pop()
                                                        : channel_->dismiss("something else before the game");
    }
    if (channel_->given_up()) throw Error(channel_->trouble());
    return std::nullopt;
}

Session Handshake::hosts_session() {
    auto& [game, friends_side, saved] = *config_.hosting;
    Player& guest = game.players[friends_side];
    guest.level.reset();
    if (!channel_->friends_name().empty()) guest.name = channel_->friends_name();
    if (game.history.position().to_move() == friends_side)
        game.capture_due.reset();  // Only whole moves are sent.
    return session_for(game, friends_side, saved);
}

/// The host's message is left in the channel for the seat, which answers it.
Session Handshake::guests_session() {
    const auto& game = std::get<message::FullRecord>(*channel_->peek());
    const auto known = known_game(game, channel_->info().invitation.code, archive_);
    if (!known) return session_for(game.record, opponent(game.guest), std::nullopt);
    if (ReconnectInfo::parse(archive_.reconnect_info_of(*known).value_or(""))
            .value_or(ReconnectInfo())
            .friends_side == game.guest) {
        channel_->dismiss("this game with the sides swapped");
        throw Error(channel_->trouble());
    }
    records::Record record = known->record;
    record.players = game.record.players;
    return session_for(std::move(record), opponent(game.guest), known);
}

/// The link file is written before the first save. Otherwise a kill could leave a game that can't reconnect.
Session Handshake::session_for(records::Record record, Side friends_side,
                               const std::optional<records::ArchivedGame>& saved) {
    records::Autosave autosave = saved ? archive_.resume(*saved) : archive_.begin_game();
    autosave.store_reconnect_info(channel_->link_file_text(friends_side));
    return {std::move(record), remote_seat_factories(channel_, friends_side), std::move(autosave)};
}

}  // namespace millstack::net

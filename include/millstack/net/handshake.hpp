#pragma once

#include <memory>
#include <optional>
#include <string>

#include "millstack/controller/players/seat.hpp"
#include "millstack/net/invitation.hpp"
#include "millstack/records/archive.hpp"

namespace millstack::net {

/// How to reach a friend, and for the host, which game to play.
struct SessionConfig {
    /// What only the host knows beforehand.
    struct Hosting {
        records::Record game;
        Side friends_side = Side::O;
        std::optional<records::ArchivedGame> saved;  ///< If the game has an autosave already.
    };

    Invitation invitation;
    std::optional<Hosting> hosting;
    std::string name;  ///< The guest's name. The host's is in the game.

    /// True of a guest's game that was begun in release 1.1. Its host makes a new code, which the guest must
    /// be told.
    bool needs_code() const { return invitation.code.empty(); }
};

/// How to continue a saved game with a friend. Empty if it was played with no friend.
std::optional<SessionConfig> config_for(const records::ArchivedGame& saved, const records::Archive& archive);

/// The newest game of this kind that was hosted, finished or not.
std::optional<SessionConfig> last_hosted(const Game& game, records::Archive& archive);

/// The newest game that was joined with this code, or else the newest unfinished one at this address.
std::optional<records::ArchivedGame> last_joined(const Invitation& invitation, records::Archive& archive);

/// A game that can begin.
struct Session {
    records::Record record;
    controller::SeatFactories factories;
    records::Autosave autosave;

    /// The friend's seat, together with the bot that plays for the host, if `bots` has one.
    controller::SeatFactories factories_with(const controller::SeatFactories& bots) const {
        return {factories[Side::X] ? factories[Side::X] : bots[Side::X],
                factories[Side::O] ? factories[Side::O] : bots[Side::O]};
    }
};

class Channel;

/// Listens or connects until the host and the guest have agreed on a game. No call blocks.
class Handshake {
public:
    /// Throws Error if it can't listen, or if `network` doesn't allow the address. `waker` is woken whenever
    /// there is a reason to poll, also in the game.
    Handshake(SessionConfig config, Network network, records::Archive archive, const Waker& waker);

    bool hosts() const { return config_.hosting.has_value(); }

    /// For the host, it has the address that a friend is most likely to reach, and the current code.
    Invitation invitation() const;

    /// The host's other addresses.
    std::span<const Address> other_addresses() const { return other_addresses_; }

    /// Whether the code was replaced, because Millstack 1.1 had sent it unencrypted.
    bool has_new_code() const;

    /// Whether a guest has played a game with this code before.
    bool is_reconnecting() const { return is_reconnecting_; }

    /// Why the last try failed, as a clause. Empty if none has.
    const std::string& trouble() const;

    /// Empty until the game can begin. Throws Error if the host refuses this guest.
    std::optional<Session> poll();

private:
    Session hosts_session();
    Session guests_session();
    Session session_for(records::Record record, Side friends_side,
                        const std::optional<records::ArchivedGame>& saved);

    SessionConfig config_;
    records::Archive archive_;
    std::vector<Address> other_addresses_;
    bool is_reconnecting_ = false;
    std::shared_ptr<Channel> channel_;
};

}  // namespace millstack::net

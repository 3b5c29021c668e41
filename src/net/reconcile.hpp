// Reconciles the guest's record with the host's, after a lost connection or when two actions have crossed.
#pragma once

#include "net/message.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {

/// The most by which two honest machines can differ about a clock. A longer delay ends the connection.
inline constexpr auto longest_disagreement = Transport::longest_silence + std::chrono::seconds(2);

/// Our own clock, once the friend's timing of it is taken into account. It can only fall, and not by more
/// than two honest machines can differ.
std::chrono::milliseconds corrected(std::chrono::milliseconds own, std::chrono::milliseconds theirs);

/// Whether the two records are of the same game, apart from actions that may have been in transit.
bool is_same_game(const records::Record& guests, const message::FullRecord& hosts);

/// The record that the guest goes on with, and what it must send again for the host to have it too.
struct Reconciliation {
    records::Record record;
    bool lacks_move = false;
    std::optional<message::PeerAction::Kind> lacks_ending;
};

/// is_same_game() must hold.
Reconciliation reconcile(const records::Record& guests, const message::FullRecord& hosts);

/// The action by which `side` ended the game, such as a resignation, if it did.
std::optional<message::PeerAction::Kind> ending_by(const records::Record& record, Side side);

/// How a game ends when this side sends such an action. To accept is to agree on a draw.
Outcome outcome_of(message::PeerAction::Kind ending, Side sender);

}  // namespace millstack::net

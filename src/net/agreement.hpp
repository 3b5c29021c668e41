// How the guest's record may differ from the host's, after a cut or when two actions have crossed on the way.
#pragma once

#include "net/message.hpp"
#include "net/transport.hpp"

namespace millstack::net {

/// The most by which two honest machines can differ about a clock. A longer delay ends the connection.
inline constexpr auto longest_disagreement = Transport::longest_silence + std::chrono::seconds(2);

/// Our own clock, once the friend's timing of it is taken into account. It can only fall, and not by more
/// than two honest machines can differ.
std::chrono::milliseconds corrected(std::chrono::milliseconds own, std::chrono::milliseconds theirs);

/// Whether the host's record is the guest's game, give or take what can have been on its way.
bool is_same_game(const records::Record& guests, const message::Game& hosts);

/// The record that the guest goes on with, and what it must send again for the host to have it too.
struct Agreement {
    records::Record record;
    bool lacks_move = false;
    std::optional<message::Action::Kind> lacks_ending;
};

/// They must be the same game.
Agreement agree(const records::Record& guests, const message::Game& hosts);

/// The action by which this side can have ended the game on its own, if there is one.
std::optional<message::Action::Kind> ending_by(const records::Record& record, Side side);

/// How a game ends when this side sends such an action. To accept is to agree on a draw.
Outcome outcome_of(message::Action::Kind ending, Side sender);

}  // namespace millstack::net

// How the guest's record may differ from the host's, after a cut or when two deeds have crossed on the way.
#pragma once

#include "remote/friend/message.hpp"

namespace millstack::remote {

/// Whether the host's record is the guest's game, give or take what can have been on its way.
bool is_same_game(const records::Record& guests, const message::Game& hosts);

/// Whether `longer` is `shorter`, which is not over, and one more move by `mover`.
bool is_a_move_ahead(const records::Record& longer, const records::Record& shorter, Side mover);

/// The deed by which this side has given the game up, if it has.
std::optional<message::Deed::Kind> concession_of(const records::Record& record, Side side);

/// How a game ends that is given up by this deed.
Ending ending_by(message::Deed::Kind concession);

}  // namespace millstack::remote

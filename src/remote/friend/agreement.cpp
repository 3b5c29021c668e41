#include "remote/friend/agreement.hpp"

#include <algorithm>

namespace millstack::remote {

bool is_same_game(const records::Record& guests, const message::Game& hosts) {
    const History& ours = guests.history;
    const History& theirs = hosts.record.history;
    if (guests.seed != hosts.record.seed || guests.time_control != hosts.record.time_control ||
        ours.start() != theirs.start() || ours.draws() != theirs.draws())
        return false;

    // An undo takes back two moves at most.
    const int shared = std::min(ours.length(), theirs.length());
    if (std::abs(ours.length() - theirs.length()) > 2 ||
        !std::ranges::equal(ours.moves().first(shared), theirs.moves().first(shared)))
        return false;

    // The host saves before it sends, so it can't lack an ending that was its own doing.
    const Side host = opponent(hosts.guest);
    const bool ended_by_host =
        concession_of(guests, host) || (ours.outcome() && ours.position().to_move() == hosts.guest);
    return !ended_by_host || guests.outcome() == hosts.record.outcome();
}

bool is_a_move_ahead(const records::Record& longer, const records::Record& shorter, Side mover) {
    return !shorter.outcome() && shorter.history.position().to_move() == mover &&
           longer.history.length() == shorter.history.length() + 1;
}

std::optional<message::Deed::Kind> concession_of(const records::Record& record, Side side) {
    using enum message::Deed::Kind;
    if (!record.declared || record.declared->winner != opponent(side)) return std::nullopt;
    return record.declared->ending == Ending::Resignation ? Resign
           : record.declared->ending == Ending::Time      ? Flag
                                                          : Forfeit;
}

Ending ending_by(message::Deed::Kind concession) {
    using enum message::Deed::Kind;
    return concession == Resign ? Ending::Resignation : concession == Flag ? Ending::Time : Ending::Declared;
}

}  // namespace millstack::remote

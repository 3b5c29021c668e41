#include "net/reconcile.hpp"

#include <algorithm>

namespace millstack::net {
namespace {

using ActionKind = message::PeerAction::Kind;

/// Whether `longer` is `shorter`, which is not over, and one more move by `mover`.
bool is_a_move_ahead(const records::Record& longer, const records::Record& shorter, Side mover) {
    return !shorter.outcome() && shorter.history.position().to_move() == mover &&
           longer.history.length() == shorter.history.length() + 1;
}

/// Each clock gets the lower of the two machines' readings.
records::TimeLeft lesser_times(const records::Record& guests, const records::Record& hosts, Side guest) {
    // The two records are compared without the increment of a move that only one of them has.
    const auto reading = [&](const records::Record& record, const records::Record& other, Side side) {
        const bool has_gained = is_a_move_ahead(other, record, side);
        return (*record.time_left)[side] + (has_gained ? record.time_control->increment : TransportTime());
    };
    const Side host = opponent(guest);
    records::TimeLeft left;
    left[host] = std::min(reading(guests, hosts, host), (*hosts.time_left)[host]);
    left[guest] = corrected((*guests.time_left)[guest], reading(hosts, guests, guest));
    return left;
}

}  // namespace

std::chrono::milliseconds corrected(std::chrono::milliseconds own, std::chrono::milliseconds theirs) {
    return std::clamp<std::chrono::milliseconds>(theirs, own - longest_disagreement, own);
}

bool is_same_game(const records::Record& guests, const message::FullRecord& hosts) {
    const History& ours = guests.history;
    const History& theirs = hosts.record.history;
    if (guests.seed != hosts.record.seed || guests.time_control != hosts.record.time_control ||
        ours.start() != theirs.start() || ours.draws() != theirs.draws())
        return false;

    // An undo takes back two moves at most, and on the clock it may have crossed one more.
    const int shared = std::min(ours.length(), theirs.length());
    if (std::abs(ours.length() - theirs.length()) > 3 ||
        !std::ranges::equal(ours.moves().first(shared), theirs.moves().first(shared)))
        return false;

    // The host saves before it sends, so its record must have any ending that the host itself caused.
    const auto hosts_ending = ending_by(guests, opponent(hosts.guest));
    const bool ended_by_host = hosts_ending == ActionKind::Resign || hosts_ending == ActionKind::Forfeit ||
                               (ours.outcome() && ours.position().to_move() == hosts.guest);
    return !ended_by_host || guests.outcome() == hosts.record.outcome();
}

Reconciliation reconcile(const records::Record& guests, const message::FullRecord& hosts) {
    const records::Record& theirs = hosts.record;
    Reconciliation agreed{theirs, is_a_move_ahead(guests, theirs, hosts.guest),
                          ending_by(guests, hosts.guest)};
    const bool both_claim = agreed.lacks_ending == ActionKind::Claim &&
                            ending_by(theirs, opponent(hosts.guest)) == ActionKind::Claim;
    if (theirs.outcome() && !both_claim) return {theirs};

    if (agreed.lacks_move) agreed.record.history = guests.history;
    agreed.record.declared = agreed.lacks_ending ? guests.declared : std::nullopt;
    if (guests.time_left && theirs.time_left)
        agreed.record.time_left = lesser_times(guests, theirs, hosts.guest);
    return agreed;
}

std::optional<message::PeerAction::Kind> ending_by(const records::Record& record, Side side) {
    for (const auto kind : {ActionKind::Resign, ActionKind::Flag, ActionKind::Forfeit, ActionKind::Overtime,
                            ActionKind::Claim}) {
        if (record.declared == outcome_of(kind, side)) return kind;
    }
    return std::nullopt;
}

Outcome outcome_of(message::PeerAction::Kind ending, Side sender) {
    switch (ending) {
        case ActionKind::Resign: return {opponent(sender), Ending::Resignation};
        case ActionKind::Flag: return {opponent(sender), Ending::Time};
        case ActionKind::Forfeit: return {opponent(sender), Ending::Declared};
        case ActionKind::Overtime: return {sender, Ending::Time};
        case ActionKind::Claim: return {sender, Ending::Abandoned};
        default: return {std::nullopt, Ending::Declared};
    }
}

}  // namespace millstack::net

#include "millstack/rules/outcome.hpp"

#include "millstack/rules/history.hpp"
#include "millstack/support/text.hpp"

namespace millstack {

std::string reason(const Outcome& outcome, const PerSide<std::string>& names) {
    const Side winner = outcome.winner.value_or(Side::X);
    const std::string& loser = names[opponent(winner)];
    switch (outcome.ending) {
        case Ending::EmptyHand: return fmt::format("{}'s hand is empty", names[winner]);
        case Ending::TooFewPieces: return fmt::format("{} has fewer than three pieces", loser);
        case Ending::Blocked: return fmt::format("{} has no move", loser);
        case Ending::Repetition: return "the same position has occurred three times";
        case Ending::NoProgress:
            return fmt::format("{} turns have passed without a capture", History::quiet_turns_for_draw);
        case Ending::Resignation:
            if (outcome.winner) return fmt::format("{} resigned", loser);
            break;
        case Ending::Time: return outcome.winner ? fmt::format("{} ran out of time", loser) : "time ran out";
        case Ending::Abandoned:
            return outcome.winner ? fmt::format("{} left the game", loser) : "both players claimed the game";
        case Ending::Declared: break;
    }
    return outcome.winner ? fmt::format("{} resigned or ran out of time", loser) : "the players agreed";
}

std::string status_of(const std::optional<Outcome>& outcome) {
    if (!outcome) return "playing";
    return outcome->winner ? lowercase(fmt::format("{}-wins", letter(*outcome->winner))) : "draw";
}

}  // namespace millstack

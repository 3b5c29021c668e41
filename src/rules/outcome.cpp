#include "millstack/rules/outcome.hpp"

#include "millstack/rules/history.hpp"
#include "millstack/support/text.hpp"

namespace millstack {

std::string reason(const Outcome& outcome) {
    return reason_naming({"X", "O"}, outcome);
}

std::string reason_naming(const PerSide<std::string>& names, const Outcome& outcome) {
    const Side winner = outcome.winner.value_or(Side::X);
    const std::string& loser = names[opponent(winner)];
    switch (outcome.ending) {
        case Ending::EmptyHand: return concat(names[winner], "'s hand is empty");
        case Ending::TooFewPieces: return concat(loser, " has fewer than three pieces");
        case Ending::Blocked: return concat(loser, " has no move");
        case Ending::Repetition: return "the same position has occurred three times";
        case Ending::NoProgress:
            return concat(History::quiet_turns_for_draw, " turns have passed without a capture");
        case Ending::Resignation:
            if (outcome.winner) return concat(loser, " resigned");
            break;
        case Ending::Time: return outcome.winner ? concat(loser, " ran out of time") : "time ran out";
        case Ending::Abandoned:
            return outcome.winner ? concat(loser, " left the game") : "both players claimed the game";
        case Ending::Declared: break;
    }
    return outcome.winner ? concat(loser, " resigned or ran out of time") : "the players agreed";
}

std::string status_of(const std::optional<Outcome>& outcome) {
    if (!outcome) return "playing";
    return outcome->winner ? lowercase(concat(letter(*outcome->winner), "-wins")) : "draw";
}

}  // namespace millstack

#include "millstack/controller/text/wording.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::controller {

Wording::Wording(const PerSide<Player>& players)
    : Wording(players, players[Side::X].is_human(), players[Side::O].is_human()) {}

Wording::Wording(const Match& match)
    : Wording(match.record().players, match.is_person(Side::X), match.is_person(Side::O)) {
    forfeit_ = match.forfeit();
}

Wording::Wording(const PerSide<Player>& players, bool x_is_person, bool o_is_person) : players_(players) {
    if (x_is_person != o_is_person) you_ = x_is_person ? Side::X : Side::O;
}

std::string Wording::label(Side side) const {
    const Player& player = players_[side];
    if (!player.name.empty()) return player.name;
    if (player.level) return capitalised(name_of(*player.level));
    return side == you_ ? "You" : fmt::format("Player {}", letter(side));
}

std::string Wording::subject(Side side) const {
    constexpr std::size_t room = 14;  // A longer name would crowd its sentence out of a small window.
    const std::string& name = players_[side].name;
    return name.empty() || side == you_ ? fmt::format("{}", letter(side))
                                        : fmt::format("{} ({})", printable(name, room), letter(side));
}

std::string Wording::possessive(Side side) const {
    return side == you_ ? "your" : fmt::format("{}'s", letter(side));
}

std::string Wording::draw_offered_to(Side side) const {
    return fmt::format("A draw is on offer to {}.", side == you_ ? "you" : label(side));
}

std::string Wording::draw_declined_by(Side side) const {
    return side == you_ ? "You decline the draw." : label(side) + " declines the draw.";
}

std::string Wording::undo_answered_by(Side side, bool accepted) const {
    if (side == you_) return accepted ? "You agree to the undo." : "You decline the undo.";
    return fmt::format("{}{}", label(side),
                       accepted ? " lets you take the move back." : " declines the undo.");
}

std::string Wording::turn(Side side) const {
    return side == you_ ? "Your move." : fmt::format("{} to move.", subject(side));
}

std::string Wording::reason(const Outcome& outcome) const {
    if (outcome.winner && !forfeit_.empty())
        return fmt::format("{} forfeits: it {}.", subject(opponent(*outcome.winner)), forfeit_);
    PerSide<std::string> names{subject(Side::X), subject(Side::O)};
    // These are in the past tense, where the verb is the same for "you" as for a name.
    if (you_ && (outcome.ending == Ending::Resignation || outcome.ending == Ending::Time ||
                 outcome.ending == Ending::Abandoned))
        names[*you_] = "You";
    const std::string clause = millstack::reason(outcome, names);
    // Only the reason for a win begins with a name, which keeps its own case.
    return fmt::format("{}.", outcome.winner ? clause : capitalised(clause));
}

std::string Wording::verdict(const Outcome& outcome) const {
    if (!outcome.winner) return "A draw.";
    return outcome.winner == you_ ? "You win!" : fmt::format("{} wins!", subject(*outcome.winner));
}

std::string Wording::result(const Outcome& outcome) const {
    return fmt::format("{} {}", verdict(outcome), reason(outcome));
}

}  // namespace millstack::controller

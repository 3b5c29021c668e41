// What another program's tags say about the rules of a game.
#pragma once

#include <vector>

#include "millstack/rules/morris/rules.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {

/// The rule sets that all the tags allow, and the first tag that rules any out. That is null if all are
/// allowed.
struct AllowedRules {
    std::vector<const morris::Rules*> sets;
    const Tag* evidence = nullptr;

    /// Allows every rule set.
    AllowedRules();

    bool includes(const morris::Rules& rules) const { return std::ranges::count(sets, &rules) > 0; }
};

/// Throws Error, at the tag to blame, if the game is one that Millstack doesn't play.
AllowedRules rules_allowed_by(const Tags& tags);

/// Throws Error, at the tag to blame, if the tags contradict these rules.
void require_allowed(const Tags& tags, const morris::Rules& rules);

}  // namespace millstack::records

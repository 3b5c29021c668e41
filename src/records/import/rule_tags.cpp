#include "records/import/rule_tags.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/import/keywords.hpp"

namespace millstack::records {
namespace {

bool is_named(const morris::Rules& rules, std::string_view value) {
    // Sanmill writes "Custom" when any setting differs from a preset, even one that doesn't affect the rules.
    if (is_one_of(value, {"custom", normalised(rules.title)})) return true;
    if (!rules.is_nine_mens())
        return value == rules.name || (value == "12mensmorris" && rules.name == "twelve");
    return is_one_of(value, {"ninemenmorris", "9mensmorris", "morris", "mill", "mills", "mühle", "standard",
                             "standard9mm", "normal"});
}

/// An event's name may mention any game, so it counts only if no other tag names the rules.
bool fits_event(const morris::Rules& rules, std::string_view value, const Tags& tags) {
    if (!tags.keyword("Variant").empty() || !tags.keyword("Rules").empty()) return true;
    const auto is_mentioned = [&](const morris::Rules& any) {
        return has_one_of(value, {normalised(any.title)});
    };
    return is_mentioned(rules) ||
           !(has_one_of(value, {"morabaraba"}) || std::ranges::any_of(morris::rule_sets, is_mentioned));
}

bool allows(const Tag& tag, const morris::Rules& rules, const Tags& tags) {
    const std::string name = normalised(tag.name);
    const std::string value = normalised(tag.value);
    if (value.empty()) return true;
    if (name == "variant") return is_named(rules, value);
    if (name == "event") return fits_event(rules, value, tags);
    if (name == "gametype") return is_one_of(value, {"70", "70,0"}) && rules.is_nine_mens();
    if (name == "piecescount") return value == std::to_string(rules.pieces);
    if (!has_one_of(name, {"diagonal"})) return true;
    return is_one_of(value, {"0", "no", "off", "false"}) != rules.board->has_diagonals();
}

Error unsupported(const Tag& tag) {
    const std::string name = normalised(tag.name);
    const std::string value = printable(tag.value, 40);
    if (name == "gametype")
        return tag.error(
            fmt::format("Millstack doesn't play PlayOK's game type {}; Nine Men's Morris is 70,0", value));
    if (name == "piecescount")
        return tag.error(fmt::format("Millstack doesn't play Morris with {} pieces", value));
    return tag.error(fmt::format("Millstack doesn't play {}", value));
}

}  // namespace

AllowedRules::AllowedRules() {
    for (const morris::Rules& rules : morris::rule_sets) sets.push_back(&rules);
}

AllowedRules rules_allowed_by(const Tags& tags) {
    AllowedRules allowed;
    const auto narrow = [&](const Tag& tag) {
        const auto fits = [&](const morris::Rules& rules) { return allows(tag, rules, tags); };
        if (std::ranges::none_of(morris::rule_sets, fits)) throw unsupported(tag);
        if (std::erase_if(allowed.sets, [&](const morris::Rules* rules) { return !fits(*rules); }) == 0)
            return;
        if (allowed.sets.empty())
            throw tag.error(fmt::format("Millstack has no rules that fit both this tag and line {}",
                                        allowed.evidence->line));
        if (allowed.evidence == nullptr) allowed.evidence = &tag;
    };
    // The Variant tag comes first, as its name makes the most helpful message.
    if (const Tag* variant = tags.find("Variant")) narrow(*variant);
    std::ranges::for_each(tags.all(), narrow);
    return allowed;
}

void require_allowed(const Tags& tags, const morris::Rules& rules) {
    for (const Tag& tag : tags.all()) {
        if (!allows(tag, rules, tags)) throw tag.error(fmt::format("this doesn't fit {} rules", rules.name));
    }
}

}  // namespace millstack::records

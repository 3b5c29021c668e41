#include "millstack/rules/morris/rules.hpp"

#include "millstack/support/text.hpp"

namespace millstack::morris {

Expected<> check_solvable(const Rules& rules, std::string_view subject) {
    if (rules.solvable) return {};
    std::vector<std::string> names;
    for (const Rules& other : rule_sets) {
        if (other.solvable) names.emplace_back(other.name);
    }
    return fail(
        fmt::format("{} is only for {} rules, not for {}", subject, join(names, " and "), rules.title));
}

}  // namespace millstack::morris

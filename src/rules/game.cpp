#include "millstack/rules/game.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"

namespace millstack {

std::optional<Spot> Game::spot_named(std::string_view name) const {
    const auto found = std::ranges::find(spot_names, lowercase(name));
    if (found == spot_names.end()) return std::nullopt;
    return spot_at(static_cast<int>(found - spot_names.begin()));
}

}  // namespace millstack

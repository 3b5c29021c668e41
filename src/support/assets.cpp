#include "millstack/support/assets.hpp"

#include <stdexcept>

#include "millstack/support/text.hpp"

namespace millstack {

std::string_view asset(std::string_view name) {
    for (const Asset& candidate : all_assets()) {
        if (candidate.name == name) return candidate.bytes;
    }
    throw std::logic_error(fmt::format("no asset is named {}", name));
}

}  // namespace millstack

#pragma once

#include <span>
#include <string_view>

namespace millstack {

/// A file that is compiled into the program. Every .txt and .bin file under assets/ is one.
struct Asset {
    std::string_view name;  ///< Its path under assets/.
    std::string_view bytes;
};

/// Sorted by name.
std::span<const Asset> all_assets();

/// The bytes of an asset. A wrong name is a bug, and throws std::logic_error.
std::string_view asset(std::string_view name);

}  // namespace millstack

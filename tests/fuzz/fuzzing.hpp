// What every reader owes to any input: a sound result, or an Error that is safe to print.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string_view>

#include "millstack/support/error.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::test {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

/// What `read` returns, or nothing if it refuses in a proper way.
template <class Reader>
auto accepted(Reader read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        const std::string_view message = error.what();
        require(!message.empty() && message == printable(message, 400), "a message is short and printable");
        return std::nullopt;
    }
}

}  // namespace millstack::test

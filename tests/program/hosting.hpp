// Reading a host's address off its screen.
#pragma once

#include <doctest/doctest.h>

#include "program/console.hpp"

namespace millstack::test {

inline std::string word_after(Console& console, std::string_view text) {
    REQUIRE(console.shows(text));
    const std::string screen = console.screen();
    return std::string(words_of(std::string_view(screen).substr(screen.find(text) + text.size())).front());
}

inline std::uint16_t port_of(Console& host) {
    REQUIRE(host.shows("--code"));
    return parse_number<std::uint16_t>(word_after(host, "join 127.0.0.1:")).value();
}

}  // namespace millstack::test

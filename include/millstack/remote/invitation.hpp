#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace millstack::remote {

struct Address {
    static constexpr std::uint16_t usual_port = 7924;

    std::string
        host;  ///< A name or an IP address. To listen on, an empty one stands for all of this machine's.
    std::optional<std::uint16_t>
        port;  ///< Without it the usual one, or to listen on, any other if that is taken.

    /// From "host:port", "[::1]:port", or either without its port. Throws Error.
    static Address parse(std::string_view text);
    std::string text() const;

    /// Whether it is one of the usual names by which a machine reaches itself.
    bool is_loopback() const { return host == "localhost" || host == "127.0.0.1" || host == "::1"; }

    bool operator==(const Address&) const = default;
};

/// Ten random characters, which make 50 bits: "k7mq2-x9fd4".
std::string new_code();

/// Throws Error unless it has from 10 to 64 ASCII letters, digits, full stops and underscores. Dashes may
/// part them.
std::string parse_code(std::string_view text);

/// Letter case and dashes don't count, and characters that look alike are the same.
bool same_code(std::string_view one, std::string_view other);

/// What a host passes on to a friend.
struct Invitation {
    Address address;
    std::string code;

    /// From "ADDRESS CODE", or the whole of command(). Throws Error.
    static Invitation parse(std::string_view text);

    /// "millstack join ADDRESS --code CODE", as a shell takes it.
    std::string command() const;
};

}  // namespace millstack::remote

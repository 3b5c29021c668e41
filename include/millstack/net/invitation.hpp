#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace millstack::net {

struct Address {
    static constexpr std::uint16_t usual_port = 7924;

    /// A name or an IP address. For listening, an empty one means all of this machine's addresses.
    std::string host;

    /// If it is empty, the usual port is used. A host takes any free port if the usual one is busy.
    std::optional<std::uint16_t> port;

    /// From "host:port", "[::1]:port", or either without its port. Throws Error.
    static Address parse(std::string_view text);
    std::string text() const;

    /// Whether it is localhost, ::1 or an address that begins with 127. No name is looked up.
    bool is_loopback() const;

    bool operator==(const Address&) const = default;
};

/// Which machines may be reached.
enum class Network : std::uint8_t { All, Loopback };

/// Sixteen random characters, which make 80 bits: "k7mq-2x9f-d4hw-8c3t".
std::string new_code();

/// Throws Error unless it has from 16 to 64 ASCII letters, digits, full stops and underscores. Dashes are
/// allowed between them.
std::string parse_code(std::string_view text);

/// In lower case, without dashes, and with o, i and l as the digits that they look like.
std::string canonical_code(std::string_view code);

/// Whether the canonical forms are equal. It takes constant time, so timing reveals nothing.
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

}  // namespace millstack::net

#include "millstack/net/invitation.hpp"

#include <arpa/inet.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>

#include <algorithm>
#include <array>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::net {
namespace {

constexpr std::size_t shortest_code = 16;
constexpr std::size_t longest_code = 64;

bool is_made_of(std::string_view text, std::string_view marks) {
    return lowercase(text).find_first_not_of(fmt::format("abcdefghijklmnopqrstuvwxyz0123456789{}", marks)) ==
           std::string::npos;
}

}  // namespace

Address Address::parse(std::string_view text) {
    constexpr std::size_t longest_host = 253;
    Address address;
    std::string_view host = text;
    const std::size_t colon = text.rfind(':');
    if (std::ranges::count(text, ':') == 1 || text.find("]:") != std::string_view::npos) {
        host = text.substr(0, colon);
        address.port = parse_number<std::uint16_t>(text.substr(colon + 1));
        if (!address.port)
            throw Error(
                fmt::format("a port is a number up to 65535, not {}", in_quotes(text.substr(colon + 1))));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.size() > longest_host || !is_made_of(host, ".-_:%"))
        throw Error(fmt::format("{} is no host's name or address", in_quotes(host)));
    address.host = host;
    return address;
}

std::string Address::text() const {
    return fmt::format("{}:{}", host.find(':') == std::string::npos ? host : fmt::format("[{}]", host),
                       port.value_or(usual_port));
}

bool Address::is_loopback() const {
    in_addr ipv4{};
    if (inet_pton(AF_INET, host.c_str(), &ipv4) == 1) return ntohl(ipv4.s_addr) >> 24 == 127;
    return lowercase(host) == "localhost" || host == "::1";
}

std::string new_code() {
    constexpr std::string_view characters = "0123456789abcdefghjkmnpqrstvwxyz";  // Crockford's base 32.
    std::array<unsigned char, shortest_code> bytes{};
    if (RAND_bytes(bytes.data(), bytes.size()) != 1)
        throw Error("there are no random numbers to make a code of");
    std::string code;
    for (const unsigned char byte : bytes) {
        if (code.size() % 5 == 4) code += '-';
        code += characters[byte % characters.size()];
    }
    return code;
}

std::string parse_code(std::string_view text) {
    constexpr std::size_t length_in_old_release = 10;
    const std::size_t length = canonical_code(text).size();
    if (!is_made_of(text, "-_."))
        throw Error(fmt::format("a code is made of letters, digits and dashes, unlike {}", in_quotes(text)));
    if (length < shortest_code || text.size() > longest_code)
        throw Error(fmt::format(
            "a code has from {} to {} letters and digits, and this has {}{}", shortest_code, longest_code,
            length < shortest_code ? length : text.size(),
            length == length_in_old_release ? ". If Millstack 1.1 made it, the host must upgrade" : ""));
    return std::string(text);
}

std::string canonical_code(std::string_view code) {
    std::string canonical = lowercase(code);
    std::erase(canonical, '-');
    std::ranges::replace(canonical, 'o', '0');
    std::ranges::replace(canonical, 'i', '1');
    std::ranges::replace(canonical, 'l', '1');
    return canonical;
}

bool same_code(std::string_view one, std::string_view other) {
    const std::string first = canonical_code(one);
    const std::string second = canonical_code(other);
    return first.size() == second.size() && CRYPTO_memcmp(first.data(), second.data(), first.size()) == 0;
}

Invitation Invitation::parse(std::string_view text) {
    std::string bare = plain_punctuation(text);
    std::erase(bare, '\'');
    std::vector<std::string_view> words = words_of(bare);
    if (const auto verb = std::ranges::find(words, "join"); verb != words.end())
        words.erase(words.begin(), verb + 1);
    std::erase(words, "--code");
    if (words.size() != 2) throw Error("Type the address, a space, and the code.");
    return {Address::parse(words[0]), parse_code(words[1])};
}

std::string Invitation::command() const {
    const std::string where = address.text();
    return fmt::format("millstack join {} --code {}",
                       where.starts_with('[') ? fmt::format("'{}'", where) : where, code);
}

}  // namespace millstack::net

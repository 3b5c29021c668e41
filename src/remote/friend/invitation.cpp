#include "millstack/remote/invitation.hpp"

#include <algorithm>
#include <random>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::remote {
namespace {

constexpr std::size_t shortest_code = 10;
constexpr std::size_t longest_code = 64;

bool is_made_of(std::string_view text, std::string_view marks) {
    return lowercase(text).find_first_not_of(concat("abcdefghijklmnopqrstuvwxyz0123456789", marks)) ==
           std::string::npos;
}

std::string plain_code(std::string_view code) {
    std::string plain = lowercase(code);
    std::erase(plain, '-');
    std::ranges::replace(plain, 'o', '0');
    std::ranges::replace(plain, 'i', '1');
    std::ranges::replace(plain, 'l', '1');
    return plain;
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
            throw Error(concat("a port is a number up to 65535, not ", in_quotes(text.substr(colon + 1))));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.size() > longest_host || !is_made_of(host, ".-_:%"))
        throw Error(concat(in_quotes(host), " is no host's name or address"));
    address.host = host;
    return address;
}

std::string Address::text() const {
    return concat(host.find(':') == std::string::npos ? host : concat('[', host, ']'), ':',
                  port.value_or(usual_port));
}

std::string new_code() {
    constexpr std::string_view characters = "0123456789abcdefghjkmnpqrstvwxyz";  // Crockford's base 32.
    std::random_device random;
    std::string code(shortest_code, ' ');
    for (char& character : code) character = characters[random() % characters.size()];
    return code.insert(shortest_code / 2, "-");
}

std::string parse_code(std::string_view text) {
    const std::size_t length = plain_code(text).size();
    if (!is_made_of(text, "-_.") || length < shortest_code || text.size() > longest_code)
        throw Error(concat("a code has from ", shortest_code, " to ", longest_code,
                           " letters and digits, unlike ", in_quotes(text)));
    return std::string(text);
}

bool same_code(std::string_view one, std::string_view other) {
    const std::string first = plain_code(one);
    const std::string second = plain_code(other);
    // It looks at every character, so that its speed tells a stranger nothing.
    int differences = first.size() == second.size() ? 0 : 1;
    for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index)
        differences |= first[index] ^ second[index];
    return differences == 0;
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
    return concat("millstack join ", where.starts_with('[') ? concat('\'', where, '\'') : where, " --code ",
                  code);
}

}  // namespace millstack::remote

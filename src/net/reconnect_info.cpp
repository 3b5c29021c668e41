#include "net/reconnect_info.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::net {
namespace {

constexpr std::string_view link_format = "Millstack link 2 ";
constexpr std::string_view first_link_format = "Millstack link 1 ";

}  // namespace

std::string ReconnectInfo::text() const {
    return fmt::format("{}{}{} {} {}\n", link_format, hosts ? "host " : "join ", letter(friends_side),
                       invitation.address.text(), invitation.code);
}

std::optional<ReconnectInfo> ReconnectInfo::parse(std::string_view text) try {
    const bool is_current = text.starts_with(link_format);
    if (!is_current && !text.starts_with(first_link_format)) return std::nullopt;
    const std::vector<std::string_view> words = words_of(text.substr(link_format.size()));
    const auto side = words.size() == 4 ? side_of(words[1].front()) : std::nullopt;
    if (!side) return std::nullopt;
    return ReconnectInfo{
        words[0] == "host", {Address::parse(words[2]), is_current ? parse_code(words[3]) : ""}, *side};
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace millstack::net

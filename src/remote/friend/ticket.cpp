#include "remote/friend/ticket.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::remote {
namespace {

constexpr std::string_view ticket_format = "Millstack link 2 ";
constexpr std::string_view first_ticket_format = "Millstack link 1 ";

}  // namespace

std::string Ticket::text() const {
    return concat(ticket_format, hosts ? "host " : "join ", letter(friends_side), ' ',
                  invitation.address.text(), ' ', invitation.code, '\n');
}

std::optional<Ticket> Ticket::parse(std::string_view text) try {
    const bool is_current = text.starts_with(ticket_format);
    if (!is_current && !text.starts_with(first_ticket_format)) return std::nullopt;
    const std::vector<std::string_view> words = words_of(text.substr(ticket_format.size()));
    const auto side = words.size() == 4 ? side_of(words[1].front()) : std::nullopt;
    if (!side) return std::nullopt;
    return Ticket{
        words[0] == "host", {Address::parse(words[2]), is_current ? parse_code(words[3]) : ""}, *side};
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace millstack::remote

#pragma once

#include "millstack/net/invitation.hpp"
#include "millstack/rules/side.hpp"

namespace millstack::net {

/// How to reconnect to a friend. It is stored in a link file beside the autosave, so every later release must
/// read it.
struct ReconnectInfo {
    bool hosts = false;
    Invitation invitation;
    Side friends_side = Side::O;

    /// "Millstack link 2 host O 127.0.0.1:7924 k7mq-2x9f-d4hw-8c3t".
    std::string text() const;

    /// The code of version 1 has been sent unencrypted, so it is left empty.
    static std::optional<ReconnectInfo> parse(std::string_view text);
};

}  // namespace millstack::net

#pragma once

#include "millstack/remote/invitation.hpp"
#include "millstack/rules/side.hpp"

namespace millstack::remote {

/// How to meet a friend again. It is kept beside the autosave, so every later release must read it.
struct Ticket {
    bool hosts = false;
    Invitation invitation;
    Side friends_side = Side::O;

    /// "Millstack link 1 host O 127.0.0.1:7924 k7mq2-x9fd4".
    std::string text() const;
    static std::optional<Ticket> parse(std::string_view text);
};

}  // namespace millstack::remote

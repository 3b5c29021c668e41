// Joins the plain view to the standard streams.
#pragma once

#include "cli/request.hpp"

namespace millstack::cli {

/// Without a record, it first asks which game.
void play_plain(const Request& request, std::optional<records::Record> record, controller::Saver saver);

void play_friend_plain(const Request& request, net::SessionConfig config, controller::Saver saver);
void replay_plain(const Request& request, const records::Record& record);

}  // namespace millstack::cli

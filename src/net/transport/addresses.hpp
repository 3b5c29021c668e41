// Finds this machine's addresses, and connects to another machine's.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "millstack/net/invitation.hpp"

namespace millstack::net {

/// The addresses of all the interfaces that are running.
std::vector<asio::ip::address> own_addresses();

/// The addresses that a friend on another machine could type, IPv4 first. If there are none, the loopback
/// address.
std::vector<std::string> useful_addresses(std::vector<asio::ip::address> all, bool with_ipv6);

/// Why a name could not be looked up, or why no connection was made, as a clause.
std::string lookup_trouble(std::error_code error, const Address& address);
std::string connection_trouble(std::error_code error, const Address& address);

/// Tries several addresses side by side, and keeps the first that answers.
class ConnectionRace : public std::enable_shared_from_this<ConnectionRace> {
public:
    using Finished = std::function<void(std::error_code, asio::ip::tcp::socket)>;

    /// `finished` is called once, unless the race is cancelled first.
    ConnectionRace(asio::io_context& io, Finished finished) : timer_(io), finished_(std::move(finished)) {}

    void start(const std::vector<asio::ip::tcp::endpoint>& endpoints);
    void cancel();

private:
    void finish(std::error_code error, asio::ip::tcp::socket socket);

    asio::steady_timer timer_;
    Finished finished_;
    std::list<asio::ip::tcp::socket> attempts_;
    std::size_t failures_ = 0;
    std::error_code failure_ = asio::error::network_unreachable;
};

}  // namespace millstack::net

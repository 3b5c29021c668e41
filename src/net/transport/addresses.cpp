#include "net/transport/addresses.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <cstring>

#include "millstack/support/text.hpp"

namespace millstack::net {
namespace {

constexpr std::chrono::seconds time_to_connect{4};

/// A link-local address is of no use to a friend. In IPv6 it needs an interface's name, and in IPv4 it means
/// that the machine has found no network.
bool is_link_local(const asio::ip::address& address) {
    return address.is_v6() ? address.to_v6().is_link_local() : address.to_v4().to_uint() >> 16 == 0xA9FE;
}

bool has_no_route(std::error_code error) {
    return error == asio::error::network_unreachable || error == asio::error::network_down ||
           error == std::errc::address_not_available;
}

}  // namespace

std::vector<asio::ip::address> own_addresses() {
    ifaddrs* first = nullptr;
    getifaddrs(&first);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<asio::ip::address> addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const int family = each->ifa_addr != nullptr ? each->ifa_addr->sa_family : AF_UNSPEC;
        if ((each->ifa_flags & IFF_RUNNING) == 0 || (family != AF_INET && family != AF_INET6)) continue;
        asio::ip::tcp::endpoint endpoint;
        std::memcpy(endpoint.data(), each->ifa_addr,
                    family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
        addresses.push_back(endpoint.address());
    }
    return addresses;
}

std::vector<std::string> useful_addresses(std::vector<asio::ip::address> all, bool with_ipv6) {
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&asio::ip::address::is_v4));
    std::vector<std::string> useful;
    for (const asio::ip::address& address : all) {
        if (!address.is_loopback() && !is_link_local(address) && (with_ipv6 || address.is_v4()))
            useful.push_back(address.to_string());
    }
    if (useful.empty()) useful.emplace_back("127.0.0.1");
    return useful;
}

std::string lookup_trouble(std::error_code error, const Address& address) {
    if (error == asio::error::host_not_found || error == asio::error::no_data)
        return fmt::format("no host is known as {}", address.host);
    return fmt::format("this machine seems to be offline: no name server answers for {}", address.host);
}

std::string connection_trouble(std::error_code error, const Address& address) {
    if (has_no_route(error))
        return fmt::format("this machine seems to be offline: no network leads to {}", address.text());
    return fmt::format("nobody answers at {} ({})", address.text(), lowercase(error.message()));
}

void ConnectionRace::start(const std::vector<asio::ip::tcp::endpoint>& endpoints) {
    timer_.expires_after(time_to_connect);
    timer_.async_wait([this, self = shared_from_this()](std::error_code) {
        finish(asio::error::timed_out, asio::ip::tcp::socket(timer_.get_executor()));
    });
    for (const asio::ip::tcp::endpoint& endpoint : endpoints) {
        asio::ip::tcp::socket& socket = attempts_.emplace_back(timer_.get_executor());
        socket.async_connect(endpoint, [this, self = shared_from_this(), &socket](std::error_code error) {
            if (!error) return finish({}, std::move(socket));
            // IPv4 or IPv6 often has no route at all, so any other failure is the better one to report.
            if (has_no_route(failure_)) failure_ = error;
            if (++failures_ == attempts_.size()) finish(failure_, std::move(socket));
        });
    }
}

void ConnectionRace::finish(std::error_code error, asio::ip::tcp::socket socket) {
    const Finished finished = finished_;
    cancel();
    if (finished) finished(error, std::move(socket));
}

void ConnectionRace::cancel() {
    finished_ = nullptr;
    timer_.cancel();
    std::error_code gone;
    for (asio::ip::tcp::socket& socket : attempts_) socket.close(gone);
}

}  // namespace millstack::net

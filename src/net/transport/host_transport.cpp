#include <fcntl.h>

#include <algorithm>
#include <asio/ip/v6_only.hpp>

#include "millstack/rules/player.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "net/transport/addresses.hpp"
#include "net/transport/pending_connection.hpp"
#include "net/transport/socket_transport.hpp"

namespace millstack::net {
namespace {

using asio::ip::tcp;

/// A connection gets one try at the code. Each refusal delays the next connection, which slows guessing.
constexpr std::chrono::milliseconds between_connections{1};
constexpr std::chrono::milliseconds after_refusal{4};

/// Past this limit a pending connection is closed, so idle connections can't keep the friend out.
constexpr std::size_t most_strangers = 128;

class HostTransport final : public SocketTransport {
public:
    HostTransport(const Invitation& invitation, Waker waker)
        : SocketTransport(std::move(waker)),
          code_(invitation.code),
          tls_(std::make_shared<TlsContext>(code_, TlsStream::server)) {
        const Address& address = invitation.address;
        std::error_code error = open(address.host, address.port.value_or(Address::usual_port));
        if (error == asio::error::address_in_use && !address.port) error = open(address.host, 0);
        if (error) throw Error(fmt::format("can't listen on {}: {}", address.text(), error.message()));
        endpoint_ = acceptor_.local_endpoint();
        accept();
        start();
    }
    ~HostTransport() override { stop(); }

    const tcp::endpoint& endpoint() const { return endpoint_; }

private:
    std::error_code open(const std::string& host, std::uint16_t port) {
        std::vector<tcp::endpoint> endpoints;
        std::error_code error;
        if (host.empty()) {
            endpoints = {{tcp::v6(), port}, {tcp::v4(), port}};  // An IPv6 socket accepts IPv4 too.
        } else {
            for (const auto& found :
                 tcp::resolver(io()).resolve(host, fmt::format("{}", port), tcp::resolver::passive, error))
                endpoints.push_back(found.endpoint());
        }
        for (const tcp::endpoint& endpoint : endpoints) {
            try {
                tcp::acceptor acceptor(io(), endpoint.protocol());
                acceptor.set_option(tcp::acceptor::reuse_address(true));
                if (endpoint.protocol() == tcp::v6()) acceptor.set_option(asio::ip::v6_only(false));
                acceptor.bind(endpoint);
                acceptor.listen();
                fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
                acceptor_ = std::move(acceptor);
                return {};
            } catch (const std::system_error& failure) {
                error = failure.code();
                if (error == asio::error::address_in_use) break;
            }
        }
        return error;
    }

    void accept() {
        acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
            if (!acceptor_.is_open()) return;
            // A failure most likely means that no descriptor is free, so a connection is closed then too.
            std::erase_if(pending_, [](const auto& stranger) { return !stranger->is_open(); });
            if (pending_.size() >= (error ? 1 : most_strangers)) make_room();
            if (!error) receive(std::move(socket));
            pause_.expires_after(between_connections + std::exchange(refusals_, 0) * after_refusal);
            pause_.async_wait([this](std::error_code) {
                if (acceptor_.is_open()) accept();
            });
        });
    }

    /// The oldest idle connection goes first, as one that has begun its handshake may be the friend's.
    void make_room() {
        const auto idle = std::ranges::find(pending_, false, &PendingConnection::has_begun);
        (idle != pending_.end() ? *idle : pending_.front())->close();
    }

    void receive(tcp::socket socket) {
        PendingConnection::Handlers handlers{
            [this](const auto& connection, std::string_view line) { welcome(connection, line); },
            [this] { ++refusals_; }, [this](std::string_view line) { replace_exposed_code(line); }};
        pending_.push_back(std::make_shared<PendingConnection>(std::move(socket), tls_, std::move(handlers)));
        pending_.back()->start();
    }

    /// The first line is "millstack 2 join NAME", where the name may be missing or have spaces.
    void welcome(const std::shared_ptr<Connection>& connection, std::string_view line) {
        const std::vector<std::string_view> words = words_of(line);
        if (words.size() >= 2 && words[0] == protocol_name && words[1] != protocol_version)
            return connection->close_with(
                fmt::format("bye the host speaks version {} of the protocol, and not {}\n", protocol_version,
                            in_quotes(words[1])));
        if (words.size() < 3 || words[0] != protocol_name || words[2] != "join")
            return connection->close_with(
                "bye this is a game of Millstack, and that was no request to join it\n");

        connection->send(fmt::format("{} {} welcome\n", protocol_name, protocol_version));
        const std::string_view name = trim({words[2].end(), line.end()});
        admit(connection, to_utf8(from_utf8(printable(name)).substr(0, longest_name)));
    }

    /// The line is "millstack 1 join CODE NAME". A wrong code changes nothing, or any stranger could lock the
    /// friend out.
    void replace_exposed_code(std::string_view line) {
        const std::vector<std::string_view> words = words_of(line);
        if (words.size() < 4 || !same_code(words[3], code_)) return;
        code_ = new_code();
        tls_ = std::make_shared<TlsContext>(code_, TlsStream::server);
        for (const auto& stranger : pending_) {
            if (!stranger->is_being_turned_away()) stranger->close();
        }
        post({TransportEvent::Kind::NewCode, code_});
    }

    void on_disconnect(Disconnect /*kind*/, const std::string& cause) override {
        post({TransportEvent::Kind::Down, cause});
    }

    void cancel_pending() override {
        acceptor_.close();
        pause_.cancel();
        for (const auto& stranger : pending_) stranger->close();
    }

    std::string code_;
    std::shared_ptr<TlsContext> tls_;
    tcp::acceptor acceptor_{io()};
    tcp::endpoint endpoint_;
    asio::steady_timer pause_{io()};
    std::deque<std::shared_ptr<PendingConnection>> pending_;
    int refusals_ = 0;  ///< Since the last connection.
};

}  // namespace

Listening listen_for(const Invitation& invitation, Waker waker) {
    auto link = std::make_unique<HostTransport>(invitation, std::move(waker));
    const Address bound{invitation.address.host, link->endpoint().port()};
    const asio::ip::address listened_on = link->endpoint().address();
    if (!listened_on.is_unspecified()) return {std::move(link), bound, {bound}};
    std::vector<Address> reachable;
    for (std::string& host : useful_addresses(own_addresses(), listened_on.is_v6()))
        reachable.push_back({std::move(host), bound.port});
    return {std::move(link), bound, std::move(reachable)};
}

}  // namespace millstack::net

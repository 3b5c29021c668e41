#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <asio/ip/host_name.hpp>
#include <asio/ip/v6_only.hpp>

#include "millstack/rules/player.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "remote/friend/socket_link.hpp"

namespace millstack::remote {
namespace {

using asio::ip::tcp;

/// A connection gets one try at the code, and each that is refused holds up those behind it.
constexpr std::chrono::milliseconds between_connections{1};
constexpr std::chrono::milliseconds after_refusal{4};
constexpr std::chrono::seconds before_refusal{1};

/// The oldest makes room for the next, so idle connections keep nobody out.
constexpr std::size_t most_strangers = 128;

/// The first IPv4 address of an interface that leads anywhere, or else this machine's name.
std::string own_address() {
    ifaddrs* first = nullptr;
    getifaddrs(&first);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool leads_out = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (leads_out && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET)
            return asio::ip::address_v4(
                       ntohl(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr))
                .to_string();
    }
    return asio::ip::host_name();
}

class HostLink final : public SocketLink {
public:
    HostLink(const Invitation& invitation, controller::Wake wake)
        : SocketLink(std::move(wake)), code_(invitation.code) {
        const Address& address = invitation.address;
        std::error_code error = open(address.host, address.port.value_or(Address::usual_port));
        if (error == asio::error::address_in_use && !address.port) error = open(address.host, 0);
        if (error) throw Error(concat("can't listen on ", address.text(), ": ", error.message()));
        endpoint_ = acceptor_.local_endpoint();
        accept();
        start();
    }
    ~HostLink() override { stop(); }

    const tcp::endpoint& endpoint() const { return endpoint_; }

private:
    std::error_code open(const std::string& host, std::uint16_t port) {
        std::vector<tcp::endpoint> endpoints;
        std::error_code error;
        if (host.empty()) {
            endpoints = {{tcp::v6(), port},
                         {tcp::v4(), port}};  // The first takes both kinds, if there is IPv6.
        } else {
            for (const auto& found :
                 tcp::resolver(io()).resolve(host, concat(port), tcp::resolver::passive, error))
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
            // A failure most likely means that no file can be opened, so room is made then too.
            std::erase_if(strangers_, [](const auto& wire) { return !wire->is_open(); });
            if (strangers_.size() >= (error ? 1 : most_strangers)) strangers_.front()->close();
            if (!error) receive(std::make_shared<Wire>(std::move(socket)));
            pause_.expires_after(between_connections + std::exchange(refusals_, 0) * after_refusal);
            pause_.async_wait([this](std::error_code) {
                if (acceptor_.is_open()) accept();
            });
        });
    }

    void receive(const std::shared_ptr<Wire>& stranger) {
        strangers_.push_back(stranger);
        stranger->listen({[this, wire = stranger.get()](std::string_view line) { vet(*wire, line); },
                          [](const std::string&) {},
                          [wire = stranger.get()](const std::string& fault) {
                              wire->close_with(concat("bye you sent ", fault, '\n'));
                          }});
    }

    /// The first line is "millstack 1 join CODE NAME", where the name may be missing or have spaces.
    void vet(Wire& wire, std::string_view line) {
        const std::vector<std::string_view> words = words_of(line);
        const auto refuse = [&](std::string_view reason) {
            ++refusals_;
            wire.close_with(concat("bye ", reason, '\n'), before_refusal);
        };
        if (words.size() >= 2 && words[0] == protocol_name && words[1] != protocol_version)
            return refuse(concat("the host speaks version ", protocol_version, " of the protocol, and not ",
                                 in_quotes(words[1])));
        if (words.size() < 4 || words[0] != protocol_name || words[2] != "join")
            return refuse("this is a game of Millstack, and that was no request to join it");
        if (!same_code(words[3], code_)) return refuse("the code is wrong");

        const std::shared_ptr<Wire> guest = wire.shared_from_this();
        std::erase(strangers_, guest);
        guest->send(concat(protocol_name, ' ', protocol_version, " welcome\n"));
        const std::string_view name = trim({words[3].end(), line.end()});
        admit(guest, to_utf8(from_utf8(printable(name)).substr(0, longest_name)));
    }

    void parted(Parting /*parting*/, const std::string& cause) override {
        post({LinkEvent::Kind::Down, cause});
    }

    void wind_down() override {
        acceptor_.close();
        pause_.cancel();
        for (const auto& stranger : strangers_) stranger->close();
    }

    std::string code_;
    tcp::acceptor acceptor_{io()};
    tcp::endpoint endpoint_;
    asio::steady_timer pause_{io()};
    std::deque<std::shared_ptr<Wire>> strangers_;
    int refusals_ = 0;  ///< Since the last connection.
};

}  // namespace

Listening listen_for(const Invitation& invitation, controller::Wake wake) {
    auto link = std::make_unique<HostLink>(invitation, std::move(wake));
    const Address bound{invitation.address.host, link->endpoint().port()};
    const Address reachable{link->endpoint().address().is_unspecified() ? own_address() : bound.host,
                            bound.port};
    return {std::move(link), bound, reachable};
}

}  // namespace millstack::remote

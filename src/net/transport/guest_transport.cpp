#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "net/transport/addresses.hpp"
#include "net/transport/socket_transport.hpp"

namespace millstack::net {
namespace {

constexpr std::chrono::milliseconds first_pause{25};
constexpr std::chrono::milliseconds longest_pause{1000};

/// Bytes that are changed on the way look just like a wrong code, so one refusal proves nothing.
constexpr int refusals_before_giving_up = 5;

class GuestTransport final : public SocketTransport {
public:
    GuestTransport(const Invitation& invitation, const std::string& name, Waker waker)
        : SocketTransport(std::move(waker)),
          address_(invitation.address),
          tls_(std::make_shared<TlsContext>(invitation.code, TlsStream::client)),
          hello_(fmt::format("{} {} join {}\n", protocol_name, protocol_version, name)) {
        look_up();
        start();
    }
    ~GuestTransport() override { stop(); }

private:
    void look_up() {
        resolving_ = true;
        resolver_.async_resolve(
            address_.host, fmt::format("{}", address_.port.value_or(Address::usual_port)),
            asio::ip::tcp::resolver::numeric_service,
            [this](std::error_code error, const asio::ip::tcp::resolver::results_type& found) {
                resolving_ = false;
                if (winding_down_) return;
                if (error) return on_disconnect(Disconnect::Accident, lookup_trouble(error, address_));
                connect({found.begin(), found.end()});
            });
    }

    void connect(const std::vector<asio::ip::tcp::endpoint>& endpoints) {
        race_ = std::make_shared<ConnectionRace>(
            io(), [this](std::error_code error, asio::ip::tcp::socket socket) {
                if (error) return on_disconnect(Disconnect::Accident, connection_trouble(error, address_));
                knocking_ = std::make_shared<Connection>(std::move(socket), tls_);
                knocking_->start_tls([this](Connection::TlsResult result) { greet(result); });
            });
        race_->start(endpoints);
    }

    void greet(Connection::TlsResult result) {
        if (winding_down_) return;
        switch (result) {
            case Connection::TlsResult::Cut:
                return on_disconnect(Disconnect::Accident, "the connection was cut");
            case Connection::TlsResult::KeyRefused: return refused("the host refuses: the code is wrong");
            case Connection::TlsResult::NotTls:
                return refused(fmt::format("what answers at {} is not Millstack", address_.text()));
            case Connection::TlsResult::OldRelease:
                return refused("the host has Millstack 1.1, whose link is not encrypted, and must upgrade",
                               true);
            case Connection::TlsResult::Done: break;
        }
        knocking_->listen({[this](std::string_view line) { hear_answer(line); },
                           [this](const std::string& cause) { on_disconnect(Disconnect::Accident, cause); },
                           [this](const std::string&) { hear_answer(""); }});
        knocking_->send(hello_);
    }

    void hear_answer(std::string_view line) {
        const std::shared_ptr<Connection> connection = std::exchange(knocking_, nullptr);
        if (line == fmt::format("{} {} welcome", protocol_name, protocol_version)) {
            pause_ = first_pause;
            has_been_in_ = true;
            return admit(connection, "");
        }
        connection->close();
        constexpr std::string_view bye = "bye ";
        on_disconnect(Disconnect::Fault,
                      line.starts_with(bye)
                          ? fmt::format("the host refuses: {}", printable(line.substr(bye.size()), 200))
                          : fmt::format("what answers at {} is not Millstack", address_.text()));
    }

    /// Anyone on the network path can fake a refusal, so a guest who has been admitted once keeps trying.
    void refused(const std::string& cause, bool is_certain = false) {
        if (!has_been_in_ && (is_certain || ++refusals_ >= refusals_before_giving_up))
            return on_disconnect(Disconnect::Fault, cause);
        if (has_been_in_) post({TransportEvent::Kind::Refused, cause});
        try_again();
    }

    void on_disconnect(Disconnect kind, const std::string& cause) override {
        post({kind == Disconnect::Fault ? TransportEvent::Kind::GivenUp : TransportEvent::Kind::Down, cause});
        refusals_ = 0;
        if (kind == Disconnect::Accident) try_again();
    }

    void try_again() {
        timer_.expires_after(refusals_ > 0 ? 4 * first_pause
                                           : std::exchange(pause_, std::min(2 * pause_, longest_pause)));
        timer_.async_wait([this](std::error_code) {
            if (!winding_down_) look_up();
        });
    }

    void cancel_pending() override {
        winding_down_ = true;
        timer_.cancel();
        if (race_) race_->cancel();
        if (knocking_) knocking_->close();
    }

    Address address_;
    std::shared_ptr<TlsContext> tls_;
    std::string hello_;
    asio::ip::tcp::resolver resolver_{io()};
    asio::steady_timer timer_{io()};
    std::shared_ptr<ConnectionRace> race_;
    std::shared_ptr<Connection> knocking_;
    std::chrono::milliseconds pause_ = first_pause;
    int refusals_ = 0;  ///< In a row.
    bool has_been_in_ = false;
    bool winding_down_ = false;
};

}  // namespace

std::unique_ptr<Transport> connect_to(const Invitation& invitation, const std::string& name, Waker waker) {
    return std::make_unique<GuestTransport>(invitation, name, std::move(waker));
}

}  // namespace millstack::net

#include <asio/connect.hpp>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "remote/friend/socket_link.hpp"

namespace millstack::remote {
namespace {

constexpr std::chrono::milliseconds first_pause{25};
constexpr std::chrono::milliseconds longest_pause{1000};
constexpr std::chrono::seconds time_for_an_address{4};

class GuestLink final : public SocketLink {
public:
    GuestLink(const Invitation& invitation, const std::string& name, controller::Wake wake)
        : SocketLink(std::move(wake)),
          address_(invitation.address),
          hello_(concat(protocol_name, ' ', protocol_version, " join ", invitation.code, ' ', name, '\n')) {
        look_up();
        start();
    }
    ~GuestLink() override { stop(); }

private:
    void look_up() {
        resolving_ = true;
        resolver_.async_resolve(
            address_.host, concat(address_.port.value_or(Address::usual_port)),
            asio::ip::tcp::resolver::numeric_service,
            [this](std::error_code error, const asio::ip::tcp::resolver::results_type& found) {
                resolving_ = false;
                if (winding_down_) return;
                if (error) return parted(Parting::Mishap, concat("no host is known as ", address_.host));
                connect(found);
            });
    }

    void connect(const asio::ip::tcp::resolver::results_type& endpoints) {
        socket_ = asio::ip::tcp::socket(io());
        limit_attempt();
        asio::async_connect(
            socket_, endpoints, [this](std::error_code error, const asio::ip::tcp::endpoint&) {
                timer_.cancel();
                if (winding_down_) return;
                if (!error) return greet();
                if (error == asio::error::operation_aborted) error = asio::error::timed_out;
                parted(Parting::Mishap,
                       concat("nobody answers at ", address_.text(), " (", lowercase(error.message()), ')'));
            });
    }

    /// Cancelling an attempt makes the host's next address be tried.
    void limit_attempt() {
        timer_.expires_after(time_for_an_address);
        timer_.async_wait([this](std::error_code cancelled) {
            if (cancelled || timer_.expiry() > std::chrono::steady_clock::now() || !socket_.is_open()) return;
            socket_.cancel();
            limit_attempt();
        });
    }

    void greet() {
        knocking_ = std::make_shared<Wire>(std::move(socket_));
        knocking_->listen({[this](std::string_view line) { hear_answer(line); },
                           [this](const std::string& cause) { parted(Parting::Mishap, cause); },
                           [this](const std::string&) { hear_answer(""); }});
        knocking_->send(hello_);
    }

    void hear_answer(std::string_view line) {
        const std::shared_ptr<Wire> wire = std::exchange(knocking_, nullptr);
        if (line == concat(protocol_name, ' ', protocol_version, " welcome")) {
            pause_ = first_pause;
            return admit(wire, "");
        }
        wire->close();
        const std::vector<std::string_view> words = words_of(line);
        std::string cause = concat("what answers at ", address_.text(), " is not Millstack");
        if (words.size() > 1 && words[0] == "bye")
            cause = concat("the host refuses: ", printable(trim({words[0].end(), line.end()}), 200));
        if (words.size() > 1 && words[0] == protocol_name && words[1] != protocol_version)
            cause = concat("the host speaks version ", in_quotes(words[1]), " of the protocol, and not ",
                           protocol_version);
        parted(Parting::Fault, cause);
    }

    void parted(Parting parting, const std::string& cause) override {
        post({parting == Parting::Fault ? LinkEvent::Kind::GivenUp : LinkEvent::Kind::Down, cause});
        if (parting == Parting::Fault) return;
        timer_.expires_after(std::exchange(pause_, std::min(2 * pause_, longest_pause)));
        timer_.async_wait([this](std::error_code) {
            if (!winding_down_) look_up();
        });
    }

    void wind_down() override {
        winding_down_ = true;
        timer_.cancel();
        socket_.close();
        if (knocking_) knocking_->close();
    }

    Address address_;
    std::string hello_;
    asio::ip::tcp::resolver resolver_{io()};
    asio::ip::tcp::socket socket_{io()};
    asio::steady_timer timer_{io()};
    std::shared_ptr<Wire> knocking_;
    std::chrono::milliseconds pause_ = first_pause;
    bool winding_down_ = false;
};

}  // namespace

std::unique_ptr<Link> connect_to(const Invitation& invitation, const std::string& name,
                                 controller::Wake wake) {
    return std::make_unique<GuestLink>(invitation, name, std::move(wake));
}

}  // namespace millstack::remote

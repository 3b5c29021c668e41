// The real links, on the loopback address.
#include "remote/friend/link.hpp"

#include <doctest/doctest.h>

#include "millstack/support/alarm.hpp"
#include "millstack/support/text.hpp"
#include "remote/loopback.hpp"

using namespace millstack;
using namespace millstack::remote;
using namespace millstack::test;

namespace {

const std::string the_code = "k7mq2-x9fd4";

struct Watched {
    Alarm alarm;
    std::unique_ptr<Link> link;

    /// "up Bob", "line hello".
    std::string next() {
        constexpr std::array kinds{"up", "line", "down", "given up"};
        while (true) {
            if (const auto event = link->take())
                return concat(kinds[static_cast<int>(event->kind)], ' ', event->text);
            if (!alarm.sleep(std::chrono::seconds(30))) return "nothing";
        }
    }
};

struct Host : Watched {
    std::uint16_t port;

    explicit Host(const std::string& address = "127.0.0.1") {
        Listening listening = listen_for({{address, 0}, the_code}, [this] { alarm.ring(); });
        link = std::move(listening.link);
        port = listening.bound.port.value();
    }

    /// As a guest who is then let in.
    Descriptor visit() {
        Descriptor visitor = dial(port);
        say(visitor, concat("millstack 1 join ", the_code, '\n'));
        REQUIRE(next() == "up ");
        return visitor;
    }
};

struct Guest : Watched {
    explicit Guest(const Address& address, const std::string& code = the_code) {
        link = connect_to({address, code}, "Bob \x1b[2J", [this] { alarm.ring(); });
    }
};

std::string all_heard(const Descriptor& connection) {
    std::string text;
    for (std::string more; !(more = hear(connection)).empty();) text += more;
    return text;
}

bool has_ipv6() {
    sockaddr_in6 address{};
    address.sin6_family = AF_INET6;
    address.sin6_addr = in6addr_loopback;
    const Descriptor probe(socket(AF_INET6, SOCK_STREAM, 0));
    return bind(probe.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

TEST_CASE("lines pass both ways, by IPv4, IPv6 or a name, and leaving is told from a cut") {
    for (const std::string address : {"127.0.0.1", "localhost", has_ipv6() ? "::1" : "127.0.0.1"}) {
        Host host(address);
        Guest guest({address, host.port});
        CHECK(host.next() == "up Bob ?[2J");
        CHECK(guest.next() == "up ");
        host.link->send("one\ntwo\n");
        guest.link->send("three\n");
        CHECK(guest.next() == "line one");
        CHECK(guest.next() == "line two");
        CHECK(host.next() == "line three");
        guest.link.reset();
        CHECK(host.next() == "down your friend has left");
    }
}

TEST_CASE("strangers are told why not, and keep no friend out") {
    Host host;
    Guest mistaken({"127.0.0.1", host.port}, "0000000000");
    const Descriptor newer = dial(host.port);
    const Descriptor browser = dial(host.port);
    say(newer, "millstack 2 join k7mq2-x9fd4\n");
    say(browser, "GET / HTTP/1.0\r\n");
    CHECK(mistaken.next() == "given up the host refuses: the code is wrong");
    CHECK(all_heard(newer) == "bye the host speaks version 1 of the protocol, and not \"2\"\n");
    CHECK(all_heard(browser).starts_with("bye this is a game of Millstack"));
    CHECK_FALSE(host.link->take());

    std::vector<Descriptor> idlers;
    while (idlers.size() < 150) idlers.push_back(dial(host.port));
    Guest guest({"127.0.0.1", host.port});
    CHECK(guest.next() == "up ");
    CHECK(hear(idlers.front()).empty());

    const Guest again({"127.0.0.1", host.port});
    CHECK(guest.next() == "given up the other end hung up, saying: someone else has joined with this code");
}

TEST_CASE("a line that is too long, or a flood of them, ends the connection but not the listening") {
    Host host;
    const Descriptor wordy = host.visit();
    say(wordy, std::string(5000, 'a'));
    CHECK(host.next() == "down the other end sent a line of more than 4096 bytes");
    CHECK(all_heard(wordy).ends_with("bye you sent a line of more than 4096 bytes\n"));

    const Descriptor hasty = host.visit();
    say(hasty, join(std::vector<std::string>(3000, "ping"), "\n"));
    CHECK(host.next() == "down the other end sent more than 1000 lines in a second");
}

TEST_CASE("a guest tries again after a cut, but not where something else answers") {
    const Listener impostor;
    Guest guest({"127.0.0.1", impostor.port});
    impostor.take();
    CHECK(guest.next() == "down the connection was cut");
    const Descriptor second = impostor.take();
    say(second, "millstack 2 welcome\n");
    CHECK(guest.next() == "given up the host speaks version \"2\" of the protocol, and not 1");
}

TEST_CASE("a port that is taken is refused by name") {
    const Listener taken;
    CHECK_THROWS_WITH(listen_for({{"127.0.0.1", taken.port}, the_code}, [] {}),
                      concat("can't listen on 127.0.0.1:", taken.port, ": Address already in use").c_str());
}

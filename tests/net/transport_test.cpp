// The real links, on the loopback address.
#include <doctest/doctest.h>

#include "net/links.hpp"

using namespace millstack;
using namespace millstack::net;
using namespace millstack::test;

namespace {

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
        HostEnd host(address);
        GuestEnd guest({address, host.port});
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

TEST_CASE("strangers keep no friend out, and displace none") {
    HostEnd host;
    std::vector<Descriptor> idlers;
    while (idlers.size() < 150) idlers.push_back(dial(host.port));
    GuestEnd guest(host.address());
    CHECK(guest.next() == "up ");
    CHECK(host.next().starts_with("up "));
    CHECK(hear(idlers.front()).empty());

    GuestEnd mistaken(host.address(), "0000000000000000");
    CHECK(mistaken.next() == "given up the host refuses: the code is wrong");
    for (const char* words : {"GET / HTTP/1.0\r\n", "millstack 1 join 0000000000\n"}) {
        const Descriptor stranger = dial(host.port);
        say(stranger, words);
        all_heard(stranger);
    }
    guest.link->send("still here\n");
    CHECK(host.next() == "line still here");

    const GuestEnd again(host.address());
    CHECK(guest.next() == "given up the other end hung up, saying: someone else has joined with this code");
}

TEST_CASE("a line that is too long, or a flood of them, ends the connection but not the listening") {
    HostEnd host;
    for (const auto& [lines, fault] :
         {std::pair(std::string(5000, 'a'), "a line of more than 4096 bytes"),
          {join(std::vector<std::string>(3000, "ping"), "\n"), "more than 1000 lines in a second"}}) {
        GuestEnd guest(host.address());
        REQUIRE(guest.next() == "up ");
        REQUIRE(host.next().starts_with("up "));
        guest.link->send(lines);
        CHECK(host.next() == fmt::format("down the other end sent {}", fault));
        CHECK(guest.next().ends_with(fmt::format("you sent {}", fault)));
    }
}

TEST_CASE("a guest of release 1.1 is told to upgrade, and the code that it has exposed is replaced") {
    HostEnd host;
    const Descriptor old = dial(host.port);
    say(old, fmt::format("millstack 1 join {} Bob\n", the_code));
    CHECK(all_heard(old).starts_with("bye your Millstack is older than the host's, so you must upgrade"));
    const std::string event = host.next();
    REQUIRE(event.starts_with("new code "));
    CHECK(GuestEnd(host.address()).next() == "given up the host refuses: the code is wrong");
    CHECK(GuestEnd(host.address(), std::string(words_of(event).back())).next() == "up ");
}

TEST_CASE("a guest tries again after a cut, but not where release 1.1 answers") {
    const Listener old;
    GuestEnd guest({"127.0.0.1", old.port});
    old.take();
    CHECK(guest.next() == "down the connection was cut");
    const Descriptor second = old.take();
    CHECK(hear(second).find('\n') != std::string::npos);  // It answers only to a whole line.
    say(second, "bye this is a game of Millstack, and that was no request to join it\n");
    CHECK(guest.next() ==
          "given up the host has Millstack 1.1, whose link is not encrypted, and must upgrade");
}

TEST_CASE("a port that is taken is refused by name") {
    const Listener taken;
    CHECK_THROWS_WITH(
        listen_for({{"127.0.0.1", taken.port}, the_code}, Waker()),
        fmt::format("can't listen on 127.0.0.1:{}: Address already in use", taken.port).c_str());
}

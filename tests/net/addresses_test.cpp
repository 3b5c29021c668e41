#include "net/transport/addresses.hpp"

#include <doctest/doctest.h>

#include "net/loopback.hpp"

using namespace millstack;
using namespace millstack::net;
using namespace millstack::test;

TEST_CASE("a host shows each address that another machine could use, IPv4 first") {
    std::vector<asio::ip::address> all;
    for (const char* text :
         {"127.0.0.1", "2001:db8::5", "::1", "192.0.2.5", "fe80::1", "169.254.3.4", "198.51.100.7"})
        all.push_back(asio::ip::make_address(text));
    CHECK(useful_addresses(all, true) ==
          std::vector<std::string>{"192.0.2.5", "198.51.100.7", "2001:db8::5"});
    CHECK(useful_addresses(all, false).size() == 2);
    CHECK(useful_addresses({}, true) == std::vector<std::string>{"127.0.0.1"});
}

TEST_CASE("being offline is told from a name that doesn't exist, and from a host that doesn't answer") {
    const Address address{"ann.test"};
    CHECK(lookup_trouble(asio::error::host_not_found, address) == "no host is known as ann.test");
    CHECK(lookup_trouble(asio::error::host_not_found_try_again, address)
              .starts_with("this machine seems to be offline"));
    CHECK(connection_trouble(asio::error::network_unreachable, address)
              .starts_with("this machine seems to be offline"));
    CHECK(connection_trouble(asio::error::connection_refused, address) ==
          "nobody answers at ann.test:7924 (connection refused)");
}

TEST_CASE("an address that never answers doesn't hold up the next") {
    // A listener whose queue is full leaves further connections unanswered.
    const Listener silent(0);
    const Descriptor filler = dial(silent.port);
    const Listener answering;
    const auto at = [](const Listener& listener) {
        return asio::ip::tcp::endpoint(asio::ip::address_v4::loopback(), listener.port);
    };

    asio::io_context io;
    std::uint16_t reached = 0;
    std::make_shared<ConnectionRace>(io, [&](std::error_code error, asio::ip::tcp::socket socket) {
        if (!error) reached = socket.remote_endpoint().port();
    })->start({at(silent), at(answering)});
    io.run();
    CHECK(reached == answering.port);
}

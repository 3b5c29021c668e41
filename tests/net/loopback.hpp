// Bare sockets, all on the loopback address.
#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <string>

#include "millstack/support/descriptor.hpp"

namespace millstack::test {

inline sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

inline Descriptor own_socket(int number) {
    const int on = 1;
    fcntl(number, F_SETFD, FD_CLOEXEC);
    setsockopt(number, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return Descriptor(number);
}

/// False if nothing listens there.
inline Descriptor dial(std::uint16_t port) {
    Descriptor connection = own_socket(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address = loopback(port);
    if (connect(connection.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        connection.close();
    return connection;
}

/// On any port that is free.
struct Listener {
    Descriptor listening = own_socket(socket(AF_INET, SOCK_STREAM, 0));
    std::uint16_t port = 0;

    explicit Listener(int queue = 8) {
        sockaddr_in address = loopback(0);
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (bind(listening.number(), generic, size) != 0 || listen(listening.number(), queue) != 0)
            throw std::runtime_error("can't listen on the loopback address");
        getsockname(listening.number(), generic, &size);
        port = ntohs(address.sin_port);
    }

    Descriptor take() const { return own_socket(accept(listening.number(), nullptr, nullptr)); }
};

inline void say(const Descriptor& connection, std::string_view bytes) {
    send(connection.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

/// Empty at the end, or after a time that only a hang would need.
inline std::string hear(const Descriptor& connection) {
    pollfd input{connection.number(), POLLIN};
    std::array<char, 4096> bytes{};
    const ssize_t count = poll(&input, 1, 30'000) > 0 ? read(input.fd, bytes.data(), bytes.size()) : 0;
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace millstack::test

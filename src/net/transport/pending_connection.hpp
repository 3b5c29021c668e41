#pragma once

#include "net/transport/connection.hpp"

namespace millstack::net {

/// A connection to a host that has not yet proved that it has the code.
class PendingConnection : public std::enable_shared_from_this<PendingConnection> {
public:
    struct Handlers {
        std::function<void(const std::shared_ptr<Connection>& connection, std::string_view first_line)>
            on_authenticated;
        std::function<void()> refused;

        /// Called with the unencrypted line by which release 1.1 asks to join.
        std::function<void(std::string_view line)> on_old_release;
    };

    PendingConnection(asio::ip::tcp::socket socket, std::shared_ptr<TlsContext> tls, Handlers handlers);

    void start();
    void close();

    bool is_open() const { return connection_ ? connection_->is_open() : socket_.is_open(); }

    /// Whether it has begun a handshake, as the friend would have.
    bool has_begun() const { return connection_ != nullptr; }

    /// Whether it has begun in plain text, as release 1.1 does.
    bool is_being_turned_away() const { return first_byte_ == 'm'; }

private:
    void start_tls();
    void turn_away();

    asio::ip::tcp::socket socket_;  ///< Until the connection takes it.
    asio::steady_timer timer_;
    std::shared_ptr<TlsContext> tls_;
    Handlers handlers_;
    std::shared_ptr<Connection> connection_;
    char first_byte_ = 0;
    std::string line_;
};

}  // namespace millstack::net

#pragma once

#include <asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "net/transport/tls.hpp"

namespace millstack::net {

/// One TLS connection, which carries lines of text. It runs on its transport's thread, and its pending
/// operations keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    enum class TlsResult : std::uint8_t {
        Done,
        Cut,
        KeyRefused,  ///< The other end lacks the key, or bytes were changed on the way.
        OldRelease,  ///< The answer is the plain text with which release 1.1 refuses a stranger.
        NotTls,
    };

    /// At most one of `on_lost` and `on_violation` is called, and nothing after the connection has been
    /// closed from this end.
    struct Handlers {
        std::function<void(std::string_view line)> on_line;
        std::function<void(const std::string& cause)> on_lost;
        std::function<void(const std::string& fault)>
            on_violation;                    ///< The peer broke a limit. A last line can still be sent.
        std::function<void()> on_heartbeat;  ///< Optional. Called every second.
    };

    Connection(asio::ip::tcp::socket socket, std::shared_ptr<TlsContext> tls);

    /// Call this first. Unless the result is Done, the connection is closed.
    void start_tls(std::function<void(TlsResult)> finished);

    /// May be called again, to hand the connection on.
    void listen(Handlers handlers);

    void send(std::string_view lines);

    /// Sends a last line, and then closes.
    void close_with(std::string_view last_line);
    void close();

    bool is_open() const { return stream_.next_layer().is_open(); }

private:
    TlsResult result_of(std::error_code error);
    void read();
    void take_lines();
    void write();
    void await_heartbeat();
    void close_after(std::chrono::seconds time);
    void lose(const std::string& cause);

    std::shared_ptr<TlsContext> tls_;
    TlsStream stream_;
    asio::steady_timer timer_;
    std::string first_bytes_;  ///< The first bytes that the other end sent.

    /// Null once it is closing. Shared, as a handler may replace them all.
    std::shared_ptr<Handlers> handlers_;
    std::array<char, 4096> buffer_{};
    std::string unread_;
    std::string unsent_;
    std::string sending_;
    bool has_sent_all_ = false;
    int silent_heartbeats_ = 0;
    int lines_heard_ = 0;  ///< Since the last heartbeat, or the last line sent.
};

}  // namespace millstack::net

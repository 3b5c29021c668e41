#pragma once

#include <asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "net/tls.hpp"

namespace millstack::net {

/// One encrypted connection, as lines. It lives on its link's thread, for as long as it has work there.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    enum class TlsResult : std::uint8_t {
        Done,
        Cut,
        KeyRefused,  ///< The other end lacks the key, or bytes were changed on the way.
        OldRelease,  ///< The answer is the plain text with which release 1.1 refuses a stranger.
        NotTls,
    };

    /// At most one of `lost` and `abused` is called, and nothing after the connection has been closed from
    /// this end.
    struct Handlers {
        std::function<void(std::string_view line)> heard;
        std::function<void(const std::string& cause)> lost;
        std::function<void(const std::string& fault)> abused;  ///< It is still open, for last words.
        std::function<void()> beat;                            ///< Optional. Called every second.
    };

    Connection(asio::ip::tcp::socket socket, std::shared_ptr<TlsContext> tls);

    /// Comes first. Unless the result is Done, the connection is closed.
    void shake_hands(std::function<void(TlsResult)> finished);

    /// May be called again, to hand the connection on.
    void listen(Handlers handlers);

    void send(std::string_view lines);

    /// Closes once the words are out.
    void close_with(std::string_view last_words);
    void close();

    bool is_open() const { return stream_.next_layer().is_open(); }

private:
    TlsResult result_of(std::error_code error);
    void read();
    void take_lines();
    void write();
    void await_beat();
    void close_after(std::chrono::seconds time);
    void lose(const std::string& cause);

    std::shared_ptr<TlsContext> tls_;
    TlsStream stream_;
    asio::steady_timer timer_;
    std::string first_bytes_;  ///< That the other end has sent.

    /// Null once it is closing. Shared, as a handler may replace them all.
    std::shared_ptr<Handlers> handlers_;
    std::array<char, 4096> buffer_{};
    std::string unread_;
    std::string unsent_;
    std::string sending_;
    bool has_said_all_ = false;
    int silent_beats_ = 0;
    int lines_heard_ = 0;  ///< Since the last beat, or the last that was sent.
};

}  // namespace millstack::net

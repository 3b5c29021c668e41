#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

namespace millstack::remote {

/// One connection, as lines. It lives on its link's thread, for as long as it has work there.
class Wire : public std::enable_shared_from_this<Wire> {
public:
    /// At most one of the last two is called, and none after the wire has been closed from this end.
    struct Handlers {
        std::function<void(std::string_view line)> heard;
        std::function<void(const std::string& cause)> lost;
        std::function<void(const std::string& fault)> abused;  ///< It is still open, for last words.
    };

    explicit Wire(asio::ip::tcp::socket socket);

    /// May be called again, to hand the wire on.
    void listen(Handlers handlers);

    /// From now on it pings, so that the other end can tell silence from thought.
    void keep_alive() { pings_ = true; }

    void send(std::string_view lines);

    /// Closes once the words are out, which they are only after the delay.
    void close_with(std::string last_words, std::chrono::milliseconds delay = {});
    void close();

    bool is_open() const { return socket_.is_open(); }

private:
    void read();
    void take_lines();
    void write();
    void await_beat();
    void lose(const std::string& cause);

    asio::ip::tcp::socket socket_;
    asio::steady_timer timer_;
    std::shared_ptr<Handlers>
        handlers_;  ///< Null once it is closing. Shared, as a handler may replace them all.
    std::array<char, 4096> buffer_{};
    std::string unread_;
    std::string unsent_;
    std::string sending_;
    bool pings_ = false;
    bool has_said_all_ = false;
    int silent_beats_ = 0;
    int lines_heard_ = 0;  ///< Since the last beat, or the last that was sent.
};

}  // namespace millstack::remote

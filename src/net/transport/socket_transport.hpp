#pragma once

#include <asio/io_context.hpp>
#include <deque>
#include <future>
#include <mutex>

#include "net/transport/connection.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {

/// A first line begins with these. docs/dev/protocol.md has the whole protocol.
inline constexpr std::string_view protocol_name = "millstack";
inline constexpr std::string_view protocol_version = "2";

/// What the host's transport and the guest's share: a thread, the friend's connection, and the events that
/// wait for the view. The protected members run on that thread, except start() and stop().
class SocketTransport : public Transport {
public:
    ~SocketTransport() override;

    std::optional<TransportEvent> take() override;
    TransportTime now() override;
    bool has_dropped() const override;
    void send(std::string lines) override;
    void dismiss(std::string fault) override;

protected:
    explicit SocketTransport(Waker waker) : waker_(std::move(waker)) {}

    /// A derived class calls start() last in its constructor, and stop() first in its destructor.
    void start();
    void stop();

    /// Cancels all that is pending, apart from the friend's connection.
    virtual void cancel_pending() = 0;

    /// The friend's connection has ended, by accident or because one end broke the protocol.
    enum class Disconnect : bool { Accident, Fault };
    virtual void on_disconnect(Disconnect kind, const std::string& cause) = 0;

    /// Makes it the friend's connection, in place of any other.
    void admit(const std::shared_ptr<Connection>& connection, std::string name);
    void post(TransportEvent event);

    asio::io_context& io() { return *io_; }

    /// Set during a DNS lookup, which can't be cancelled.
    bool resolving_ = false;

private:
    void on_line(std::string_view line);
    void report_violation(const std::string& fault);
    void disconnect(Disconnect kind, const std::string& cause);
    void on_current_connection(std::function<void()> work);

    Waker waker_;
    std::unique_ptr<asio::io_context> io_ = std::make_unique<asio::io_context>();
    std::shared_ptr<Connection> connection_;
    bool was_up_ = false;  ///< Whether the last event said that the connection was up.
    int ups_posted_ = 0;
    int ups_taken_ = 0;  ///< On the view's thread.

    mutable std::mutex mutex_;
    std::deque<TransportEvent> events_;
    std::chrono::steady_clock::duration time_awake_{};
    std::chrono::steady_clock::time_point last_awake_;
    std::optional<TransportTime> resumed_at_;  ///< After a suspension that ended the connection.

    std::future<void> finished_;
    std::jthread thread_;
};

}  // namespace millstack::net

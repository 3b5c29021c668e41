#pragma once

#include <asio/io_context.hpp>
#include <deque>
#include <future>
#include <mutex>

#include "net/connection.hpp"
#include "net/transport.hpp"

namespace millstack::net {

/// A first line begins with these. docs/friends.md has the whole protocol.
inline constexpr std::string_view protocol_name = "millstack";
inline constexpr std::string_view protocol_version = "2";

/// What the host's link and the guest's share: a thread, the friend's connection, and the events that wait
/// for the view. All that is protected runs on that thread, but for start() and stop().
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

    /// The last thing that a derived class's constructor does, and the first that its destructor does.
    void start();
    void stop();

    /// Cancels all that is pending, apart from the friend's connection.
    virtual void wind_down() = 0;

    /// The friend's connection has ended, by mishap or because one end found fault with the other.
    enum class Parting : bool { Mishap, Fault };
    virtual void parted(Parting parting, const std::string& cause) = 0;

    /// Makes it the friend's connection, in place of any other.
    void admit(const std::shared_ptr<Connection>& connection, std::string name);
    void post(TransportEvent event);

    asio::io_context& io() { return *io_; }

    /// While a name is being looked up, which nothing can cut short.
    bool resolving_ = false;

private:
    void heard(std::string_view line);
    void find_fault(const std::string& fault);
    void part(Parting parting, const std::string& cause);
    void on_current_connection(std::function<void()> work);

    Waker waker_;
    std::unique_ptr<asio::io_context> io_ = std::make_unique<asio::io_context>();
    std::shared_ptr<Connection> connection_;
    bool was_up_ = false;  ///< By the last event.
    int ups_posted_ = 0;
    int ups_taken_ = 0;  ///< On the view's thread.

    mutable std::mutex mutex_;
    std::deque<TransportEvent> events_;
    std::chrono::steady_clock::duration time_awake_{};
    std::chrono::steady_clock::time_point last_awake_;
    std::optional<TransportTime>
        resumed_at_;  ///< From a suspension that was long enough to end the connection.

    std::future<void> finished_;
    std::jthread thread_;
};

}  // namespace millstack::net

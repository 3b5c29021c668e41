#include "net/transport/socket_transport.hpp"

#include <algorithm>
#include <asio/post.hpp>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::net {
namespace {

constexpr std::size_t most_waiting_events = 5000;
constexpr std::chrono::milliseconds time_for_last_words{300};

}  // namespace

SocketTransport::~SocketTransport() {
    connection_.reset();
    // Destroying the context waits for a DNS lookup, and the screen must not wait for that.
    if (resolving_) std::thread([io = std::move(io_)] {}).detach();
}

void SocketTransport::start() {
    std::packaged_task<void()> run([this] { io_->run(); });
    finished_ = run.get_future();
    thread_ = start_thread(std::move(run));
}

void SocketTransport::stop() {
    asio::post(*io_, [this] {
        cancel_pending();
        if (connection_) std::exchange(connection_, nullptr)->close_with("leave\n");
    });
    finished_.wait_for(time_for_last_words);
    io_->stop();
    thread_.join();
}

std::optional<TransportEvent> SocketTransport::take() {
    const std::scoped_lock lock(mutex_);
    if (events_.empty()) return std::nullopt;
    TransportEvent event = std::move(events_.front());
    events_.pop_front();
    if (event.kind == TransportEvent::Kind::Up) ++ups_taken_;
    return event;
}

TransportTime SocketTransport::now() {
    // While there is a connection this is called at every beat, so a longer gap means a suspension.
    constexpr std::chrono::milliseconds longest_gap{1200};
    const std::scoped_lock lock(mutex_);
    const auto real_time = std::chrono::steady_clock::now();
    const auto gap = real_time - std::exchange(last_awake_, real_time);
    time_awake_ += std::min<std::chrono::steady_clock::duration>(gap, longest_gap);
    const auto awake = std::chrono::floor<TransportTime>(time_awake_);
    if (gap >= longest_silence) resumed_at_ = awake;
    return awake;
}

bool SocketTransport::has_dropped() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(events_, &TransportEvent::ends_connection);
}

void SocketTransport::send(std::string lines) {
    on_current_connection([this, lines = std::move(lines)] { connection_->send(lines); });
}

void SocketTransport::dismiss(std::string fault) {
    on_current_connection([this, fault = std::move(fault)] { report_violation(fault); });
}

void SocketTransport::on_current_connection(std::function<void()> work) {
    asio::post(*io_, [this, connection = ups_taken_, work = std::move(work)] {
        if (connection_ && connection == ups_posted_) work();
    });
}

void SocketTransport::post(TransportEvent event) {
    event.at = now();
    const bool is_first_down =
        event.ends_connection() && std::exchange(was_up_, event.kind == TransportEvent::Kind::Up);
    {
        const std::scoped_lock lock(mutex_);
        if (event.kind == TransportEvent::Kind::Up) resumed_at_.reset();
        if (event.kind == TransportEvent::Kind::Down && resumed_at_ &&
            event.at - *resumed_at_ < std::chrono::seconds(2) && is_first_down)
            event = {TransportEvent::Kind::Suspended, "this program was suspended", event.at};
        // A view that is held up needs only the last of many pings.
        const auto is_ping = [](const TransportEvent& each) {
            return each.kind == TransportEvent::Kind::Line && each.text == "ping";
        };
        if (is_ping(event) && !events_.empty() && is_ping(events_.back())) events_.pop_back();
        events_.push_back(std::move(event));
    }
    waker_.wake();
}

void SocketTransport::admit(const std::shared_ptr<Connection>& connection, std::string name) {
    // The old connection is most likely dead, although that has not been noticed yet.
    if (connection_) connection_->close_with("bye someone else has joined with this code\n");
    connection_ = connection;
    connection_->listen({[this](std::string_view line) { on_line(line); },
                         [this](const std::string& cause) { disconnect(Disconnect::Accident, cause); },
                         [this](const std::string& fault) { report_violation(fault); },
                         [this] {
                             now();
                             connection_->send("ping\n");
                         }});
    ++ups_posted_;
    post({TransportEvent::Kind::Up, std::move(name)});
}

void SocketTransport::on_line(std::string_view line) {
    constexpr std::string_view bye = "bye ";
    if (line == "leave" || line.starts_with(bye)) {
        connection_->close();
        if (line == "leave") return disconnect(Disconnect::Accident, "your friend has left");
        return disconnect(Disconnect::Fault, fmt::format("the other end hung up, saying: {}",
                                                         printable(line.substr(bye.size()), 200)));
    }
    std::unique_lock lock(mutex_);
    const bool is_swamped = events_.size() >= most_waiting_events;
    lock.unlock();
    if (is_swamped) return report_violation("lines faster than they could be read");
    post({TransportEvent::Kind::Line, std::string(line)});
}

void SocketTransport::report_violation(const std::string& fault) {
    connection_->close_with(fmt::format("bye you sent {}\n", fault));
    disconnect(Disconnect::Fault, fmt::format("the other end sent {}", fault));
}

void SocketTransport::disconnect(Disconnect kind, const std::string& cause) {
    connection_.reset();
    on_disconnect(kind, cause);
}

}  // namespace millstack::net

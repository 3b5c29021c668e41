#include "net/transport/connection.hpp"

#include <fcntl.h>

#include "millstack/support/text.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {
namespace {

/// Silence is counted in heartbeats, not by the clock, so that the other end isn't blamed when this program
/// is suspended.
constexpr std::chrono::seconds on_heartbeat{1};
constexpr int most_silent_beats = Transport::longest_silence / on_heartbeat;

constexpr int most_lines_in_a_beat = 1000;
constexpr std::size_t most_unsent_bytes = 4 << 20;

}  // namespace

Connection::Connection(asio::ip::tcp::socket socket, std::shared_ptr<TlsContext> tls)
    : tls_(std::move(tls)), stream_(tls_->wrap(std::move(socket))), timer_(stream_.get_executor()) {
    std::error_code gone;
    stream_.next_layer().set_option(asio::ip::tcp::no_delay(true), gone);
    fcntl(stream_.next_layer().native_handle(), F_SETFD, FD_CLOEXEC);
}

void Connection::start_tls(std::function<void(TlsResult)> finished) {
    const auto note_first_bytes = [](int sending, int, int type, const void* bytes, std::size_t count, SSL*,
                                     void* kept) {
        std::string& first = *static_cast<std::string*>(kept);
        if (sending == 0 && type == SSL3_RT_HEADER && first.empty())
            first.assign(static_cast<const char*>(bytes), count);
    };
    SSL_set_msg_callback(stream_.native_handle(), note_first_bytes);
    SSL_set_msg_callback_arg(stream_.native_handle(), &first_bytes_);
    close_after(Transport::longest_silence);
    stream_.async_handshake(tls_->role(), [this, self = shared_from_this(),
                                           finished = std::move(finished)](std::error_code error) {
        const TlsResult result = result_of(error);
        timer_.cancel();
        if (result != TlsResult::Done) close();
        finished(result);
    });
}

Connection::TlsResult Connection::result_of(std::error_code error) {
    if (!is_open()) return TlsResult::Cut;
    if (!error) return TlsContext::used_key(stream_) ? TlsResult::Done : TlsResult::KeyRefused;
    if (error.category() != asio::error::get_ssl_category()) return TlsResult::Cut;
    if (first_bytes_.starts_with("bye ")) return TlsResult::OldRelease;
    const bool is_tls =
        first_bytes_.starts_with(SSL3_RT_HANDSHAKE) || first_bytes_.starts_with(SSL3_RT_ALERT);
    return is_tls ? TlsResult::KeyRefused : TlsResult::NotTls;
}

void Connection::listen(Handlers handlers) {
    if (std::exchange(handlers_, std::make_shared<Handlers>(std::move(handlers)))) return;
    read();
    await_heartbeat();
}

void Connection::read() {
    stream_.async_read_some(asio::buffer(buffer_),
                            [this, self = shared_from_this()](std::error_code error, std::size_t count) {
                                if (error.category() == asio::error::get_ssl_category())
                                    return lose("something changed the bytes on their way");
                                if (error) return lose("the connection was cut");
                                // To close with bytes unread would reset the connection, and might destroy
                                // our last words.
                                if (handlers_) unread_.append(buffer_.data(), count);
                                take_lines();
                                if (is_open()) read();
                            });
}

void Connection::take_lines() {
    while (const auto handlers = handlers_) {
        const std::size_t end = unread_.find('\n');
        if (std::min(end, unread_.size()) > Transport::longest_line)
            return handlers->on_violation(
                fmt::format("a line of more than {} bytes", Transport::longest_line));
        if (end == std::string::npos) return;
        if (++lines_heard_ > most_lines_in_a_beat)
            return handlers->on_violation(
                fmt::format("more than {} lines in a second", most_lines_in_a_beat));
        const std::string line = unread_.substr(0, end);
        unread_.erase(0, end + 1);
        silent_heartbeats_ = 0;
        handlers->on_line(line);
    }
}

void Connection::send(std::string_view lines) {
    lines_heard_ = 0;
    unsent_ += lines;
    if (unsent_.size() > most_unsent_bytes) return lose("the other end has stopped reading");
    if (sending_.empty()) write();
}

void Connection::write() {
    sending_ += std::exchange(unsent_, {});
    if (sending_.empty()) {
        std::error_code gone;
        if (has_sent_all_) stream_.next_layer().shutdown(asio::socket_base::shutdown_send, gone);
        return;
    }
    // A failed write is not reported here: reading fails too, once it has delivered what arrived.
    stream_.async_write_some(asio::buffer(sending_),
                             [this, self = shared_from_this()](std::error_code error, std::size_t count) {
                                 if (error) return;
                                 sending_.erase(0, count);
                                 write();
                             });
}

void Connection::await_heartbeat() {
    timer_.expires_after(on_heartbeat);
    timer_.async_wait([this, self = shared_from_this()](std::error_code cancelled) {
        if (cancelled || !handlers_) return;
        if (++silent_heartbeats_ > most_silent_beats)
            return lose(
                fmt::format("nothing has come for {} seconds", most_silent_beats * on_heartbeat.count()));
        await_heartbeat();
        lines_heard_ = 0;
        if (const auto handlers = handlers_; handlers->on_heartbeat) handlers->on_heartbeat();
    });
}

void Connection::close_with(std::string_view last_line) {
    if (!std::exchange(handlers_, nullptr)) return;
    has_sent_all_ = true;
    close_after(on_heartbeat);
    send(last_line);
}

void Connection::close_after(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
        if (!cancelled) self->close();
    });
}

void Connection::close() {
    handlers_.reset();
    timer_.cancel();
    std::error_code gone;
    stream_.next_layer().close(gone);
}

void Connection::lose(const std::string& cause) {
    const auto handlers = handlers_;
    close();
    if (handlers) handlers->on_lost(cause);
}

}  // namespace millstack::net

#include "remote/friend/wire.hpp"

#include <fcntl.h>

#include "millstack/support/text.hpp"
#include "remote/friend/link.hpp"

namespace millstack::remote {
namespace {

/// Silence is counted in beats and not by the clock, so that it isn't blamed on the other end if we are
/// suspended.
constexpr std::chrono::seconds beat{1};
constexpr int most_silent_beats = 6;

constexpr int most_lines_in_a_beat = 1000;
constexpr std::size_t most_unsent_bytes = 4 << 20;

}  // namespace

Wire::Wire(asio::ip::tcp::socket socket) : socket_(std::move(socket)), timer_(socket_.get_executor()) {
    std::error_code gone;
    socket_.set_option(asio::ip::tcp::no_delay(true), gone);
    fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);
}

void Wire::listen(Handlers handlers) {
    if (std::exchange(handlers_, std::make_shared<Handlers>(std::move(handlers)))) return;
    read();
    await_beat();
}

void Wire::read() {
    socket_.async_read_some(asio::buffer(buffer_),
                            [this, self = shared_from_this()](std::error_code error, std::size_t count) {
                                if (error) return lose("the connection was cut");
                                // To close with bytes unread would reset the connection, and might destroy
                                // our last words.
                                if (handlers_) unread_.append(buffer_.data(), count);
                                take_lines();
                                if (is_open()) read();
                            });
}

void Wire::take_lines() {
    while (const auto handlers = handlers_) {
        const std::size_t end = unread_.find('\n');
        if (std::min(end, unread_.size()) > Link::longest_line)
            return handlers->abused(concat("a line of more than ", Link::longest_line, " bytes"));
        if (end == std::string::npos) return;
        if (++lines_heard_ > most_lines_in_a_beat)
            return handlers->abused(concat("more than ", most_lines_in_a_beat, " lines in a second"));
        const std::string line = unread_.substr(0, end);
        unread_.erase(0, end + 1);
        silent_beats_ = 0;
        if (!pings_ || line != "ping") handlers->heard(line);
    }
}

void Wire::send(std::string_view lines) {
    lines_heard_ = 0;
    unsent_ += lines;
    if (unsent_.size() > most_unsent_bytes) return lose("the other end has stopped reading");
    if (sending_.empty()) write();
}

void Wire::write() {
    sending_ += std::exchange(unsent_, {});
    if (sending_.empty()) {
        std::error_code gone;
        if (has_said_all_) socket_.shutdown(asio::socket_base::shutdown_send, gone);
        return;
    }
    // A failure shows in reading too, after all that could still be read.
    socket_.async_write_some(asio::buffer(sending_),
                             [this, self = shared_from_this()](std::error_code error, std::size_t count) {
                                 if (error) return;
                                 sending_.erase(0, count);
                                 write();
                             });
}

void Wire::await_beat() {
    timer_.expires_after(beat);
    timer_.async_wait([this, self = shared_from_this()](std::error_code cancelled) {
        if (cancelled || !handlers_) return;
        if (++silent_beats_ > most_silent_beats)
            return lose(concat("nothing has come for ", most_silent_beats * beat.count(), " seconds"));
        await_beat();
        lines_heard_ = 0;
        if (pings_) send("ping\n");
    });
}

void Wire::close_with(std::string last_words, std::chrono::milliseconds delay) {
    if (!std::exchange(handlers_, nullptr)) return;
    timer_.expires_after(delay);
    timer_.async_wait([this, self = shared_from_this(), words = std::move(last_words)](std::error_code) {
        if (!is_open()) return;
        has_said_all_ = true;
        timer_.expires_after(beat);
        timer_.async_wait([self](std::error_code) { self->close(); });
        send(words);
    });
}

void Wire::close() {
    handlers_.reset();
    timer_.cancel();
    std::error_code gone;
    socket_.close(gone);
}

void Wire::lose(const std::string& cause) {
    const auto handlers = handlers_;
    close();
    if (handlers) handlers->lost(cause);
}

}  // namespace millstack::remote

#include "net/transport/pending_connection.hpp"

#include <fcntl.h>

#include <asio/read_until.hpp>
#include <asio/write.hpp>

#include "millstack/support/text.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {
namespace {

/// Release 1.1 shows what follows "bye" after the words "the host refuses:".
constexpr std::string_view please_upgrade =
    "bye your Millstack is older than the host's, so you must upgrade it. Then ask the host for the code "
    "again\n";

}  // namespace

PendingConnection::PendingConnection(asio::ip::tcp::socket socket, std::shared_ptr<TlsContext> tls,
                                     Handlers handlers)
    : socket_(std::move(socket)),
      timer_(socket_.get_executor()),
      tls_(std::move(tls)),
      handlers_(std::move(handlers)) {
    fcntl(socket_.native_handle(), F_SETFD, FD_CLOEXEC);
}

void PendingConnection::start() {
    timer_.expires_after(Transport::longest_silence);
    timer_.async_wait([self = shared_from_this()](std::error_code) { self->close(); });
    socket_.async_receive(asio::buffer(&first_byte_, 1), asio::socket_base::message_peek,
                          [this, self = shared_from_this()](std::error_code error, std::size_t) {
                              if (error || !is_open()) return close();
                              is_being_turned_away() ? turn_away() : start_tls();
                          });
}

void PendingConnection::start_tls() {
    connection_ = std::make_shared<Connection>(std::move(socket_), tls_);
    connection_->start_tls([this, self = shared_from_this()](Connection::TlsResult result) {
        if (result != Connection::TlsResult::Done) {
            handlers_.refused();
            return close();
        }
        // The timer keeps this object alive, and closes the connection before it lets go.
        const auto on_line = [this](std::string_view line) {
            handlers_.on_authenticated(std::exchange(connection_, nullptr), line);
            close();
        };
        connection_->listen(
            {on_line, [this](const std::string&) { close(); }, [this](const std::string&) { close(); }});
    });
}

/// The line begins "millstack 1 join". Nothing is ever played unencrypted.
void PendingConnection::turn_away() {
    asio::async_read_until(socket_, asio::dynamic_buffer(line_, Transport::longest_line), '\n',
                           [this, self = shared_from_this()](std::error_code error, std::size_t length) {
                               handlers_.refused();
                               if (error) return close();
                               handlers_.on_old_release(std::string_view(line_).substr(0, length));
                               asio::async_write(socket_, asio::buffer(please_upgrade),
                                                 [self](std::error_code, std::size_t) { self->close(); });
                           });
}

void PendingConnection::close() {
    timer_.cancel();
    std::error_code gone;
    socket_.close(gone);
    if (connection_) connection_->close();
}

}  // namespace millstack::net

#pragma once

#include <array>
#include <asio/ip/tcp.hpp>
#include <asio/ssl/context.hpp>
#include <asio/ssl/stream.hpp>
#include <string_view>

namespace millstack::net {

using TlsStream = asio::ssl::stream<asio::ip::tcp::socket>;

/// TLS 1.3 with a pre-shared key that is derived from a code, and with no other way in. docs/dev/protocol.md
/// has the parameters.
class TlsContext {
public:
    using Key = std::array<unsigned char, 32>;

    /// Deriving the key is slow on purpose: it takes about a tenth of a second. Throws Error.
    TlsContext(std::string_view code, TlsStream::handshake_type role);
    TlsContext(const TlsContext&) = delete;
    TlsContext& operator=(const TlsContext&) = delete;

    TlsStream::handshake_type role() const { return role_; }

    /// The stream must not outlive this.
    TlsStream wrap(asio::ip::tcp::socket socket) { return {std::move(socket), context_}; }

    /// Whether a finished handshake rests on the key, and not on a certificate.
    static bool used_key(TlsStream& stream) { return SSL_session_reused(stream.native_handle()) == 1; }

private:
    TlsStream::handshake_type role_;
    Key key_{};
    asio::ssl::context context_{asio::ssl::context::tlsv13};
};

}  // namespace millstack::net

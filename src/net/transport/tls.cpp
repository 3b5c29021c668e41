#include "net/transport/tls.hpp"

#include <openssl/evp.h>

#include <algorithm>

#include "millstack/net/invitation.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::net {
namespace {

/// The key's identity, and also the salt.
constexpr std::string_view identity = "millstack 2";

void require(bool succeeded) {
    if (succeeded) return;
    const char* reason = ERR_reason_error_string(ERR_get_error());
    throw Error(fmt::format("the link can't be encrypted: {}",
                            reason != nullptr ? reason : "OpenSSL gives no reason"));
}

TlsContext::Key key_from(std::string_view code) {
    constexpr std::uint64_t most_memory = 64 << 20;
    const std::string password = canonical_code(code);
    TlsContext::Key key{};
    require(EVP_PBE_scrypt(password.data(), password.size(),
                           reinterpret_cast<const unsigned char*>(identity.data()), identity.size(),
                           /*N=*/32768, /*r=*/8, /*p=*/1, most_memory, key.data(), key.size()) == 1);
    return key;
}

/// The ex_data index at which a context keeps its key. Asio uses app_data itself.
int key_slot() {
    static const int slot = SSL_CTX_get_ex_new_index(0, nullptr, nullptr, nullptr, nullptr);
    return slot;
}

/// Returns the key's length, or 0 to fail the handshake.
unsigned copy_key(SSL* connection, unsigned char* buffer, unsigned room) {
    const auto& key =
        *static_cast<TlsContext::Key*>(SSL_CTX_get_ex_data(SSL_get_SSL_CTX(connection), key_slot()));
    if (room < key.size()) return 0;
    std::ranges::copy(key, buffer);
    return static_cast<unsigned>(key.size());
}

unsigned hosts_key(SSL* connection, const char* offered, unsigned char* buffer, unsigned room) {
    return offered != nullptr && offered == identity ? copy_key(connection, buffer, room) : 0;
}

unsigned guests_key(SSL* connection, const char* /*hint*/, char* name, unsigned name_room,
                    unsigned char* buffer, unsigned room) {
    if (name_room <= identity.size()) return 0;
    *std::ranges::copy(identity, name).out = '\0';
    return copy_key(connection, buffer, room);
}

}  // namespace

TlsContext::TlsContext(std::string_view code, TlsStream::handshake_type role)
    : role_(role), key_(key_from(code)) {
    SSL_CTX* context = context_.native_handle();
    require(SSL_CTX_set_ex_data(context, key_slot(), &key_) == 1);
    SSL_CTX_set_psk_server_callback(context, hosts_key);
    SSL_CTX_set_psk_client_callback(context, guests_key);

    // A key from these callbacks goes with SHA-256. Only X25519 is offered, or a stranger could choose a slow
    // group.
    require(SSL_CTX_set_ciphersuites(context, "TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256") == 1);
    require(SSL_CTX_set1_groups_list(context, "X25519") == 1);

    // No root is trusted, so a server that shows a certificate in place of the key is refused.
    if (role == TlsStream::client) context_.set_verify_mode(asio::ssl::verify_peer);

    require(SSL_CTX_set_num_tickets(context, 0) == 1);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_clear_options(context, SSL_OP_ALLOW_NO_DHE_KEX | SSL_OP_ENABLE_MIDDLEBOX_COMPAT);
}

}  // namespace millstack::net

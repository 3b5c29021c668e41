#pragma once

#include "net/message.hpp"
#include "net/reconnect_info.hpp"
#include "net/transport/transport.hpp"

namespace millstack::net {

/// Sends and receives whole messages over a transport. It passes from the handshake to the game, and on to
/// each rematch.
class Channel {
public:
    Channel(std::unique_ptr<Transport> transport, ReconnectInfo info)
        : transport_(std::move(transport)), info_(std::move(info)) {}

    const ReconnectInfo& info() const { return info_; }
    std::string link_file_text(Side friends_side) const {
        return ReconnectInfo{info_.hosts, info_.invitation, friends_side}.text();
    }

    /// The next message, which stays until it is popped. Null if none has come, and also just after the link
    /// has come up or gone down, so that the caller sees each change of connection().
    const Message* peek();
    void pop() { next_.reset(); }

    /// Counts the connections, and is 0 while there is none.
    int connection() const { return up_ ? connections_ : 0; }
    bool has_dropped() const { return transport_->has_dropped(); }
    bool given_up() const { return given_up_; }

    /// False if the connection ended because this program was suspended.
    bool has_stayed() const { return has_stayed_; }

    /// Why there is no connection. Empty before the first try has ended.
    const std::string& trouble() const { return trouble_; }

    /// Why the connection ended, unless a later failure is of more use to the player.
    const std::string& outage() const { return outage_; }

    /// Whether the host's code was replaced since the friend was last let in.
    bool has_new_code() const { return has_new_code_; }

    /// When the last message arrived, and the time now.
    TransportTime last_heard() const { return last_heard_; }
    TransportTime now() { return transport_->now(); }

    /// For the host.
    const std::string& friends_name() const { return friends_name_; }

    void send(const Message& message);

    /// Ends the connection for a breach of the protocol. `fault` completes the sentence "you sent ...".
    void dismiss(const std::string& fault);

private:
    void go_down(std::string trouble, bool replaces_outage);

    std::unique_ptr<Transport> transport_;
    ReconnectInfo info_;
    MessageReader reader_;
    std::optional<Message> next_;
    int connections_ = 0;
    bool up_ = false;
    bool given_up_ = false;
    bool has_stayed_ = true;
    bool has_new_code_ = false;
    TransportTime last_heard_{};
    std::string trouble_;
    std::string outage_;
    std::string friends_name_;
};

}  // namespace millstack::net

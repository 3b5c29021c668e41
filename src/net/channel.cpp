#include "net/channel.hpp"

namespace millstack::net {

const Message* Channel::peek() {
    for (const int before = connection(); !next_ && connection() == before;) {
        auto event = transport_->take();
        if (!event) break;
        if (event->kind == TransportEvent::Kind::Up) {
            up_ = true;
            has_new_code_ = false;
            ++connections_;
            reader_ = {};
            has_stayed_ = true;
            friends_name_ = std::move(event->text);
        } else if (event->kind == TransportEvent::Kind::NewCode) {
            info_.invitation.code = std::move(event->text);
            has_new_code_ = true;
            if (!up_) go_down("", true);
        } else if (event->ends_connection()) {
            given_up_ = given_up_ || event->kind == TransportEvent::Kind::GivenUp;
            has_stayed_ = has_stayed_ && event->kind != TransportEvent::Kind::Suspended;
            go_down(std::move(event->text), event->kind != TransportEvent::Kind::Down);
        } else if (up_) {
            last_heard_ = event->at;
            try {
                next_ = reader_.read(event->text);
            } catch (const Error& fault) {
                dismiss(fault.what());
            }
        }
    }
    return next_ ? &*next_ : nullptr;
}

void Channel::send(const Message& message) {
    if (up_) transport_->send(lines_of(message));
}

void Channel::dismiss(const std::string& fault) {
    transport_->dismiss(fault);
    next_.reset();
    given_up_ = !info_.hosts;
    go_down("the other end sent " + fault, true);
}

void Channel::go_down(std::string trouble, bool replaces_outage) {
    trouble_ = std::move(trouble);
    if (std::exchange(up_, false) || replaces_outage || outage_.empty()) outage_ = trouble_;
    if (has_new_code_)
        outage_ = "your friend must upgrade Millstack 1.1, and use the new code " + info_.invitation.code;
}

}  // namespace millstack::net

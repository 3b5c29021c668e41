#include "remote/friend/channel.hpp"

namespace millstack::remote {

const Message* Channel::peek() {
    for (const int before = connection(); !next_ && connection() == before;) {
        auto event = link_->take();
        if (!event) break;
        if (event->kind == LinkEvent::Kind::Up) {
            up_ = true;
            has_new_code_ = false;
            ++connections_;
            reader_ = {};
            has_stayed_ = true;
            friends_name_ = std::move(event->text);
        } else if (event->kind == LinkEvent::Kind::NewCode) {
            ticket_.invitation.code = std::move(event->text);
            has_new_code_ = true;
            if (!up_) go_down("", true);
        } else if (event->ends_connection()) {
            given_up_ = given_up_ || event->kind == LinkEvent::Kind::GivenUp;
            has_stayed_ = has_stayed_ && event->kind != LinkEvent::Kind::Suspended;
            go_down(std::move(event->text), event->kind != LinkEvent::Kind::Down);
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
    if (up_) link_->send(lines_of(message));
}

void Channel::dismiss(const std::string& fault) {
    link_->dismiss(fault);
    next_.reset();
    given_up_ = !ticket_.hosts;
    go_down("the other end sent " + fault, true);
}

void Channel::go_down(std::string trouble, bool replaces_outage) {
    trouble_ = std::move(trouble);
    if (std::exchange(up_, false) || replaces_outage || outage_.empty()) outage_ = trouble_;
    if (has_new_code_)
        outage_ = "your friend must upgrade Millstack 1.1, and use the new code " + ticket_.invitation.code;
}

}  // namespace millstack::remote

#include "remote/friend/channel.hpp"

namespace millstack::remote {

const Message* Channel::peek() {
    for (const int before = connection(); !next_ && connection() == before;) {
        auto event = link_->take();
        if (!event) break;
        if (event->kind == LinkEvent::Kind::Up) {
            up_ = true;
            ++connections_;
            reader_ = {};
            friends_name_ = std::move(event->text);
        } else if (event->kind != LinkEvent::Kind::Line) {
            up_ = false;
            given_up_ = given_up_ || event->kind == LinkEvent::Kind::GivenUp;
            trouble_ = std::move(event->text);
        } else if (up_) {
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
    up_ = false;
    given_up_ = !ticket_.hosts;
    trouble_ = "the other end sent " + fault;
}

}  // namespace millstack::remote

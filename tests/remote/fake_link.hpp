#pragma once

#include <deque>

#include "millstack/support/text.hpp"
#include "remote/friend/linked_seat.hpp"

namespace millstack::test {

/// One end of a link, which the test works.
struct LinkEnd {
    std::deque<remote::LinkEvent> arrived;
    std::deque<std::string> sent;
    std::string fault;
};

class FakeLink final : public remote::Link {
public:
    explicit FakeLink(LinkEnd& end) : end_(end) {}

    std::optional<remote::LinkEvent> take() override {
        if (end_.arrived.empty()) return std::nullopt;
        const remote::LinkEvent event = end_.arrived.front();
        end_.arrived.pop_front();
        return event;
    }
    bool has_dropped() const override {
        return std::ranges::any_of(
            end_.arrived, [](const auto& event) { return event.kind != remote::LinkEvent::Kind::Line; });
    }
    void send(std::string lines) override {
        if (has_dropped()) return;
        lines.pop_back();
        for (const std::string_view line : split(lines, '\n')) end_.sent.emplace_back(line);
    }
    void dismiss(std::string fault) override { end_.fault = std::move(fault); }

private:
    LinkEnd& end_;
};

inline controller::Guests friend_at(LinkEnd& end, bool hosts, Side side) {
    return remote::guests_over(
        std::make_shared<remote::Channel>(std::make_unique<FakeLink>(end), remote::Ticket{hosts}), side);
}

}  // namespace millstack::test

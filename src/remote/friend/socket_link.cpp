#include "remote/friend/socket_link.hpp"

#include <algorithm>
#include <asio/post.hpp>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::remote {
namespace {

constexpr std::size_t most_waiting_events = 5000;
constexpr std::chrono::milliseconds time_for_last_words{300};

}  // namespace

SocketLink::~SocketLink() {
    wire_.reset();
    // Destroying the context waits for the name server, and the screen must not.
    if (resolving_) std::thread([io = std::move(io_)] {}).detach();
}

void SocketLink::start() {
    std::packaged_task<void()> run([this] { io_->run(); });
    finished_ = run.get_future();
    thread_ = start_thread(std::move(run));
}

void SocketLink::stop() {
    asio::post(*io_, [this] {
        wind_down();
        if (wire_) std::exchange(wire_, nullptr)->close_with("leave\n");
    });
    finished_.wait_for(time_for_last_words);
    io_->stop();
    thread_.join();
}

std::optional<LinkEvent> SocketLink::take() {
    const std::scoped_lock lock(mutex_);
    if (events_.empty()) return std::nullopt;
    LinkEvent event = std::move(events_.front());
    events_.pop_front();
    if (event.kind == LinkEvent::Kind::Up) ++ups_taken_;
    return event;
}

LinkTime SocketLink::now() {
    // While there is a connection this is called at every beat, so a longer gap means a suspension.
    constexpr std::chrono::milliseconds longest_gap{1200};
    const std::scoped_lock lock(mutex_);
    const auto real_time = std::chrono::steady_clock::now();
    const auto gap = real_time - std::exchange(last_awake_, real_time);
    time_awake_ += std::min<std::chrono::steady_clock::duration>(gap, longest_gap);
    const auto awake = std::chrono::floor<LinkTime>(time_awake_);
    if (gap >= longest_silence) resumed_at_ = awake;
    return awake;
}

bool SocketLink::has_dropped() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(events_, &LinkEvent::ends_connection);
}

void SocketLink::send(std::string lines) {
    on_current_wire([this, lines = std::move(lines)] { wire_->send(lines); });
}

void SocketLink::dismiss(std::string fault) {
    on_current_wire([this, fault = std::move(fault)] { find_fault(fault); });
}

void SocketLink::on_current_wire(std::function<void()> work) {
    asio::post(*io_, [this, connection = ups_taken_, work = std::move(work)] {
        if (wire_ && connection == ups_posted_) work();
    });
}

void SocketLink::post(LinkEvent event) {
    event.at = now();
    const bool is_first_down =
        event.ends_connection() && std::exchange(was_up_, event.kind == LinkEvent::Kind::Up);
    {
        const std::scoped_lock lock(mutex_);
        if (event.kind == LinkEvent::Kind::Up) resumed_at_.reset();
        if (event.kind == LinkEvent::Kind::Down && resumed_at_ &&
            event.at - *resumed_at_ < std::chrono::seconds(2) && is_first_down)
            event = {LinkEvent::Kind::Suspended, "this program was suspended", event.at};
        // A view that is held up needs only the last of many pings.
        const auto is_ping = [](const LinkEvent& each) {
            return each.kind == LinkEvent::Kind::Line && each.text == "ping";
        };
        if (is_ping(event) && !events_.empty() && is_ping(events_.back())) events_.pop_back();
        events_.push_back(std::move(event));
    }
    wake_();
}

void SocketLink::admit(const std::shared_ptr<Wire>& wire, std::string name) {
    // The old one is most likely dead, without our knowing it yet.
    if (wire_) wire_->close_with("bye someone else has joined with this code\n");
    wire_ = wire;
    wire_->listen({[this](std::string_view line) { heard(line); },
                   [this](const std::string& cause) { part(Parting::Mishap, cause); },
                   [this](const std::string& fault) { find_fault(fault); },
                   [this] {
                       now();
                       wire_->send("ping\n");
                   }});
    ++ups_posted_;
    post({LinkEvent::Kind::Up, std::move(name)});
}

void SocketLink::heard(std::string_view line) {
    constexpr std::string_view bye = "bye ";
    if (line == "leave" || line.starts_with(bye)) {
        wire_->close();
        if (line == "leave") return part(Parting::Mishap, "your friend has left");
        return part(Parting::Fault,
                    concat("the other end hung up, saying: ", printable(line.substr(bye.size()), 200)));
    }
    std::unique_lock lock(mutex_);
    const bool is_swamped = events_.size() >= most_waiting_events;
    lock.unlock();
    if (is_swamped) return find_fault("lines faster than they could be read");
    post({LinkEvent::Kind::Line, std::string(line)});
}

void SocketLink::find_fault(const std::string& fault) {
    wire_->close_with(concat("bye you sent ", fault, '\n'));
    part(Parting::Fault, concat("the other end sent ", fault));
}

void SocketLink::part(Parting parting, const std::string& cause) {
    wire_.reset();
    parted(parting, cause);
}

}  // namespace millstack::remote

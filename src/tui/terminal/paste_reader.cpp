#include "tui/terminal/paste_reader.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "tui/screen/input.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr std::string_view closing_marker = "\x1b[201~";

}  // namespace

bool has_input(int descriptor, std::chrono::milliseconds within) {
    pollfd source{descriptor, POLLIN};
    return poll(&source, 1, static_cast<int>(within.count())) > 0;
}

std::optional<std::string> PasteReader::read() {
    if (person_interrupts()) return "";
    constexpr int most_reads_at_once = 10'000;
    std::array<char, closing_marker.size()> bytes{};
    for (int reads = 0; reads < most_reads_at_once && has_input(descriptor_); ++reads) {
        // Never more than could end the paste: what follows it is keys, and belongs to curses.
        const ssize_t count = ::read(descriptor_, bytes.data(), closing_marker.size() - marker_length_);
        if (count <= 0) break;
        last_heard_ = steady_clock::now();
        for (const char byte : std::string_view(bytes.data(), count)) add(byte);
        if (marker_length_ == closing_marker.size()) return std::move(text_);
    }
    return std::nullopt;
}

/// After a silence, a slow link goes on with a burst, and a person with the few bytes of one key.
bool PasteReader::person_interrupts() const {
    constexpr int longest_key = 3;
    int waiting = 0;
    ioctl(descriptor_, FIONREAD, &waiting);
    return steady_clock::now() - last_heard_ >= 2s && waiting > 0 && waiting <= longest_key;
}

void PasteReader::add(char byte) {
    if (byte != closing_marker[marker_length_])
        text_ += closing_marker.substr(0, std::exchange(marker_length_, 0));
    if (byte == closing_marker[marker_length_]) {
        ++marker_length_;
    } else {
        text_ += byte;
    }
    if (text_.size() > longest_paste) text_.resize(longest_paste + 1);
}

void discard_input(int descriptor) {
    const auto deadline = steady_clock::now() + 2s;
    std::array<char, 4096> bytes{};
    // An ordinary quit is not kept waiting, but a paste may come in bursts.
    for (auto quiet = 20ms; has_input(descriptor, quiet) && steady_clock::now() < deadline; quiet = 150ms) {
        if (::read(descriptor, bytes.data(), bytes.size()) <= 0) return;
    }
}

}  // namespace millstack::tui

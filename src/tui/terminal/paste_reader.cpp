#include "tui/terminal/paste_reader.hpp"

#include <utility>

#include "tui/screen/input.hpp"

namespace millstack::tui {

std::optional<std::string> PasteReader::take(std::string& bytes, Time now) {
    last_heard_ = now;
    std::size_t taken = 0;
    while (taken < bytes.size() && marker_length_ < closing_marker.size()) add(bytes[taken++]);
    bytes.erase(0, taken);
    if (text_.size() > longest_paste) text_.resize(longest_paste + 1);
    return marker_length_ == closing_marker.size() ? std::optional(std::move(text_)) : std::nullopt;
}

bool PasteReader::is_cut_off_by(std::string_view bytes, Time now) const {
    if (now - last_heard_ < patience) return false;
    if (bytes == "\x1b") return true;
    const std::string_view awaited = closing_marker.substr(marker_length_);
    if (awaited.starts_with(bytes.substr(0, awaited.size()))) return false;
    return bytes.size() == 1 || bytes.starts_with('\x1b');
}

void PasteReader::add(char byte) {
    if (marker_length_ > 0 && byte != closing_marker[marker_length_])
        text_ += closing_marker.substr(0, std::exchange(marker_length_, 0));
    if (byte == closing_marker[marker_length_]) {
        ++marker_length_;
    } else {
        text_ += byte;
    }
}

}  // namespace millstack::tui

#include "tui/terminal/escapes.hpp"

#include <string>
#include <utility>
#include "millstack/support/text.hpp"
#include "tui/input.hpp"

namespace millstack::tui {
namespace {

/// Columns and rows count from 1 here.
Input mouse(int button, int column, int row) {
    constexpr int modifier_bits = 4 | 8 | 16;
    const Point at{column - 1, row - 1};
    switch (button & ~modifier_bits) {
        case 0: return {.key = Key::Click, .at = at};
        case 3: return {.key = Key::Release, .at = at};
        case 32: return {.key = Key::Drag, .at = at};
        case 64: return {Key::WheelUp};
        case 65: return {Key::WheelDown};
        default: return {};
    }
}

/// Reads an X10 mouse report: the button, the column and the row, each as one byte with 32 added.
Input read_byte_mouse(const ByteSource& next) {
    std::array<int, 3> values{};
    for (int& value : values) value = next().value_or(0) - 32;
    return mouse(values[0], values[1], values[2]);
}

/// Parses an SGR mouse report: "button;column;row".
Input parse_text_mouse(std::string_view parameters) {
    const auto fields = split(parameters, ';');
    if (fields.size() != 3) return {};
    const auto number = [&](int field) { return parse_number<short>(fields[field]).value_or(-1); };
    return mouse(number(0), number(1), number(2));
}

Input numbered_key(std::string_view number) {
    if (number == "1" || number == "7") return {Key::Home};
    if (number == "4" || number == "8") return {Key::End};
    if (number == "5") return {Key::PageUp};
    if (number == "6") return {Key::PageDown};
    if (number == "200") return {Key::Paste};
    return {};
}

/// What the keypad sends in application mode.
Input keypad_key(char last) {
    if (last == 'M') return {Key::Enter};
    if (last >= 'j' && last <= 'y') return Input::typed(static_cast<char>(last - 'p' + '0'));
    return {};
}

}  // namespace

Input read_sequence(char kind, const ByteSource& next) {
    constexpr std::size_t longest = 64;
    std::string parameters;
    auto byte = next();
    for (; byte && *byte < '@' && parameters.size() < longest; byte = next())
        parameters += static_cast<char>(*byte);

    const auto last = static_cast<char>(byte.value_or(0));
    switch (last) {
        case 'A': return {Key::Up};
        case 'B': return {Key::Down};
        case 'C': return {Key::Right};
        case 'D': return {Key::Left};
        case 'H': return {Key::Home};
        case 'F': return {Key::End};
        case '~': return numbered_key(parameters);
        default: break;
    }
    if (kind == 'O') return keypad_key(last);
    if (last == 'M' && parameters.empty()) return read_byte_mouse(next);
    if ((last != 'M' && last != 'm') || !parameters.starts_with('<')) return {};
    Input report = parse_text_mouse(std::string_view(parameters).substr(1));
    if (last == 'M') return report;
    // An SGR report of a release is like that of the press, but ends in a small m.
    return report.key == Key::Click ? Input{.key = Key::Release, .at = report.at} : Input{};
}

std::optional<std::string> PasteReader::take(std::string& bytes, Time now) {
    last_heard_ = now;
    std::size_t taken = 0;
    while (taken < bytes.size() && marker_length_ < closing_marker.size()) add(bytes[taken++]);
    bytes.erase(0, taken);
    if (text_.size() > longest_paste) text_.resize(longest_paste + 1);
    return marker_length_ == closing_marker.size() ? std::optional(std::move(text_)) : std::nullopt;
}

bool PasteReader::is_cut_off_by(std::string_view bytes, Time now) const {
    if (now - last_heard_ < silence_limit) return false;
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

#include "tui/terminal/escapes.hpp"

#include <string>

#include "millstack/support/text.hpp"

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

/// The old report: three bytes, each 32 too high.
Input read_byte_mouse(const ByteSource& next) {
    std::array<int, 3> values{};
    for (int& value : values) value = next().value_or(0) - 32;
    return mouse(values[0], values[1], values[2]);
}

/// The newer report: "button;column;row".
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
    // The newer report of a release is that of the press, with a small m.
    return report.key == Key::Click ? Input{.key = Key::Release, .at = report.at} : Input{};
}

}  // namespace millstack::tui

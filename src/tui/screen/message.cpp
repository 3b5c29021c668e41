#include "tui/screen/message.hpp"

namespace millstack::tui {
namespace {

using Lines = std::vector<std::string>;

/// Between two messages in one row.
constexpr int gap = 2;

/// The lines of as many of the text's sentences as fit.
Lines sentences_within(std::string_view text, Size room) {
    while (!text.empty() && room.width > 1) {
        Lines lines = wrap(text, room.width);
        if (std::ssize(lines) <= room.height) return lines;
        const std::size_t stop = text.rfind(". ");
        text = text.substr(0, stop == std::string_view::npos ? 0 : stop + 1);
    }
    return {};
}

/// What is left of an area beside or above these lines.
Size room_left(Size area, const Lines& lines) {
    if (lines.empty()) return area;
    if (area.height == 1) return {area.width - width_of(lines.front()) - gap, 1};
    return {area.width, area.height - static_cast<int>(lines.size())};
}

}  // namespace

std::string_view first_sentence(std::string_view text) {
    const std::size_t stop = text.find(". ");
    return text.substr(0, stop == std::string_view::npos ? stop : stop + 1);
}

bool fit_together(std::string_view status, std::string_view note, Size room) {
    const Size left = status.empty() ? room : room_left(room, wrap(status, room.width));
    return std::ssize(wrap(note, left.width)) <= left.height;
}

void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip) {
    Lines second = sentences_within(note.text, area.size());
    const Lines first = sentences_within(status.text, room_left(area.size(), second));
    const Role second_role = second.empty() ? tip.role : note.role;
    if (second.empty()) second = sentences_within(tip.text, room_left(area.size(), first));

    Point next{area.x, area.y};
    const auto write = [&](const Lines& lines, Role role) {
        for (const std::string& line : lines) {
            const Point end = canvas.write(next, line, role);
            next = area.height == 1 ? end + Point{gap, 0} : next + Point{0, 1};
        }
    };
    write(first, status.role);
    write(second, second_role);
}

}  // namespace millstack::tui

#include "tui/screen/message.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

using Lines = std::vector<std::string>;

/// Between two messages in one row.
constexpr int message_gap = 2;

/// The lines of `lead`, and of as many of the sentences of `rest` as fit. None if not even `lead` does.
Lines lines_within(std::string_view lead, std::string_view rest, Size room) {
    while (room.width > 1) {
        const std::string text(trim(fmt::format("{} {}", lead, rest)));
        Lines lines = text.empty() ? Lines() : wrap(text, room.width);
        if (std::ssize(lines) <= room.height) return lines;
        if (rest.empty()) break;
        const std::size_t stop = rest.rfind(". ");
        rest = rest.substr(0, stop == std::string_view::npos ? 0 : stop + 1);
    }
    return {};
}

/// What is left of an area beside or above these lines.
Size room_left(Size area, const Lines& lines) {
    if (lines.empty()) return area;
    if (area.height == 1) return {area.width - width_of(lines.front()) - message_gap, 1};
    return {area.width, area.height - static_cast<int>(lines.size())};
}

}  // namespace

bool fit_together(const Message& status, const Message& note, Size room) {
    const Size left = room_left(room, lines_within(status.text, "", room));
    return note.text.empty() || !lines_within(note.text, "", left).empty();
}

void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip) {
    Lines second = lines_within(note.text, note.rest,
                                room_left(area.size(), lines_within(status.text, "", area.size())));
    if (second.empty()) second = lines_within("", note.text, area.size());
    const Lines first = lines_within(status.text, status.rest, room_left(area.size(), second));
    const Role second_role = second.empty() ? tip.role : note.role;
    if (first.empty() && second.empty()) {
        canvas.write_wrapped(area, status.text, status.role);  // Long names can make it too long by itself.
        return;
    }
    if (second.empty()) second = lines_within(tip.text, tip.rest, room_left(area.size(), first));

    Point next{area.x, area.y};
    const auto write = [&](const Lines& lines, Role role) {
        for (const std::string& line : lines) {
            const Point end = canvas.write(next, line, role);
            next = area.height == 1 ? end + Point{message_gap, 0} : next + Point{0, 1};
        }
    };
    write(first, status.role);
    write(second, second_role);
}

}  // namespace millstack::tui

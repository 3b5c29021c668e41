#include "tui/widgets/messages.hpp"

#include <algorithm>
#include <utility>
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

using Lines = std::vector<std::string>;

/// The columns between two messages in one row.
constexpr int message_gap = 2;

/// Wraps `lead` and as many sentences of `details` as fit. Returns no lines if `lead` alone is too long.
Lines lines_within(std::string_view lead, std::string_view details, Size room) {
    while (room.width > 1) {
        const std::string text(trim(fmt::format("{} {}", lead, details)));
        Lines lines = text.empty() ? Lines() : wrap(text, room.width);
        if (std::ssize(lines) <= room.height) return lines;
        if (details.empty()) break;
        const std::size_t stop = details.rfind(". ");
        details = details.substr(0, stop == std::string_view::npos ? 0 : stop + 1);
    }
    return {};
}

/// The room that these lines leave free in an area.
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
    Lines second = lines_within(note.text, note.details,
                                room_left(area.size(), lines_within(status.text, "", area.size())));
    if (second.empty()) second = lines_within("", note.text, area.size());
    const Lines first = lines_within(status.text, status.details, room_left(area.size(), second));
    const Role second_role = second.empty() ? tip.role : note.role;
    if (first.empty() && second.empty()) {
        canvas.write_wrapped(area, status.text,
                             status.role);  // Long player names can make even the status too long.
        return;
    }
    if (second.empty()) second = lines_within(tip.text, tip.details, room_left(area.size(), first));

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

void Notices::post(std::string text) {
    if (!text.empty() && std::ranges::count(queue_, text) == 0) queue_.push_back(std::move(text));
}

void Notices::paint(Canvas& canvas) {
    constexpr int most_rows = 8;
    Rect room = canvas.whole().without_top(1).top_rows(most_rows);
    const int width = std::min(room.width - 2, readable_width);
    const auto write = [&](Rect area, std::string_view text) {
        canvas.fill(area, U' ', Role::Notice);
        canvas.write_wrapped(area.centred({width, area.height}), text, Role::Notice);
    };
    for (shown_ = 0; shown_ < std::ssize(queue_); ++shown_) {
        const int rows = std::min(static_cast<int>(wrap(queue_[shown_], width).size()), most_rows);
        if (rows > room.height)
            return write(room.row(0),
                         fmt::format("{} more after the next key.", std::ssize(queue_) - shown_));
        write(room.top_rows(rows), queue_[shown_]);
        room = room.without_top(rows);
    }
}

void Notices::dismiss_shown() {
    queue_.erase(queue_.begin(), queue_.begin() + std::exchange(shown_, 0));
}

}  // namespace millstack::tui

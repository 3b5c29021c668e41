#include "tui/notices.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/text.hpp"

namespace millstack::tui {

void Notices::post(std::string text) {
    if (!text.empty() && std::ranges::count(queue_, text) == 0) queue_.push_back(std::move(text));
}

void Notices::paint(Canvas& canvas) {
    constexpr int most_rows = 8;
    Rect room = canvas.whole().without_top(1).top_rows(most_rows);
    const auto write = [&](Rect area, std::string_view text) {
        canvas.fill(area, U' ', Role::Notice);
        canvas.write_wrapped(area.inset(1, 0), text, Role::Notice);
    };
    for (shown_ = 0; shown_ < std::ssize(queue_); ++shown_) {
        const int rows = std::min(static_cast<int>(wrap(queue_[shown_], room.width - 2).size()), most_rows);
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

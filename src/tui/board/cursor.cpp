#include "tui/board/cursor.hpp"

#include <cstdlib>
#include <utility>

namespace millstack::tui {

Cursor::Result Cursor::handle(const Input& input) {
    const std::string before = std::exchange(typed_, {});

    if (const auto direction = input.direction()) {
        move(*direction);
        return Result::Moved;
    }
    if (input.key == Key::OnSpot) {
        spot_ = input.spot;
        return Result::Named;
    }
    // With half a name typed, these only drop it.
    if (!before.empty() && (input.confirms() || input.key == Key::Escape || input.key == Key::Backspace)) {
        return Result::Moved;
    }
    if (input.confirms()) return Result::Confirmed;
    return input.key == Key::Character ? type(input.letter(), before) : Result::Unused;
}

bool Cursor::begins_a_name(std::string_view text) const {
    return std::ranges::any_of(game_.spot_names,
                               [&](std::string_view name) { return name.starts_with(text); });
}

Cursor::Result Cursor::type(char character, const std::string& before) {
    const bool digit = character >= '0' && character <= '9';
    const std::string text = (digit ? before : "") + character;
    if (const auto named = game_.spot_named(text)) {
        spot_ = *named;
        return Result::Named;
    }
    if (!digit && !begins_a_name(text)) return Result::Unused;
    typed_ = text;
    return digit ? Result::Misnamed : Result::Moved;
}

/// To the next spot in line with the cursor. Where the line has no more, to the nearest that lies that way.
void Cursor::move(Direction direction) {
    const Point from = board_.grid_of(spot_);
    const bool across = direction == Direction::Left || direction == Direction::Right;
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;

    std::optional<std::pair<bool, int>> best;
    for (int index = 0; index < std::ssize(game_.spot_names); ++index) {
        const Point to = board_.grid_of(spot_at(index));
        const int ahead = sign * (across ? to.x - from.x : to.y - from.y);
        const int aside = std::abs(across ? to.y - from.y : to.x - from.x);
        const std::pair cost{aside != 0, ahead + aside};
        if (ahead <= 0 || (best && *best <= cost)) continue;
        best = cost;
        spot_ = spot_at(index);
    }
}

}  // namespace millstack::tui

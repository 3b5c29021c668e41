#include "tui/board/cursor.hpp"

#include <cstdlib>
#include <tuple>

namespace millstack::tui {

void Cursor::follow_suggestion(const Turn& turn) {
    if (!suggestion_) return;
    const bool same_piece = turn.move().from == suggestion_->from;
    if (!turn.begun()) {
        spot_ = spots_of(*suggestion_).front();
    } else if (same_piece && turn.step() == Step::Land) {
        spot_ = suggestion_->to;
    } else if (same_piece && turn.move().to == suggestion_->to && suggestion_->take) {
        spot_ = *suggestion_->take;
    } else {
        suggestion_.reset();
    }
}

void Cursor::move(Direction direction, const BoardView& board) {
    const Point from = board.grid_of(spot_);
    const bool across = direction == Direction::Left || direction == Direction::Right;
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;

    std::optional<std::tuple<bool, int, int>> best;
    for (int index = 0; index < std::ssize(game_.spot_names); ++index) {
        const Point to = board.grid_of(spot_at(index));
        const int ahead = sign * (across ? to.x - from.x : to.y - from.y);
        const int aside = std::abs(across ? to.y - from.y : to.x - from.x);
        const int from_middle = to.x * to.x + to.y * to.y;
        const std::tuple cost{aside != 0, ahead * ahead + aside * aside, -from_middle};
        if (ahead <= 0 || (best && *best <= cost)) continue;
        best = cost;
        spot_ = spot_at(index);
    }
}

}  // namespace millstack::tui

#include "tui/board/timeline.hpp"

#include <algorithm>

namespace millstack::tui {

Animation Timeline::animation(Stop from, Tempo tempo) const {
    return {history_->positions()[from.ply].board_state(), history_->events_of_move(from.ply), tempo,
            from.piece};
}

std::vector<int> Timeline::pieces_of(int ply, Stride stride) const {
    std::vector<int> pieces{0};
    if (stride == Stride::Move) return pieces;
    int piece = 1;
    for (const Topple& topple : chain_of(history_->events_of_move(ply))) {
        for (std::size_t index = 0; index < topple.deals.size(); ++index, ++piece) {
            if (index == 0 || stride == Stride::Piece) pieces.push_back(piece);
        }
    }
    return pieces;
}

Stop Timeline::after(Stop stop, Stride stride) const {
    if (stop == end()) return stop;
    const std::vector<int> pieces = pieces_of(stop.ply, stride);
    const auto next = std::ranges::upper_bound(pieces, stop.piece);
    return next == pieces.end() ? Stop{stop.ply + 1} : Stop{stop.ply, *next};
}

Stop Timeline::before(Stop stop, Stride stride) const {
    if (stop == Stop{}) return stop;
    if (stop.is_at_rest()) return {stop.ply - 1, pieces_of(stop.ply - 1, stride).back()};
    const std::vector<int> pieces = pieces_of(stop.ply, stride);
    return {stop.ply, *(std::ranges::lower_bound(pieces, stop.piece) - 1)};
}

int Timeline::last_to_watch() const {
    for (int ply = history_->length() - 1; ply >= 0; --ply) {
        if (is_cascade(history_->events_of_move(ply))) return ply;
    }
    return history_->length() - 1;
}

}  // namespace millstack::tui

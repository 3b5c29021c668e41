#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "millstack/rules/board_state.hpp"
#include "tui/board/chain.hpp"

namespace millstack::tui {

/// The board at one instant of a move.
struct Moment {
    BoardState table;  ///< Without the piece that is in the air.

    /// What is happening, or is just about to, and how far along it is, from 0 to 1.
    std::optional<Event> event;
    double progress = 0;

    std::optional<Spot> toppling;
    std::vector<Spot> waiting;  ///< Full stacks, in the order in which they will topple.
    int topple_number = 0;
    int steps_done = 0;
    std::vector<Deal> to_deal;  ///< What is left of this topple, with the piece that is in the air first.
    std::optional<Deal> just_dealt;
    std::vector<event::MillClosed> mills;

    /// Whether the event has begun.
    bool under_way() const { return event && progress > 0; }

    /// The event, if it is of this kind and has begun.
    template <class Kind>
    const Kind* current() const {
        return under_way() ? std::get_if<Kind>(&*event) : nullptr;
    }
};

/// How far along its way a piece is, when `time` of its move has passed. Both run from 0 to 1.
double ease_in_out(double time);

/// Whether a move deals pieces, and so can be stepped through.
bool is_cascade(const Events& events);

/// A move's events laid out in time, at normal speed. Any instant can be asked for, in any order.
class Animation {
public:
    using Offset = std::chrono::duration<double, std::milli>;

    Animation(BoardState before, Events events);

    const BoardState& before() const { return before_; }
    const Events& events() const { return events_; }
    const Chain& chain() const { return chain_; }
    Side mover() const;
    bool is_cascade() const { return !chain_.empty(); }
    Offset length() const { return length_; }
    Moment at(Offset offset) const;

    /// Stepping halts just before each piece of a cascade leaves, and once all have landed.
    enum class Stride : std::uint8_t { Piece, Topple };
    Offset stop_after(Offset offset, Stride stride = Stride::Piece) const;
    Offset stop_before(Offset offset, Stride stride = Stride::Piece) const;
    Offset stop_at(int step) const { return piece_stops_.at(step); }

private:
    const std::vector<Offset>& stops(Stride stride) const {
        return stride == Stride::Piece ? piece_stops_ : topple_stops_;
    }

    BoardState before_;
    Events events_;
    Chain chain_;
    std::vector<Offset> piece_stops_;
    std::vector<Offset> topple_stops_;  ///< Before the first piece of each.
    Offset length_{};
};

}  // namespace millstack::tui

#pragma once

#include <chrono>
#include <optional>
#include <vector>
#include "millstack/rules/board_state.hpp"
#include "millstack/rules/event.hpp"

namespace millstack::tui {

/// One piece that is dealt from a toppling stack.
struct Deal {
    Side owner;
    Spot from;
    Direction direction;
    std::optional<Spot> to;  ///< Empty if it leaves the board for its owner's hand.
};

struct Topple {
    Spot square;
    std::vector<Deal> deals;
};

/// A move's topples, in order. Deals are numbered from 0 through the whole chain.
using Chain = std::vector<Topple>;

/// Empty for any event but Dealt and Returned.
std::optional<Deal> deal_of(const Event& happened);

Chain chain_of(const Events& events);

/// The board at one instant of a move.
struct Moment {
    BoardState board;  ///< The pieces, except the one in the air.

    /// The current or next event, and its progress from 0 to 1.
    std::optional<Event> event;
    double progress = 0;

    std::optional<Spot> toppling;
    std::vector<Spot> waiting;  ///< Full stacks, in the order in which they will topple.
    int topple_number = 0;
    int deals_done = 0;
    std::vector<Deal> to_deal;  ///< The remaining deals of this topple, beginning with the piece in the air.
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

/// Maps the fraction of a move's time that has passed to the fraction of its distance. Both run from 0 to 1.
double ease_in_out(double time);

/// Whether a move deals pieces, and so can be stepped through.
bool is_cascade(const Events& events);

/// A move's events on a time axis, at normal speed. It has no playing state, so any instant can be looked up.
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

    /// A stop is an offset where stepping pauses: just before a piece is dealt, or after the last has landed.
    enum class Stride : std::uint8_t { Piece, Topple };
    Offset stop_after(Offset offset, Stride stride = Stride::Piece) const;
    Offset stop_before(Offset offset, Stride stride = Stride::Piece) const;
    Offset stop_at(int deal) const { return piece_stops_.at(deal); }

private:
    const std::vector<Offset>& stops(Stride stride) const {
        return stride == Stride::Piece ? piece_stops_ : topple_stops_;
    }

    BoardState before_;
    Events events_;
    Chain chain_;
    std::vector<Offset> piece_stops_;
    std::vector<Offset> topple_stops_;  ///< The stop before the first piece of each topple.
    Offset length_{};
};

}  // namespace millstack::tui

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

/// Whether a move deals pieces, and so can be stepped through.
bool is_cascade(const Events& events);

/// An event that has begun but not ended.
struct Motion {
    Event event;
    double progress = 0;  ///< From 0 to 1.
    int level = 0;        ///< For a dealt piece, where it lay in its stack. The bottom is 0.
};

/// The board at one instant of a move.
struct Moment {
    BoardState board;  ///< The pieces, except those in the air.
    std::vector<Motion> motions;
    std::vector<event::MillClosed> mills;
    std::chrono::duration<double> elapsed{};

    int topples_begun = 0;
    int deals_landed = 0;
    PerSide<int> returned;           ///< The pieces that this move has brought home so far.
    std::optional<Deal> deal;        ///< The first piece of the toppling stack that has not landed yet.
    std::vector<Spot> waiting;       ///< Full stacks, in the order in which they will topple.
    std::optional<Spot> falls_next;  ///< The stack that topples after this one. It may not be full yet.
};

/// Maps the fraction of a move's time that has passed to the fraction of its distance. Both run from 0 to 1.
double ease_in_out(double time);

/// How the pieces of a cascade follow each other.
enum class Tempo : bool {
    OneByOne,  ///< Each lands before the next leaves.
    Flowing,   ///< The four of a topple overlap, and each topple is quicker than the one before.
};

/// A move's events on a time axis. It has no playing state, so any instant can be looked up.
///
/// The number of a piece, counted from 1, stands for the instant before that piece is dealt. 0 stands for the
/// start of the move, and a number past the last piece for its end.
class Animation {
public:
    using Offset = std::chrono::duration<double, std::milli>;

    /// The time axis begins at `first_piece`.
    Animation(BoardState before, Events events, Tempo tempo, int first_piece = 0);

    const Events& events() const { return events_; }
    const Chain& chain() const { return chain_; }
    Side mover() const;

    /// The length includes a short rest after a cascade, to let its result be seen.
    Offset length() const { return length_; }
    Offset offset_of(int piece) const;
    Moment at(Offset offset) const;

private:
    struct Span {
        Offset start{};
        Offset end{};
    };

    std::size_t first_event_of(int piece) const;
    void begin(Moment& moment, const Event& happened) const;

    BoardState before_;
    Events events_;
    Chain chain_;
    std::vector<Span> spans_;  ///< One for each event.
    Offset length_{};
};

}  // namespace millstack::tui

#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "millstack/rules/tableau.hpp"

namespace millstack::tui {

/// The board at one instant of a move.
struct Moment {
    Tableau table;  ///< Without the piece that is in the air.

    /// What is happening, or is just about to, and how far along it is, from 0 to 1.
    std::optional<Event> event;
    double progress = 0;

    std::optional<Spot> toppling;
    std::vector<Spot> waiting;  ///< Full stacks, in the order in which they will topple.
    int topple_number = 0;
    int piece_number = 0;  ///< Within this topple.
    std::vector<event::MillClosed> mills;

    bool in_flight() const { return event && progress > 0; }
};

/// Whether a move deals pieces, and so can be stepped through.
bool is_cascade(const Events& events);

/// A move's events laid out in time, at normal speed. Any instant can be asked for, in any order.
class Animation {
public:
    using Offset = std::chrono::duration<double, std::milli>;

    Animation(Tableau before, Events events);

    const Events& events() const { return events_; }
    Side mover() const;
    bool is_cascade() const { return !stops_.empty(); }
    Offset length() const { return length_; }
    Moment at(Offset offset) const;

    /// Stepping halts just before each piece of a cascade leaves, and once all have landed.
    Offset stop_after(Offset offset) const;
    Offset stop_before(Offset offset) const;

private:
    Tableau before_;
    Events events_;
    std::vector<Offset> stops_;
    Offset length_{};
};

}  // namespace millstack::tui

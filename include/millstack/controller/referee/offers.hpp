#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "millstack/rules/side.hpp"
#include "millstack/support/error.hpp"

namespace millstack::controller {

/// Something that one side proposes during a game, and that needs the other side's consent.
struct Offer {
    enum class Kind : std::uint8_t { Draw, Undo };

    Kind kind;
    Side by;

    bool operator==(const Offer&) const = default;
};

/// The offer that is waiting for an answer. There is at most one at a time.
class Offers {
public:
    const std::optional<Offer>& open() const { return open_; }

    /// The side that has made the open offer, if it is of this kind.
    std::optional<Side> by(Offer::Kind kind) const {
        return open_ && open_->kind == kind ? std::optional(open_->by) : std::nullopt;
    }

    /// Fails if an offer is open. With `once_a_turn`, it also fails if this one was made earlier in the turn.
    Expected<> make(Offer offer, bool once_a_turn);

    /// The open offer has been answered, or has lapsed.
    void close() { open_.reset(); }

    void begin_turn() { made_this_turn_.clear(); }

private:
    std::optional<Offer> open_;
    std::vector<Offer> made_this_turn_;
};

inline Expected<> Offers::make(Offer offer, bool once_a_turn) {
    if (open_)
        return fail(by(Offer::Kind::Draw) ? "a draw has been offered already"
                                          : "an undo has been asked for already");
    if (once_a_turn) {
        if (std::ranges::count(made_this_turn_, offer) > 0)
            return fail("on the clock, you can ask that only once in a turn");
        made_this_turn_.push_back(offer);
    }
    open_ = offer;
    return {};
}

}  // namespace millstack::controller

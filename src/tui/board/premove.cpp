#include "tui/board/premove.hpp"

namespace millstack::tui {

Turn Premove::turn(const controller::Match& match) const {
    return entered_ && !is_whole() ? *entered_ : Turn(match.position().after_pass());
}

Expected<> Premove::choose(const controller::Match& match, Spot spot) {
    Turn next = turn(match);
    Expected<> chosen = next.choose_or_switch(spot);
    if (!chosen) return chosen;
    if (is_whole()) replaced_ = entered_;
    entered_ = std::move(next);
    return {};
}

void Premove::restore_replaced() {
    if (replaced_ && !is_whole()) entered_ = replaced_;
}

std::optional<Move> Premove::move() const {
    return entered_ && entered_->step() != Step::Land ? std::optional(entered_->move()) : std::nullopt;
}

Expected<std::vector<Spot>> Premove::choices(const controller::Match& match) const {
    std::vector<Spot> spots = entered_.value().chosen();
    Turn trial = match.turn();
    // The piece to slide may have been taken, which must not turn the slide into a placement.
    if (const auto from = piece(); from && trial.step_at(*from) == Step::Place)
        return fail(match.position().why_not(Step::Lift, std::nullopt, *from));
    for (const Spot spot : spots) {
        // The opponent has taken a piece of the mill that the premove would have closed.
        if (trial.step() == Step::Done) return fail("it closes no mill now");
        if (const auto chosen = trial.choose(spot); !chosen) return fail(chosen.error());
    }
    return spots;
}

}  // namespace millstack::tui

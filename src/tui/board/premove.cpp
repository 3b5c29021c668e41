#include "tui/board/premove.hpp"

namespace millstack::tui {

Turn Premove::turn(const controller::Match& match) const {
    return entered_ && !is_whole() ? *entered_ : Turn(match.position().after_pass());
}

Expected<> Premove::choose(const controller::Match& match, Spot spot) {
    Turn next = turn(match);
    if (auto chosen = next.choose(spot); !chosen) {
        if (next.step() != Step::Land) return chosen;
        next = Turn(match.position().after_pass());
        if (!next.choose(spot)) return chosen;
    }
    entered_ = std::move(next);
    moves_before_ = match.history().length();
    return {};
}

std::optional<Move> Premove::move() const {
    return entered_ && entered_->step() != Step::Land ? std::optional(entered_->move()) : std::nullopt;
}

bool Premove::is_outdated(const controller::Match& match) const {
    return match.outcome() || match.history().length() < moves_before_;
}

Expected<std::vector<Spot>> Premove::choices(const controller::Match& match) const {
    std::vector<Spot> spots = entered_.value().chosen();
    Turn trial = match.turn();
    for (const Spot spot : spots) {
        // The opponent has taken a piece of the mill that the premove would have closed.
        if (trial.step() == Step::Done) return fail("it closes no mill now");
        if (const auto chosen = trial.choose(spot); !chosen) return fail(chosen.error());
    }
    return spots;
}

}  // namespace millstack::tui

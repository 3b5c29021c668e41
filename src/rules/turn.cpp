#include "millstack/rules/turn.hpp"

#include <algorithm>
#include <stdexcept>

namespace millstack {

Turn::Turn(const Position& position) : position_(position), candidates_(position.moves()) {
    if (candidates_.empty()) return;
    const auto lifts = [](const Move& move) { return move.from.has_value(); };
    step_ = std::ranges::none_of(candidates_, lifts)  ? Step::Place
            : std::ranges::all_of(candidates_, lifts) ? Step::Lift
                                                      : Step::PlaceOrLift;
}

Turn::Turn(const Position& position, const Move& move) : Turn(position) {
    for (const Spot spot : spots_of(move)) {
        if (const auto chosen = choose(spot); !chosen) throw std::logic_error(chosen.error().cause());
    }
}

Step Turn::step_at(Spot spot) const {
    if (step_ != Step::PlaceOrLift) return step_;
    const Stack stack = position_.board_state().at(spot);
    return !stack.empty() && stack.top() == position_.to_move() ? Step::Lift : Step::Place;
}

Spot Turn::choice_in(const Move& move) const {
    if (!begun_) return move.from.value_or(move.to);
    return step_ == Step::Take ? *move.take : move.to;
}

std::vector<Spot> Turn::options() const {
    if (step_ == Step::Done) return {};
    std::vector<Spot> spots;
    for (const Move& move : candidates_) spots.push_back(choice_in(move));
    std::ranges::sort(spots);
    spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
    return spots;
}

Expected<> Turn::choose(Spot spot) {
    if (step_ == Step::Done) return fail("the game is over");
    const auto differs = [&](const Move& move) { return choice_in(move) != spot; };
    if (std::ranges::all_of(candidates_, differs)) return fail(position_.why_not(step_, move_.from, spot));

    std::erase_if(candidates_, differs);
    begun_ = true;
    if (step_at(spot) == Step::Lift) {
        move_.from = spot;
        step_ = Step::Land;
    } else if (step_ == Step::Take) {
        move_.take = spot;
        step_ = Step::Done;
    } else {
        move_.to = spot;
        step_ = candidates_.front().take ? Step::Take : Step::Done;
    }
    return {};
}

Expected<> Turn::choose_or_switch(Spot spot) {
    Expected<> chosen = choose(spot);
    if (chosen || step_ != Step::Land) return chosen;
    Turn other(position_);
    if (other.step_at(spot) != Step::Lift || !other.choose(spot)) return chosen;
    *this = std::move(other);
    return {};
}

std::vector<Spot> Turn::chosen() const {
    if (!begun_) return {};
    return step_ == Step::Land ? std::vector{*move_.from} : spots_of(move_);
}

Events Turn::events() const {
    const bool landed = begun_ && step_ != Step::Land;
    return landed ? position_.events(move_) : Events{};
}

}  // namespace millstack

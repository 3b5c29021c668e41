#include "millstack/controller/referee.hpp"

namespace millstack::controller {

const Match& Desk::match() const {
    return referee_.match_;
}

bool Desk::is_animating() const {
    return referee_.pacing_.animating;
}

bool Desk::has_reports() const {
    return !referee_.reports_.empty();
}

bool Desk::draw_is_offered() const {
    return referee_.draw_offer_ == opponent(side_);
}

std::optional<Refusal> Desk::act(const Action& action) {
    referee_.friends_clock_runs_ = false;
    return referee_.act(side_, action);
}

void Desk::concede(Ending ending) {
    referee_.declare({opponent(side_), ending});
}

void Desk::adopt(const History& history, std::optional<Outcome> declared) {
    if (referee_.draw_offer_) referee_.drop_open_questions();
    const bool same_moves = std::ranges::equal(history.moves(), match().history().moves());
    if (same_moves && declared == match().record().declared) return referee_.save();
    if (same_moves && declared) return referee_.declare(*declared);

    referee_.match_.reset_to(history, declared);
    referee_.furthest_ply_ = history.length();  // Both referees must agree on which moves earn time.
    referee_.jumped(true);
    referee_.paused_ = false;
    if (const auto outcome = match().outcome()) referee_.announce(report::Ended{*outcome});
}

void Desk::set_time(Side side, std::chrono::milliseconds left) {
    if (!referee_.clock_) return;
    referee_.clock_->set(side, left);
    referee_.match_.set_time_left(referee_.clock_->readings());
}

void Desk::run_friends_clock(bool runs) {
    referee_.friends_clock_runs_ = runs;
}

bool Desk::own_clock_runs() {
    referee_.run_clock();
    return referee_.clock_ && referee_.clock_->running() == opponent(side_);
}

}  // namespace millstack::controller

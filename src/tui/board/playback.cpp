#include "tui/board/playback.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;

/// Presses closer together than this are one burst: a held key, or an impatient one.
constexpr auto burst_gap = 220ms;

double rate_of(Speed speed) {
    return speed == Speed::Slow ? 0.45 : speed == Speed::Fast ? 2.5 : 1;
}

}  // namespace

void Playback::start(const controller::Change& change) {
    finish();
    if (context_.settings.speed() != Speed::Off) start_anyway(change);
}

void Playback::start_anyway(const controller::Change& change) {
    if (change.events.empty()) return;
    animation_.emplace(change.before, change.events);
    origin_ = goal_ = {};
    head_for(context_.settings.speed() == Speed::Step ? animation_->stop_after({}) : animation_->length());
}

Playback::Offset Playback::position() const {
    const Offset travelled = (context_.now - since_) * rate_;
    return origin_ < goal_ ? std::min(origin_ + travelled, goal_) : std::max(origin_ - travelled, goal_);
}

void Playback::head_for(Offset goal) {
    origin_ = position();
    since_ = context_.now;
    goal_ = goal;
    rate_ = rate_of(context_.settings.speed());
}

void Playback::tick() {
    if (!animation_ || position() != animation_->length()) return;
    if (in_cascade())
        cascade_ended_ = since_ + std::chrono::duration_cast<Time::duration>((goal_ - origin_) / rate_);
    finish();
}

void Playback::pause() {
    if (in_cascade() && !paused()) head_for(position());
}

void Playback::step(Direction direction) {
    // A step that is still under way completes at once, so that quick presses keep count.
    if (paused()) origin_ = goal_;
    const Offset goal = direction == Direction::Right ? animation_->stop_after(position())
                                                      : animation_->stop_before(position());
    if (goal == animation_->length()) return finish();
    head_for(goal);
}

void Playback::change_speed(int steps) {
    const auto old_speed = static_cast<int>(context_.settings.speed());
    const auto fastest = static_cast<int>(in_cascade() ? Speed::Fast : Speed::Off);
    context_.settings.set(setting::speed(), speed_names[std::clamp(old_speed + steps, 0, fastest)]);
    if (!animation_) return;
    if (context_.settings.speed() == Speed::Step) {
        head_for(paused() ? goal_ : animation_->stop_after(position()));
    } else {
        head_for(static_cast<Speed>(old_speed) == Speed::Step ? animation_->length() : goal_);
    }
}

bool Playback::steer(const Input& input) {
    const auto direction = input.direction();
    if (input.key == Key::Enter || input.key == Key::Escape || input.key == Key::OnSpot) {
        finish();
    } else if (direction == Direction::Left || direction == Direction::Right) {
        step(*direction);
    } else if (input.letter() != ' ') {
        return false;
    } else if (context_.settings.speed() == Speed::Step) {
        step(Direction::Right);
    } else {
        head_for(paused() ? animation_->length() : position());
    }
    return true;
}

bool Playback::handle(const Input& input) {
    if (input.letter() == '+' || input.letter() == '=' || input.letter() == '-') {
        change_speed(input.letter() == '-' ? -1 : 1);
        return true;
    }
    // The rest of a burst that ended a cascade must not place a piece.
    const bool would_move = input.confirms() || input.key == Key::OnSpot;
    const bool in_burst = would_move && last_steered_ && context_.now - *last_steered_ < burst_gap;
    // Nor must a pause that comes just too late.
    const bool late_pause =
        input.letter() == ' ' && cascade_ended_ && context_.now - *cascade_ended_ < 2 * burst_gap;
    const bool taken = in_cascade() ? steer(input) : in_burst || late_pause;
    last_steered_ = taken && would_move ? std::optional(context_.now) : std::nullopt;
    return taken;
}

KeyHints Playback::keys() const {
    const bool stepping = context_.settings.speed() == Speed::Step;
    return {{"space",
             stepping   ? "next"
             : paused() ? "play"
                        : "pause",
             Input::typed(' ')},
            {"enter", "skip", Key::Enter},
            {"←", "back", Key::Left},
            {"→", "step", Key::Right},
            {"+", "faster"},
            {"-", "slower"}};
}

}  // namespace millstack::tui

#include "tui/scenes/playback.hpp"

#include "millstack/support/text.hpp"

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

void Playback::jump_to(Offset stop) {
    origin_ = goal_ = stop;
}

/// Left and Right carry one piece back or forward. Up and Down jump by a whole topple.
void Playback::step(Direction direction) {
    // A step that is still under way completes at once, so that quick presses keep count.
    if (paused()) origin_ = goal_;
    const bool by_piece = direction == Direction::Left || direction == Direction::Right;
    const auto stride = by_piece ? Animation::Stride::Piece : Animation::Stride::Topple;
    const Offset goal = direction == Direction::Right || direction == Direction::Down
                            ? animation_->stop_after(position(), stride)
                            : animation_->stop_before(position(), stride);
    if (goal == animation_->length()) return finish();
    by_piece ? head_for(goal) : jump_to(goal);
}

void Playback::change_speed(int steps) {
    const auto old_speed = static_cast<int>(context_.settings.speed());
    const auto fastest = static_cast<int>(in_cascade() ? Speed::Fast : Speed::Off);
    context_.settings.set(setting::speed(), speed_names[std::clamp(old_speed + steps, 0, fastest)]);
    // A cascade's panel says so already.
    if (!in_cascade() || !context_.window.holds(full_window))
        context_.notices.post(fmt::format("Speed: {}", context_.settings.get(setting::speed())));
    if (!animation_) return;
    if (context_.settings.speed() == Speed::Step) {
        head_for(paused() ? goal_ : animation_->stop_after(position()));
    } else {
        head_for(static_cast<Speed>(old_speed) == Speed::Step ? animation_->length() : goal_);
    }
}

void Playback::toggle_pause() {
    if (context_.settings.speed() == Speed::Step) return step(Direction::Right);
    head_for(paused() ? animation_->length() : position());
}

void Playback::add_cascade_keys(KeyTable& keys, const std::function<void()>& steered) {
    const KeySet would_move = confirm_keys() | Key::OnSpot;
    const auto add = [&](KeySet set, std::function<void(const Input&)> act) -> Binding& {
        const auto steer = [this, act = std::move(act), steered, would_move](const Input& input) {
            act(input);
            if (would_move.contains(input)) last_steered_ = context_.now;
            steered();
        };
        return keys.add(std::move(set), steer).when(in_cascade());
    };
    const auto take_step = [this](const Input& arrow) { step(*arrow.direction()); };
    const bool stepping = context_.settings.speed() == Speed::Step;
    keys.begin_section("During a cascade");
    add(' ', [this](const Input&) { toggle_pause(); })
        .bar(stepping   ? "next"
             : paused() ? "play"
                        : "pause")
        .help(stepping ? "the next piece" : "pause, play");
    add((KeySet(Key::Right) | Key::Left).called({"←→"}), take_step)
        .bar("piece")
        .help("one piece back, forward");
    add((KeySet(Key::Down) | Key::Up).called({"↑↓"}), take_step)
        .bar("topple")
        .help("one topple back, forward");
    add(KeySet(Key::OnStep).called({"click"}), [this](const Input& click) {
        jump_to(animation_->stop_at(click.item));
    }).help("go to a step of the chain");
    add((KeySet(Key::Enter) | Key::Escape | Key::OnSpot).called({"enter"}),
        [this](const Input&) { finish(); })
        .bar("skip")
        .help("skip to the end");
    add_speed_keys(keys, in_cascade(), true);
    keys.begin_section(KeyTable::main_section);

    // The rest of a burst that ended a cascade must not place a piece. Nor must a pause that comes just too
    // late turn a lesson's page or start autoplay.
    const bool in_burst = last_steered_ && context_.now - *last_steered_ < burst_gap;
    const bool just_ended = cascade_ended_ && context_.now - *cascade_ended_ < 2 * burst_gap;
    keys.add(in_burst ? would_move : ' ', [this] { last_steered_ = context_.now; })
        .when(in_burst || just_ended)
        .as_guard();
}

void Playback::add_speed_keys(KeyTable& keys, bool active, bool in_bar) {
    keys.add(KeySet('+') | KeySet::characters("="), [this] { change_speed(1); })
        .when(active)
        .bar(in_bar ? "faster" : "")
        .help("faster, slower");
    keys.add('-', [this] { change_speed(-1); })
        .when(active)
        .bar(in_bar ? "slower" : "")
        .help("faster, slower");
}

}  // namespace millstack::tui

#include "tui/board/playback.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;

/// Presses closer together than this count as one burst, as from a held key.
constexpr auto burst_gap = 220ms;

double rate_of(Speed speed) {
    return speed == Speed::Slow ? 0.45 : speed == Speed::Fast ? 2.5 : 1;
}

}  // namespace

void Playback::start(const controller::Change& change) {
    finish();
    if (context_.settings.speed() != Speed::Off) replay(change);
}

void Playback::replay(const controller::Change& change) {
    if (change.events.empty()) return;
    animation_.emplace(change.before, change.events);
    origin_ = goal_ = {};
    play_to(context_.settings.speed() == Speed::Step ? animation_->stop_after({}) : animation_->length());
}

Playback::Offset Playback::position() const {
    const Offset travelled = (context_.now - since_) * rate_;
    return origin_ < goal_ ? std::min(origin_ + travelled, goal_) : std::max(origin_ - travelled, goal_);
}

void Playback::play_to(Offset goal) {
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

std::optional<Time> Playback::next_tick() const {
    return animation_ && position() != goal_ ? std::optional(context_.now + frame_time) : std::nullopt;
}

void Playback::show(BoardContent& content, const Narrator& narrator) const {
    if (!animation_) return;
    const Moment moment = animation_->at(position());
    const Caption caption = narrator.caption(*animation_, moment);
    content.board = {.moment = moment, .players = content.board.players, .mover = animation_->mover()};
    content.status = caption.status;
    content.note = caption.note;
    content.tip = {};
    if (content.status.text.empty())
        content.status = {fmt::format("{} is moving.", letter(animation_->mover()))};
    if (!in_cascade()) return;
    content.board.result = result_of(animation_->before(), animation_->events());
    content.chain = &animation_->chain();
    content.subtitle = fmt::format("speed: {}", context_.settings.get(setting::speed()));
    if (paused()) content.status.text += " Paused.";
}

void Playback::pause() {
    if (in_cascade() && !paused()) play_to(position());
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
    by_piece ? play_to(goal) : jump_to(goal);
}

void Playback::change_speed(int steps) {
    const auto old_speed = static_cast<int>(context_.settings.speed());
    const auto fastest = static_cast<int>(in_cascade() ? Speed::Fast : Speed::Off);
    context_.settings.set(setting::speed(), speed_names[std::clamp(old_speed + steps, 0, fastest)]);
    // During a cascade, the side panel shows the speed.
    if (!in_cascade() || !context_.window.holds(full_window))
        context_.notices.post(fmt::format("Speed: {}", context_.settings.get(setting::speed())));
    if (!animation_) return;
    if (context_.settings.speed() == Speed::Step) {
        play_to(paused() ? goal_ : animation_->stop_after(position()));
    } else {
        play_to(static_cast<Speed>(old_speed) == Speed::Step ? animation_->length() : goal_);
    }
}

void Playback::toggle_pause() {
    if (context_.settings.speed() == Speed::Step) return step(Direction::Right);
    play_to(paused() ? animation_->length() : position());
}

void Playback::add_cascade_keys(KeyTable& keys, const std::function<void()>& after_key) {
    const KeySet would_move = confirm_keys() | Key::OnSpot;
    const auto add = [&](KeySet set, std::function<void(const Input&)> act) -> Binding& {
        const auto control = [this, act = std::move(act), after_key, would_move](const Input& input) {
            act(input);
            if (would_move.contains(input)) last_press_ = context_.now;
            after_key();
        };
        return keys.add(std::move(set), control).when(in_cascade());
    };
    const auto take_step = [this](const Input& arrow) { step(*arrow.direction()); };
    const bool stepping = context_.settings.speed() == Speed::Step;
    keys.begin_section("During a cascade");
    add(' ', [this](const Input&) { toggle_pause(); })
        .bar(stepping   ? "next"
             : paused() ? "play"
                        : "pause")
        .help(stepping ? "the next piece" : "pause, play");
    add((KeySet(Key::Right) | Key::Left).named({"←→"}), take_step)
        .bar("piece")
        .help("one piece back, forward");
    add((KeySet(Key::Down) | Key::Up).named({"↑↓"}), take_step)
        .bar("topple")
        .help("one topple back, forward");
    add(KeySet(Key::OnDeal).named({"click"}), [this](const Input& click) {
        jump_to(animation_->stop_at(click.item));
    }).help("go to a step of the chain");
    add((KeySet(Key::Enter) | Key::Escape | Key::OnSpot).named({"enter"}), [this](const Input&) { finish(); })
        .bar("skip")
        .help("skip to the end");
    add_speed_keys(keys, in_cascade(), true);
    keys.begin_section(KeyTable::main_section);

    // After a cascade has ended, swallow the rest of a burst, which would place a piece. Also swallow a Space
    // that comes just too late to pause, which would turn a lesson's page or start autoplay.
    const bool in_burst = last_press_ && context_.now - *last_press_ < burst_gap;
    const bool just_ended = cascade_ended_ && context_.now - *cascade_ended_ < 2 * burst_gap;
    keys.add(in_burst ? would_move : ' ', [this] { last_press_ = context_.now; })
        .when(in_burst || just_ended)
        .as_guard();
}

void Playback::add_speed_keys(KeyTable& keys, bool enabled, bool in_bar) {
    keys.add(KeySet('+') | KeySet::characters("="), [this] { change_speed(1); })
        .when(enabled)
        .bar(in_bar ? "faster" : "")
        .help("faster, slower");
    keys.add('-', [this] { change_speed(-1); })
        .when(enabled)
        .bar(in_bar ? "slower" : "")
        .help("faster, slower");
}

}  // namespace millstack::tui

#include "tui/board/playback.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;

/// How long after a return to the game Enter, Space and a click are still taken as meant for the timeline.
constexpr auto guard_time = 500ms;

constexpr auto pause_between_moves = 400ms;

double rate_of(Speed speed) {
    return speed == Speed::Slow ? 0.45 : speed == Speed::Fast ? 2.5 : 1;
}

Tempo tempo_of(Speed speed) {
    return speed == Speed::Slow || speed == Speed::Step ? Tempo::OneByOne : Tempo::Flowing;
}

}  // namespace

Playback::Offset Playback::Clip::position(Time now) const {
    const Offset travelled = std::max(Offset(now - since) * rate, Offset());
    return from < to ? std::min(from + travelled, to) : std::max(from - travelled, to);
}

Time Playback::Clip::end() const {
    return since + std::chrono::ceil<Time::duration>(std::chrono::abs(to - from) / rate);
}

Playback::Clip Playback::clip_of(Animation animation, Offset from, Offset to) const {
    const double haste = to < from ? 1.5 : 1;  // Rewinding is quicker.
    return {std::move(animation), from, to, context_.now, haste * rate_of(context_.settings.speed())};
}

// Playing.

void Playback::start(const controller::Change& change) {
    if (looking()) {
        viewing_->left_new_move = viewing_->game_moved_on = true;
        return;
    }
    finish();
    if (context_.settings.speed() == Speed::Off || change.events.empty()) return;
    // Part of a Morris move is not on the timeline yet, so this animation is made from the change.
    const Animation animation(change.before, change.events, tempo_of(context_.settings.speed()));
    viewing_ = {.ply = timeline_->end().ply - 1, .clip = clip_of(animation, {}, animation.length())};
    if (!steps_by_key() || !in_cascade()) return;
    viewing_->stop = {viewing_->ply, 1};
    viewing_->clip->to = animation.offset_of(1);
}

void Playback::play_from(Stop from) {
    if (from == timeline_->end()) return finish();
    const Animation animation = timeline_->animation(from, tempo_of(context_.settings.speed()));
    viewing_->ply = from.ply;
    viewing_->clip = clip_of(animation, {}, animation.length());
    viewing_->stop.reset();
}

bool Playback::is_moving() const {
    return viewing_ && viewing_->clip && viewing_->clip->position(context_.now) != viewing_->clip->to;
}

void Playback::tick() {
    if (!viewing_ || !viewing_->clip || is_moving()) return;
    if (viewing_->stop) {
        if (viewing_->stop->is_at_rest()) viewing_->clip.reset();
        return;
    }
    const Stop reached{viewing_->ply + 1};
    if (!viewing_->left_new_move || reached == timeline_->end()) {
        if (takes_keys()) returned_at_ = viewing_->clip->end();
        finish();
    } else if (viewing_->last_ply == viewing_->ply) {
        go_to(reached);
    } else {
        play_from(reached);
        viewing_->clip->since += pause_between_moves;
    }
}

std::optional<Time> Playback::next_tick() const {
    return is_moving() ? std::optional(context_.now + frame_time) : std::nullopt;
}

// Travelling.

/// The stop that the viewer is at, or has last passed.
Stop Playback::here() const {
    if (!takes_keys()) return timeline_->end();
    if (viewing_->stop) return *viewing_->stop;
    const Moment now = moment();
    if (now.topples_begun == 0) return {viewing_->ply};
    return now.deal ? Stop{viewing_->ply, now.deals_landed + 1} : Stop{viewing_->ply + 1};
}

void Playback::go_to(Stop goal) {
    const bool stays_in_new_move = takes_keys() && goal > Stop{timeline_->end().ply - 1};
    if (!viewing_) viewing_ = Viewing();
    viewing_->left_new_move |= !stays_in_new_move;
    viewing_->ply = goal.ply;
    viewing_->stop = goal;
    viewing_->last_ply.reset();
    viewing_->clip.reset();
    if (!goal.is_at_rest()) viewing_->clip = clip_of(timeline_->animation(goal, Tempo::OneByOne), {}, {});
}

void Playback::travel(bool forwards, Stride stride) {
    const Stop from = here();
    const bool was_playing = takes_keys() && !stop();
    if (was_playing && !forwards && stride == Stride::Piece) return go_to(from);
    const Stop goal = forwards ? timeline_->after(from, stride) : timeline_->before(from, stride);
    if (goal == from && !was_playing) return;
    go_to(goal);
    if (was_playing || stride != Stride::Piece || context_.settings.speed() == Speed::Off) return;

    const Stop earlier = std::min(from, goal);
    const Animation animation = timeline_->animation(earlier, Tempo::OneByOne);
    const Offset later = animation.offset_of(earlier.piece + 1);
    viewing_->ply = earlier.ply;
    viewing_->clip = forwards ? clip_of(animation, {}, later) : clip_of(animation, later, {});
}

/// Left and Right go by one piece, and Up and Down by one topple. A move without a topple is one step of
/// each.
void Playback::step(Direction direction) {
    const bool by_piece = direction == Direction::Left || direction == Direction::Right;
    travel(direction == Direction::Right || direction == Direction::Down,
           by_piece ? Stride::Piece : Stride::Topple);
}

void Playback::pause() {
    if (!takes_keys() || stop()) return;
    const Stop passed = here();
    const bool is_starting = passed == Stop{viewing_->ply} && context_.now >= viewing_->clip->since;
    go_to(is_starting ? timeline_->after(passed, Stride::Piece) : passed);
}

void Playback::toggle_pause() {
    if (!stop()) return pause();
    steps_by_key() && !at_end() ? step(Direction::Right) : play_from(*stop());
}

void Playback::watch_last() {
    if (timeline_->end() == Stop{}) return context_.notices.post("There is no move to watch yet.");
    const Stop start{timeline_->last_to_watch()};
    go_to(start);
    if (steps_by_key()) return step(Direction::Right);
    play_from(start);
    viewing_->last_ply = start.ply;
}

void Playback::change_speed(int steps) {
    const Speed old = context_.settings.speed();
    const auto fastest = static_cast<int>(takes_keys() ? std::max(Speed::Fast, old) : Speed::Off);
    context_.settings.set(setting::speed(),
                          speed_names[std::clamp(static_cast<int>(old) + steps, 0, fastest)]);
    const Speed speed = context_.settings.speed();
    if (speed == Speed::Step) {
        pause();
    } else if (stop()) {
        if (old == Speed::Step && !at_end()) play_from(*stop());
    } else if (in_cascade() && tempo_of(speed) != tempo_of(old) && here().ply == viewing_->ply) {
        play_from(here());
    } else if (active()) {
        viewing_->clip = clip_of(*animation(), viewing_->clip->position(context_.now), viewing_->clip->to);
    }
    // While a new cascade runs, the side panel shows the speed.
    if (looking() || !in_cascade() || !context_.window.holds(panel_window))
        context_.notices.post(fmt::format("Speed: {}", context_.settings.get(setting::speed())));
}

// Keys.

void Playback::add_keys(KeyTable& keys, const Narrator& narrator, const std::function<void()>& after_key) {
    const auto add = [&](KeySet set, std::function<void(const Input&)> act) -> Binding& {
        const auto control = [this, act = std::move(act), after_key](const Input& input) {
            act(input);
            if (!active()) returned_at_ = context_.now;
            after_key();
        };
        return keys.add(std::move(set), control).when(takes_keys());
    };
    const auto take_step = [this](const Input& arrow) { step(*arrow.direction()); };
    const bool topples = narrator.has_cascades();

    keys.begin_section(topples ? "In a cascade, or looking back" : "Looking back");
    add((KeySet(Key::Right) | Key::Left).named({"←→"}), take_step)
        .bar(topples ? "piece" : "move")
        .help(topples ? "one piece back, forward" : "one move back, forward");
    add((KeySet(' ') | Key::OnSpot).named({"space"}), [this](const Input&) { toggle_pause(); })
        .bar(!stop()          ? "pause"
             : at_end()       ? "go on"
             : steps_by_key() ? "next"
                              : "play")
        .help(steps_by_key() ? "the next step" : "pause, play");
    add((KeySet(Key::Down) | Key::Up).named({"↑↓"}), take_step)
        .bar(topples ? "topple" : "")
        .help(topples ? "one topple back, forward" : "");
    add(KeySet::characters("[]").named({"[ ]"}),
        [this](const Input& key) { travel(key.character == ']', Stride::Move); })
        .bar(topples && looking() ? "move" : "")
        .help(topples ? "one move back, forward" : "");
    add(KeySet(Key::Home) | Key::End, [this](const Input& key) {
        go_to(key.key == Key::Home ? Stop{} : timeline_->end());
    }).help("the start, the latest move");
    add(Key::OnDeal, [this](const Input& click) { go_to({viewing_->ply, click.item + 1}); });
    add(Key::OnMove, [this](const Input& click) { go_to({click.item}); });
    Binding& back = add((KeySet(Key::Enter) | Key::Escape).named({"enter"}), [this](const Input&) {
                        finish();
                    }).help("return to the game");
    looking() ? back.pinned("return") : back.bar("skip");
    add_speed_keys(keys, takes_keys(), !stop() || steps_by_key());
    keys.begin_section(KeyTable::main_section);
    add_guard_keys(keys);
}

void Playback::add_guard_keys(KeyTable& keys) {
    // A held key, a double click, or a press that comes just too late to pause would play a move.
    const auto swallow = [this](const Input& input) {
        if (input.key != Key::OnSpot) returned_at_ = context_.now;
    };
    keys.add(confirm_keys() | Key::OnSpot, swallow)
        .when(returned_at_ && context_.now - *returned_at_ < guard_time)
        .as_guard();
    const auto explain = [this] {
        context_.notices.post("You are only looking. Press Enter to return first.");
    };
    keys.add(KeySet::characters("0123456789uri"), explain).when(looking()).as_guard();
}

void Playback::add_rewind_keys(KeyTable& keys, const Narrator& narrator) {
    keys.add('[', [this] { step(Direction::Left); })
        .bar(timeline_->end() == Stop{} || takes_keys() ? "" : "rewind")
        .help("look back through the game");
    keys.add(Key::OnMove, [this](const Input& click) { go_to({click.item}); });
    keys.add('w', [this] { watch_last(); }).help(narrator.replay_help());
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

std::optional<int> Playback::moves_shown() const {
    if (!looking()) return std::nullopt;
    return stop() && stop()->is_at_rest() ? stop()->ply : viewing_->ply + 1;
}

}  // namespace millstack::tui

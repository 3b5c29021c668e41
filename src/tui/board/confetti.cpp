#include "tui/board/confetti.hpp"

#include <cmath>

#include "millstack/support/random.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds confetti_time{2600};

/// A blank cell between two others. A single blank may be a gap between words, which a flake would spoil.
bool is_open_space(const Canvas& canvas, Rect area, Point point) {
    for (const int dx : {-1, 0, 1}) {
        const Point near = point + Point{dx, 0};
        if (!area.contains(near) || canvas.at(near).glyph != U' ') return false;
        if (canvas.at(near).background != Role::Surface) return false;
    }
    return true;
}

}  // namespace

void Confetti::tick() {
    if (shower_ && shower_->began && !is_falling()) stop();  // The viewer has begun to look back.
    if (!is_falling()) return;
    if (!shower_->began) shower_->began = context_.now;
    shower_->elapsed = context_.now - *shower_->began;
    if (shower_->elapsed >= confetti_time || context_.settings.speed() == Speed::Off) stop();
}

std::optional<Time> Confetti::next_tick() const {
    return is_falling() ? std::optional(context_.now + frame_time) : std::nullopt;
}

void Confetti::paint(Canvas& canvas, Rect area) const {
    if (!shower_ || !shower_->began) return;
    constexpr std::u32string_view glyphs = U"■•●■·";
    const Side winner = shower_->winner;
    const std::array roles{piece_of(winner), piece_of(winner), sheen_of(winner), Role::Focus, Role::Option};
    const double progress = shower_->elapsed / confetti_time;

    Random random(1);
    for (int flake = 0; flake < area.width * area.height / 5; ++flake) {
        const double start = random.below(45) / 100.0;
        const double fall_time = 0.35 + random.below(20) / 100.0;
        const double fallen = (progress - start) / fall_time;
        const int sway = static_cast<int>(std::lround(1.5 * std::sin(fallen * 9 + flake)));
        const Point point{area.x + random.below(area.width) + sway,
                          area.y + static_cast<int>(std::floor(fallen * area.height))};
        const char32_t glyph = random.pick(glyphs);
        const Role role = random.pick(roles);
        if (is_open_space(canvas, area, point)) canvas.overlay(point, glyph, role);
    }
}

}  // namespace millstack::tui

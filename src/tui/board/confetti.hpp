#pragma once

#include <optional>

#include "tui/board/playback.hpp"

namespace millstack::tui {

/// Falls for 2.6 seconds after a win, once the last move has been shown.
class Confetti {
public:
    Confetti(const Context& context, const Playback& playback) : context_(context), playback_(playback) {}

    void start(Side winner) { shower_ = {winner}; }
    void stop() { shower_.reset(); }

    void tick();
    std::optional<Time> next_tick() const;

    /// Paints flakes on the empty cells of `area`, mostly in the winner's colour.
    void paint(Canvas& canvas, Rect area) const;

private:
    struct Shower {
        Side winner;
        std::optional<Time> began;
        std::chrono::duration<double> elapsed{};
    };

    bool is_falling() const { return shower_ && !playback_.active(); }

    const Context& context_;
    const Playback& playback_;
    std::optional<Shower> shower_;
};

}  // namespace millstack::tui

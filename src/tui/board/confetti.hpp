#pragma once

#include <optional>

#include "millstack/controller/referee/clock.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// Falls for a moment after a win. It ends by itself, so that a finished game lets the program sleep.
class Confetti {
public:
    explicit Confetti(Side winner) : winner_(winner) {}

    /// The first call lets it fall. False once it has all come down.
    bool tick(controller::Time now);

    /// Through the empty cells of `area`, mostly in the winner's colour.
    void paint(Canvas& canvas, Rect area) const;

private:
    Side winner_;
    std::optional<controller::Time> began_;
    std::chrono::duration<double> elapsed_{};
};

}  // namespace millstack::tui

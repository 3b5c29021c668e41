#pragma once

#include <string>

#include "millstack/controller/clock.hpp"
#include "millstack/controller/wording.hpp"
#include "tui/screen/canvas.hpp"

namespace millstack::tui {

/// A heading, and a row for each side's name and time. Returns the rest of `area`.
Rect paint_clocks(Canvas& canvas, Rect area, const controller::Clock& clock,
                  const controller::Wording& wording);

/// "►X 4:58  O 5:00", for where there is no room for that.
std::string clocks_line(const controller::Clock& clock);

}  // namespace millstack::tui

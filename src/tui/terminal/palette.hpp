#pragma once

#include <utility>
#include <vector>

#include "tui/screen/theme.hpp"

namespace millstack::tui {

/// Curses colours a cell by the number of a pair of colours. This hands those numbers out as they are needed.
class Palette {
public:
    /// How many colours the terminal has. 0 if it has too few pairs of them for a board.
    static int colours();

    short pair_for(const TextStyle& style);

private:
    using Pair = std::pair<short, short>;

    std::vector<Pair> pairs_{{TextStyle::terminal_default, TextStyle::terminal_default}};
};

}  // namespace millstack::tui

#pragma once

#include "millstack/rules/board_state.hpp"

namespace millstack {

/// Pieces as someone has put them down. Nothing is checked until it is made a Position.
struct PieceSetup {
    BoardState table;
    Side to_move = Side::X;

    bool operator==(const PieceSetup&) const = default;
};

}  // namespace millstack

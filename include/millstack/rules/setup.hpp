#pragma once

#include "millstack/rules/board_state.hpp"

namespace millstack {

/// A position as it is entered in the editor. It may be impossible: Position::from checks it.
struct PieceSetup {
    BoardState table;
    Side to_move = Side::X;

    bool operator==(const PieceSetup&) const = default;
};

}  // namespace millstack

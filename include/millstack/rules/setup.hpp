#pragma once

#include "millstack/rules/tableau.hpp"

namespace millstack {

/// Pieces as someone has put them down. Nothing is checked until it is made a Position.
struct PieceSetup {
    Tableau table;
    Side to_move = Side::X;

    bool operator==(const PieceSetup&) const = default;
};

}  // namespace millstack

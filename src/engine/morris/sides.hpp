#pragma once

#include "engine/morris/arrangements.hpp"
#include "engine/morris/evaluation.hpp"
#include "engine/morris/stage.hpp"
#include "millstack/rules/position.hpp"
#include "millstack/support/overloaded.hpp"

namespace millstack::engine {

/// A position from the mover's point of view, whether that is X or O. Tablebases are indexed by this.
struct Sides {
    PointSet mover;
    PointSet other;
    Stage stage;

    /// Empty if the two hands can't occur in a game.
    static std::optional<Sides> of(const MorrisView& view) {
        const auto stage = Stage::of(view.mover.hand, view.other.hand);
        if (!stage) return std::nullopt;
        return Sides{static_cast<PointSet>(view.pieces), static_cast<PointSet>(view.pieces >> 32), *stage};
    }

    MorrisView view(morris::Rules rules) const {
        const auto force = [](PointSet pieces, int hand) {
            return Force{hand, std::popcount(pieces) + hand};
        };
        return {rings::Bits{other} << 32 | mover, force(mover, stage.mover_hand()),
                force(other, stage.other_hand()), rules == morris::Rules::Standard};
    }

    /// The piece count of the side that has more, on the board and in hand together.
    int most_pieces() const {
        return std::max(std::popcount(mover) + stage.mover_hand(), std::popcount(other) + stage.other_hand());
    }
};

/// Null for a position of another game.
inline const morris::Position* as_morris(const Position& position) {
    return position.visit(Overloaded{[](const morris::Position& own) { return &own; },
                                     [](const auto&) -> const morris::Position* { return nullptr; }});
}

}  // namespace millstack::engine

#pragma once

#include <string>

#include "millstack/controller/referee/match.hpp"

namespace millstack::controller {

/// A position while it is being set up, which may be impossible for a time.
class Editor {
public:
    explicit Editor(const Position& position);

    const Game& game() const { return *game_; }
    const PieceSetup& setup() const { return setup_; }
    const std::string& variant() const { return variant_; }

    /// The piece comes from its owner's hand, if that has one. It goes on top, or replaces another.
    void put(Spot spot, Side owner);

    /// Takes the top piece off. It goes back to the hand, unless both hands are empty.
    void remove(Spot spot);

    /// In Kaos, `--pieces` changes with it if the pieces now add up to another allowed number.
    void change_hand(Side side, int steps);
    void empty_hands() { setup_.board.hands = {}; }

    void change_side_to_move() { setup_.to_move = opponent(setup_.to_move); }
    void change_variant(int steps);

    /// The game's start.
    void clear() { *this = Editor(Position::start(*game_, variant_)); }

    /// A position in which there is a move to make, or what is wrong with the set-up.
    Expected<Position> position() const;

private:
    const Game* game_;
    std::string variant_;
    PieceSetup setup_;
};

}  // namespace millstack::controller

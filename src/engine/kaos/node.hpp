#pragma once

#include <limits>

#include "engine/node.hpp"
#include "millstack/rules/kaos/position.hpp"

namespace millstack::engine {

class KaosNode {
public:
    using Moves = Candidates<kaos::square_count>;
    static constexpr int futile_depth = 0;
    static constexpr Value futility_margin = 60;

    explicit KaosNode(const kaos::Position& position) : position_(position) {}

    std::uint64_t key() const { return position_.key(); }
    bool lost() const { return other_hand() == 0; }

    static Moves moves() {
        Moves moves;
        for (int square = 0; square < kaos::square_count; ++square) moves.add(square, 0);
        return moves;
    }

    static Moves captures() { return {}; }
    KaosNode after(Code code) const { return KaosNode(position_.after(move_of(code))); }
    Value evaluate() const { return material(); }
    Value material() const { return 50 * (other_hand() - hand()) + 25; }
    static int quiet_turns() { return 0; }
    static int reversible_turns() { return std::numeric_limits<int>::max(); }
    int soonest_win() const { return 2 * hand() - 1; }
    int soonest_loss() const { return 2 * other_hand(); }
    static Move move_of(Code code) { return {.to = spot_at(code)}; }

private:
    int hand() const { return position_.hand(position_.to_move()); }
    int other_hand() const { return position_.hand(opponent(position_.to_move())); }

    kaos::Position position_;
};

inline KaosNode node_of(const kaos::Position& position, int /*quiet_turns*/ = 0) {
    return KaosNode(position);
}

}  // namespace millstack::engine

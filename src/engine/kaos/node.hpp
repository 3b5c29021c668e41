#pragma once

#include <limits>

#include "engine/kaos/board.hpp"
#include "engine/kaos/network.hpp"
#include "engine/search/node.hpp"

namespace millstack::engine {

class KaosNode {
public:
    using Moves = Candidates<kaos::square_count>;

    KaosNode(const kaos::Position& position, const KaosNetwork& network)
        : board_(position), network_(&network), missing_(kaos::most_pieces - position.pieces()) {}

    std::uint64_t key() const { return board_.key(); }
    bool lost() const { return board_.other_hand() == 0; }

    static Moves moves() {
        Moves moves;
        for (int square = 0; square < kaos::square_count; ++square) moves.add(square, 0);
        return moves;
    }

    static Moves captures() { return {}; }

    KaosNode after(MoveCode code) const {
        KaosNode next = *this;
        next.board_ = board_.after(code);
        return next;
    }

    /// The network knows only the game with 12 pieces. With fewer, the missing pieces are added to both
    /// hands.
    static bool has_network() { return true; }

    Value evaluate(Evaluator evaluator) const {
        if (evaluator == Evaluator::Material) return 50 * (board_.other_hand() - board_.hand()) + 25;
        return network_value(*network_, board_.view(), board_.hand() + missing_,
                             board_.other_hand() + missing_);
    }

    static int quiet_turns() { return 0; }
    static int reversible_turns() { return std::numeric_limits<int>::max(); }
    int soonest_win() const { return 2 * board_.hand() - 1; }
    int soonest_loss() const { return 2 * board_.other_hand(); }
    static Move move_of(MoveCode code) { return {.to = spot_at(code)}; }

private:
    KaosBoard board_;
    const KaosNetwork* network_;
    int missing_;
};

inline KaosNode node_of(const kaos::Position& position, int /*quiet_turns*/ = 0) {
    return {position, kaos_network()};
}

}  // namespace millstack::engine

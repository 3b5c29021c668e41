#pragma once

#include "engine/morris/evaluation.hpp"
#include "engine/search/node.hpp"
#include "millstack/rules/morris/bitboard.hpp"
#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {

/// A Morris position on bitboards, from the mover's point of view. A test checks its moves against the rules.
class MorrisNode {
public:
    /// No position has more moves. At worst, each of six empty points is reached in five ways, with a choice
    /// of twelve captures.
    using Moves = Candidates<6 * 5 * morris::most_pieces>;

    MorrisNode(const morris::Position& position, int quiet_turns, const MorrisWeights& weights)
        : view_{rings::from_points(position.pieces(position.to_move())) |
                    rings::from_points(position.pieces(opponent(position.to_move()))) << 32,
                count_of(position, position.to_move()), count_of(position, opponent(position.to_move())),
                &position.rules(), rings::Shape(position.board())},
          weights_(&weights),
          quiet_turns_(quiet_turns),
          o_moves_(position.to_move() == Side::O) {}

    explicit MorrisNode(const MorrisView& view)
        : view_(view), weights_(&morris_weights(*view.rules)), quiet_turns_(0), o_moves_(false) {}

    const MorrisView& view() const { return view_; }

    std::uint64_t key() const {
        const auto hand = [](PieceCount count) { return static_cast<std::uint64_t>(count.hand); };
        return view_.pieces | hand(view_.mover) << 24 | hand(view_.other) << 56 |
               std::uint64_t{o_moves_} << 63;
    }

    bool lost() const {
        if (view_.mover.total < morris::fewest_pieces) return true;
        return view_.only_slides(view_.mover) && (neighbours(mine()) & empty()) == 0;
    }

    Moves moves() const { return generate<true>(); }
    Moves captures() const { return generate<false>(); }

    MorrisNode after(MoveCode code) const {
        const int from = code >> 5 & 31;
        const int take = code >> 10;
        const rings::Bits changed =
            (bit(code & 31) | bit(from) | bit(take) << 32) & rings::twice(rings::board);
        const int placed = from == nowhere;
        const int taken = take != nowhere;
        MorrisNode next = *this;
        next.view_.pieces = rings::swapped(view_.pieces ^ changed);
        next.view_.mover = {view_.other.hand, view_.other.total - taken};
        next.view_.other = {view_.mover.hand - placed, view_.mover.total};
        next.quiet_turns_ = placed + taken > 0 ? 0 : quiet_turns_ + 1;
        next.o_moves_ = !o_moves_;
        return next;
    }

    bool has_network() const { return view_.rules->solvable; }

    Value evaluate(Evaluator evaluator) const {
        if (evaluator == Evaluator::Material) return 100 * (view_.mover.total - view_.other.total);
        const Value by_features = feature_value(view_, *weights_);
        return evaluator == Evaluator::Network && has_network() ? network_value(view_, by_features)
                                                                : by_features;
    }

    int quiet_turns() const { return quiet_turns_; }
    int reversible_turns() const { return quiet_turns_; }

    // A blockade can come at any time once the hand is empty.
    int soonest_win() const { return 2 * std::min(view_.other.hand + 1, view_.other.total - 2) - 1; }
    int soonest_loss() const { return 2 * std::min(std::max(view_.mover.hand, 1), view_.mover.total - 2); }

    static Move move_of(MoveCode code) {
        const auto spot = [](int index) {
            return index == nowhere ? std::nullopt : std::optional(rings::spots[index]);
        };
        return {spot(code >> 5 & 31), rings::spots[code & 31], spot(code >> 10)};
    }

private:
    // A move's MoveCode:  bits 14..10 the piece taken | 9..5 from | 4..0 to
    // Each is a bit index of bitboard.hpp, or `nowhere` for no capture and for a piece from the hand.
    static constexpr int nowhere = morris::point_count;

    static PieceCount count_of(const morris::Position& position, Side side) {
        return {position.hand(side), position.total(side)};
    }

    static constexpr rings::Bits bit(int index) { return rings::Bits{1} << index; }

    rings::Bits mine() const { return view_.pieces & rings::board; }
    rings::Bits theirs() const { return view_.pieces >> 32; }
    rings::Bits empty() const { return view_.shape.points() & ~(view_.pieces | theirs()); }
    rings::Bits neighbours(rings::Bits set) const { return rings::neighbours(set, view_.shape); }

    template <bool WithQuiet>
    Moves generate() const {
        Moves moves;
        const rings::MillGaps gaps(view_.pieces, view_.shape);
        const rings::Bits anywhere = gaps.all();
        const rings::Bits by_sliding = gaps.reached_by(view_.pieces);
        const rings::Bits closing = (view_.only_slides(view_.mover) ? by_sliding : anywhere) & empty();
        if (!WithQuiet && closing == 0) return moves;

        const rings::Bits threats = (view_.only_slides(view_.other) ? by_sliding : anywhere) >> 32 & empty();
        const rings::Bits loose = view_.rules->safe_mills ? theirs() & ~(anywhere >> 32) : theirs();
        const rings::Bits victims = loose != 0 ? loose : theirs();
        const auto add = [&](int from, rings::Bits targets) {
            rings::Bits mills = victims != 0 ? targets & closing : 0;
            if (mills != 0) mills &= rings::MillGaps(mine() & ~bit(from), view_.shape).all();
            rings::for_each(mills, [&](int to) {
                const rings::Bits dangerous = neighbours(threats & ~bit(to));
                rings::for_each(victims, [&](int take) {
                    moves.add(take << 10 | from << 5 | to,
                              (dangerous & bit(take)) != 0 ? 3 * forcing : 2 * forcing);
                });
            });
            if (!WithQuiet) return;
            rings::for_each(targets & ~mills, [&](int to) {
                moves.add(nowhere << 10 | from << 5 | to, (threats & bit(to)) != 0 ? forcing : 0);
            });
        };
        if (view_.mover.hand > 0) add(nowhere, empty());
        if (view_.flies(view_.mover)) {
            rings::for_each(mine(), [&](int from) { add(from, empty()); });
        } else if (view_.mover.hand == 0 || view_.rules->slides_while_placing) {
            rings::for_each(mine() & neighbours(WithQuiet ? empty() : closing),
                            [&](int from) { add(from, neighbours(bit(from)) & empty()); });
        }
        return moves;
    }

    MorrisView view_;
    const MorrisWeights* weights_;
    int quiet_turns_;
    bool o_moves_;
};

inline MorrisNode node_of(const morris::Position& position, int quiet_turns = 0) {
    return {position, quiet_turns, morris_weights(position.rules())};
}

}  // namespace millstack::engine

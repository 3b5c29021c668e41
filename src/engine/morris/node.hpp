#pragma once

#include "engine/book.hpp"
#include "engine/morris/evaluation.hpp"
#include "engine/morris/rings.hpp"
#include "engine/node.hpp"
#include "millstack/rules/morris/position.hpp"

namespace millstack::engine {

/// Morris on bitboards, seen from the side that moves. A test holds its moves equal to those of the rules.
class MorrisNode {
public:
    /// More than any position has, with a move for each choice of capture.
    using Moves = Candidates<160>;
    static constexpr Selectivity selectivity{.futile_depth = 3, .futility_margin = 60, .glance_depth = 200};

    MorrisNode(const morris::Position& position, int quiet_turns, const MorrisWeights& weights)
        : pieces_(rings::from_points(position.pieces(position.to_move())) |
                  rings::from_points(position.pieces(opponent(position.to_move()))) << 32),
          weights_(&weights),
          mover_(position, position.to_move()),
          other_(position, opponent(position.to_move())),
          quiet_turns_(static_cast<std::uint16_t>(std::min(quiet_turns, longest_quiet))),
          o_moves_(position.to_move() == Side::O),
          standard_(position.rules() == morris::Rules::Standard) {}

    std::uint64_t key() const {
        return pieces_ | rings::Bits{mover_.hand} << 24 | rings::Bits{other_.hand} << 56 |
               rings::Bits{o_moves_} << 63;
    }

    bool lost() const {
        if (mover_.total < morris::fewest_pieces) return true;
        return slides(mover_) && (rings::neighbours(mine()) & empty()) == 0;
    }

    Moves moves() const { return generate<true>(); }
    Moves captures() const { return generate<false>(); }

    MorrisNode after(Code code) const {
        const int from = code >> 5 & 31;
        const int take = code >> 10;
        const rings::Bits changed =
            (bit(code & 31) | bit(from) | bit(take) << 32) & rings::twice(rings::board);
        MorrisNode next = *this;
        next.pieces_ = rings::swapped(pieces_ ^ changed);
        next.mover_ = other_;
        next.other_ = mover_;
        if (from == nowhere) --next.other_.hand;
        if (take != nowhere) --next.mover_.total;
        next.quiet_turns_ =
            from == nowhere || take != nowhere ? 0 : static_cast<std::uint16_t>(quiet_turns_ + 1);
        next.o_moves_ = !o_moves_;
        return next;
    }

    /// Calls `use` with the index of each weight that applies to this position.
    template <class Use>
    void for_each_weight(Use use) const {
        weigh({pieces_, mover_.total, other_.total, mover_.hand, other_.hand, flies(mover_), flies(other_)},
              use);
    }

    Value evaluate() const {
        Value sum = 0;
        for_each_weight([&](int index) { sum += (*weights_)[index]; });
        return sum;
    }

    Value material() const { return 100 * (mover_.total - other_.total); }
    int quiet_turns() const { return quiet_turns_; }
    int reversible_turns() const { return quiet_turns_; }

    // A blockade can come at any time once the hand is empty.
    int soonest_win() const { return 2 * std::min(other_.hand + 1, other_.total - 2) - 1; }
    int soonest_loss() const { return 2 * std::min(std::max<int>(mover_.hand, 1), mover_.total - 2); }

    static Move move_of(Code code) {
        const auto spot = [](int index) {
            return index == nowhere ? std::nullopt : std::optional(rings::spots[index]);
        };
        return {spot(code >> 5 & 31), rings::spots[code & 31], spot(code >> 10)};
    }

private:
    static constexpr int nowhere = morris::point_count;
    static constexpr int longest_quiet = 1000;

    struct Force {
        std::uint8_t hand;
        std::uint8_t total;

        Force(const morris::Position& position, Side side)
            : hand(static_cast<std::uint8_t>(position.hand(side))),
              total(static_cast<std::uint8_t>(position.total(side))) {}
    };

    static constexpr rings::Bits bit(int index) { return rings::Bits{1} << index; }

    rings::Bits mine() const { return pieces_ & rings::board; }
    rings::Bits theirs() const { return pieces_ >> 32; }
    rings::Bits empty() const { return rings::board & ~(pieces_ | theirs()); }
    bool flies(Force force) const {
        return standard_ && force.hand == 0 && force.total == morris::fewest_pieces;
    }
    bool slides(Force force) const { return force.hand == 0 && !flies(force); }

    template <bool WithQuiet>
    Moves generate() const {
        Moves moves;
        const rings::Pairs pairs(pieces_);
        const rings::Bits anywhere = pairs.all();
        const rings::Bits by_sliding = pairs.reached_by(pieces_);
        const rings::Bits closing = (slides(mover_) ? by_sliding : anywhere) & empty();
        if (!WithQuiet && closing == 0) return moves;

        const rings::Bits threats = (slides(other_) ? by_sliding : anywhere) >> 32 & empty();
        const rings::Bits loose = standard_ ? theirs() & ~(anywhere >> 32) : theirs();
        const rings::Bits victims = loose != 0 ? loose : theirs();
        const auto add = [&](int from, rings::Bits targets) {
            rings::Bits mills = victims != 0 ? targets & closing : 0;
            if (mills != 0) mills &= rings::Pairs(mine() & ~bit(from)).all();
            rings::for_each(mills, [&](int to) {
                const rings::Bits dangerous = rings::neighbours(threats & ~bit(to));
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
        if (mover_.hand > 0) {
            add(nowhere, empty());
        } else if (flies(mover_)) {
            rings::for_each(mine(), [&](int from) { add(from, empty()); });
        } else {
            rings::for_each(mine() & rings::neighbours(WithQuiet ? empty() : closing),
                            [&](int from) { add(from, rings::neighbours(bit(from)) & empty()); });
        }
        return moves;
    }

    rings::Bits pieces_;  ///< The mover's, and in the upper half the other side's.
    const MorrisWeights* weights_;
    Force mover_;
    Force other_;
    std::uint16_t quiet_turns_;
    bool o_moves_;
    bool standard_;
};

inline MorrisNode node_of(const morris::Position& position, int quiet_turns = 0) {
    return {position, quiet_turns, morris_weights(position.rules())};
}

/// Morris has no book.
inline std::optional<BookEntry> book_entry(const morris::Position& /*position*/) {
    return std::nullopt;
}

}  // namespace millstack::engine

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/board_state.hpp"
#include "millstack/rules/game.hpp"
#include "millstack/rules/morris/board.hpp"
#include "millstack/rules/outcome.hpp"

namespace millstack::morris {

/// Standard adds flying, and protects pieces that stand in a mill.
enum class Rules : std::uint8_t { Classic, Standard };

inline constexpr int pieces_each = 9;

/// A side flies with this many pieces, and loses with fewer.
inline constexpr int fewest_pieces = 3;

/// A Morris position between turns. millstack::Position documents the members that every game has.
class Position {
public:
    /// Throws Error if the counts are impossible.
    explicit Position(Rules rules = Rules::Classic, PerSide<Points> pieces = {},
                      PerSide<int> hands = {pieces_each, pieces_each}, Side to_move = Side::X);

    static const Game& game();
    static Position start(std::string_view variant);
    static Position parse(std::string_view text, std::string_view variant);
    static Position from(const PieceSetup& setup, std::string_view variant);
    std::string text() const;
    std::string variant() const;
    bool draws_by_custom() const { return rules_ == Rules::Standard; }

    Side to_move() const { return to_move_; }
    Rules rules() const { return rules_; }
    Points pieces(Side side) const { return pieces_[side]; }
    Points empty() const { return all_points & ~(pieces_[Side::X] | pieces_[Side::O]); }
    int hand(Side side) const { return hands_[side]; }
    int total(Side side) const { return std::popcount(pieces_[side]) + hands_[side]; }
    bool may_fly(Side side) const;
    BoardState board_state() const;
    static BoardFacts facts_of(const BoardState& board);
    std::uint64_t key() const;

    std::optional<Outcome> outcome() const;
    std::vector<Move> moves() const;
    Position after(const Move& move) const;
    Position after_pass() const;
    Events events(const Move& move) const;

    std::string why_not(Step step, std::optional<Spot> from, Spot spot) const;
    std::string remark(const Move& move) const;

    bool operator==(const Position&) const = default;

private:
    Points destinations(Spot from) const;
    Points takeable() const;
    bool closes_mill(const Move& move) const;
    bool is_blocked() const;

    PerSide<Points> pieces_;
    PerSide<std::int8_t> hands_;
    Side to_move_;
    Rules rules_;
};

}  // namespace millstack::morris

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/board_state.hpp"
#include "millstack/rules/game.hpp"
#include "millstack/rules/morris/rules.hpp"
#include "millstack/rules/outcome.hpp"

namespace millstack::morris {

/// A Morris position between turns. millstack::Position documents the members that every game has.
class Position {
public:
    /// The start. `rules` must outlive the position, as the rows of rule_sets do.
    explicit Position(const Rules& rules = classic) : Position(rules, {}, {rules.pieces, rules.pieces}) {}

    /// Throws Error if the rules don't allow these pieces.
    Position(const Rules& rules, PerSide<Points> pieces, PerSide<int> hands, Side to_move = Side::X);

    static const Game& game();
    static Position start(std::string_view variant);
    static Position parse(std::string_view text, std::string_view variant);
    static Position from(const PieceSetup& setup, std::string_view variant);
    std::string text() const;
    std::string variant() const;
    VariantFacts variant_facts() const;

    Side to_move() const { return to_move_; }
    const Rules& rules() const { return *rules_; }
    const Board& board() const { return *rules_->board; }
    Points pieces(Side side) const { return pieces_[side]; }
    Points empty() const { return board().points() & ~(pieces_[Side::X] | pieces_[Side::O]); }
    int hand(Side side) const { return hands_[side]; }
    int total(Side side) const { return std::popcount(pieces_[side]) + hands_[side]; }
    bool may_move_piece(Side side) const { return hand(side) == 0 || rules_->slides_while_placing; }
    bool may_fly(Side side) const;
    BoardState board_state() const;
    BoardFacts facts_of(const BoardState& state) const;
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

    const Rules* rules_;
    PerSide<Points> pieces_;
    PerSide<std::int8_t> hands_;
    Side to_move_;
};

}  // namespace millstack::morris

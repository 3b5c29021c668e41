#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/board_state.hpp"
#include "millstack/rules/game.hpp"
#include "millstack/rules/kaos/board.hpp"
#include "millstack/rules/outcome.hpp"

namespace millstack::kaos {

inline constexpr int fewest_pieces = 4;
inline constexpr int most_pieces = 12;

using Stacks = std::array<Stack, square_count>;

/// A Kaos position between turns. millstack::Position documents the members that every game has.
class Position {
public:
    /// Each side owns `pieces`, and holds in hand those that are not in the stacks. Throws Error if the
    /// stacks have too many.
    explicit Position(int pieces = most_pieces, const Stacks& stacks = {}, Side to_move = Side::X);

    static const Game& game();
    static Position start(std::string_view variant);
    static Position parse(std::string_view text, std::string_view variant);
    static Position from(const PieceSetup& setup, std::string_view variant);
    std::string text() const;
    std::string variant() const;
    static VariantFacts variant_facts() { return {.title = game().title, .summary = game().variant.help}; }

    Side to_move() const { return to_move_; }
    int pieces() const { return pieces_; }
    int hand(Side side) const { return hands_[side]; }
    const Stacks& stacks() const { return stacks_; }
    BoardState board_state() const;
    static BoardFacts facts_of(const BoardState& board);
    std::uint64_t key() const;

    std::optional<Outcome> outcome() const;
    std::vector<Move> moves() const;
    Position after(const Move& move) const;
    Position after_pass() const;
    Events events(const Move& move) const;

    static std::string why_not(Step step, std::optional<Spot> from, Spot spot);
    std::string remark(const Move& move) const;

    bool operator==(const Position&) const = default;

private:
    template <class Report>
    void play(Spot square, Report report);

    Stacks stacks_;
    PerSide<std::int8_t> hands_;
    std::int8_t pieces_;
    Side to_move_;
};

}  // namespace millstack::kaos

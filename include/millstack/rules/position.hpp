#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "millstack/rules/kaos/position.hpp"
#include "millstack/rules/morris/position.hpp"

namespace millstack {

/// A position of any game. It is a small value, and forwards each call to that game's own position class.
class Position {
public:
    /// Naming a game's position type here registers the game.
    using Concrete = std::variant<kaos::Position, morris::Position>;

    explicit Position(const Concrete& concrete) : concrete_(concrete) {}

    /// An empty `variant` selects the default. All three throw Error if their input is invalid.
    static Position start(const Game& game, std::string_view variant = {});
    static Position parse(const Game& game, std::string_view text, std::string_view variant = {});
    static Position from(const Game& game, const PieceSetup& setup, std::string_view variant = {});

    const Game& game() const;
    std::string text() const;
    std::string variant() const;
    VariantFacts variant_facts() const;

    Side to_move() const;
    BoardState board_state() const;

    /// Works for any board state, even one from the middle of a move.
    BoardFacts facts_of(const BoardState& board) const;

    /// Whether a line leads straight from one spot to the other.
    bool are_linked(Spot one, Spot other) const { return facts_of(board_state()).are_linked(one, other); }

    /// A perfect hash: two positions of one variant have the same key only if they are equal.
    std::uint64_t key() const;

    /// The win on the board, if there is one. Draws depend on the past: see History.
    std::optional<Outcome> outcome() const;

    /// Every legal move, with one for each choice of capture. None once the game is won.
    std::vector<Move> moves() const;

    /// `move` must be legal.
    Position after(const Move& move) const;

    /// The same board with the other side to move. No game allows a pass, but it shows what a side could play
    /// next.
    Position after_pass() const;

    /// The events of a legal move. The move may still lack its capture.
    Events events(const Move& move) const;

    /// Why choosing `spot` at this step is illegal, as a clause: "f4 is not next to d2".
    std::string why_not(Step step, std::optional<Spot> from, Spot spot) const;

    /// A sentence that explains what may surprise a newcomer about a move, or an empty string. The move may
    /// still lack its capture.
    std::string remark(const Move& move) const;

    /// Calls `action` with the game's own position type.
    template <class Action>
    decltype(auto) visit(Action&& action) const {
        return std::visit(std::forward<Action>(action), concrete_);
    }

    /// This position as one game's own type. Null if it belongs to another game.
    template <class GamePosition>
    const GamePosition* get_if() const {
        return std::get_if<GamePosition>(&concrete_);
    }

    bool operator==(const Position&) const = default;

private:
    Concrete concrete_;
};

std::span<const Game* const> all_games();

/// "kaos or morris".
std::string game_choices();

/// Finds a game by its id or its title, in either letter case. Null if there is none.
const Game* find_game(std::string_view name);

/// The number of move sequences of length `depth`, ignoring draws.
std::uint64_t perft(const Position& position, int depth);

}  // namespace millstack

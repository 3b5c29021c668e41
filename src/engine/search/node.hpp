#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>

#include "engine/search/value.hpp"
#include "millstack/rules/move.hpp"

namespace millstack::engine {

/// A move packed into 16 bits. Each game chooses the layout. The history heuristic is indexed by the low ten
/// bits, so those should say which piece moves where.
using MoveCode = std::uint16_t;
inline constexpr MoveCode no_code = 0xffff;
inline constexpr int history_slots = 1024;

struct Candidate {
    MoveCode code;
    std::int16_t priority;  ///< The higher, the sooner it is tried.
};

/// The priority of a forcing move, such as a capture or a block. Late move reductions skip such moves.
inline constexpr int forcing = 8192;

/// The moves of one position, in a fixed array so that the search never allocates.
template <int Capacity>
class Candidates {
public:
    void add(int code, int priority) {
        items_[size_++] = {static_cast<MoveCode>(code), static_cast<std::int16_t>(priority)};
    }

    int size() const { return size_; }
    Candidate* begin() { return items_.data(); }
    Candidate* end() { return items_.data() + size_; }

    /// One step of a selection sort: swaps the best of the remaining moves into `index`, and returns it.
    /// A cutoff usually comes early, so this is quicker than sorting the whole list.
    Candidate pick(int index) {
        int best = index;
        int most = items_[index].priority;
        for (int other = index + 1; other < size_; ++other) {
            const int priority = items_[other].priority;
            best = priority > most ? other : best;
            most = std::max(most, priority);
        }
        std::swap(items_[index], items_[best]);
        return items_[index];
    }

private:
    std::array<Candidate, Capacity> items_;
    int size_ = 0;
};

/// Which static evaluation the search uses, from the weakest to the strongest.
enum class Evaluator : std::uint8_t {
    Material,  ///< Counts pieces.
    Features,  ///< Weighs features such as mobility. A game without features uses its network.
    Network,   ///< A neural network that was trained on the game's solution. Without one, the features.
};

/// A position as the search sees it. This is all that a game must supply.
template <class Node>
concept SearchNode = requires(const Node node, MoveCode code) {
    { node.key() } -> std::same_as<std::uint64_t>;  // A perfect hash.
    { node.lost() } -> std::same_as<bool>;          // Whether the last move won.
    {node.moves().size()};
    {node.captures().size()};  // The moves of the quiescence search.
    { node.after(code) } -> std::same_as<Node>;
    { node.has_network() } -> std::same_as<bool>;
    { node.evaluate(Evaluator::Network) } -> std::same_as<Value>;
    { node.quiet_turns() } -> std::same_as<int>;       // Turns since the last placement or capture.
    { node.reversible_turns() } -> std::same_as<int>;  // How far back a repetition may lie.
    { node.soonest_win() } -> std::same_as<int>;       // A lower bound on the plies to a win.
    { node.soonest_loss() } -> std::same_as<int>;      // A lower bound on the plies to a loss.

    { Node::move_of(code) } -> std::same_as<Move>;
};

}  // namespace millstack::engine

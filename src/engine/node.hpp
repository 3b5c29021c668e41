#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>

#include "engine/value.hpp"
#include "millstack/rules/move.hpp"

namespace millstack::engine {

/// A move packed by its game's node. Its low bits tell apart the moves whose record the search keeps.
using Code = std::uint16_t;
inline constexpr Code no_code = 0xffff;
inline constexpr int code_kinds = 1024;

struct Candidate {
    Code code;
    std::int16_t promise;  ///< The higher, the sooner it is tried.
};

/// The promise of a move that is never searched less deeply than the others.
inline constexpr int forcing = 8192;

/// The moves of one position, on the stack.
template <int Capacity>
class Candidates {
public:
    void add(int code, int promise) {
        items_[size_++] = {static_cast<Code>(code), static_cast<std::int16_t>(promise)};
    }

    int size() const { return size_; }
    Candidate* begin() { return items_.data(); }
    Candidate* end() { return items_.data() + size_; }

    /// Brings the most promising of the moves from `index` on to that place. Most lists are never finished,
    /// so this beats sorting.
    Candidate pick(int index) {
        int best = index;
        int most = items_[index].promise;
        for (int other = index + 1; other < size_; ++other) {
            const int promise = items_[other].promise;
            best = promise > most ? other : best;
            most = std::max(most, promise);
        }
        std::swap(items_[index], items_[best]);
        return items_[index];
    }

private:
    std::array<Candidate, Capacity> items_;
    int size_ = 0;
};

/// A position as the search sees it. This is all that a game must supply.
template <class Node>
concept SearchNode = requires(const Node node, Code code) {
    { node.key() } -> std::same_as<std::uint64_t>;  // Equal exactly when the positions are.
    { node.lost() } -> std::same_as<bool>;          // Whether the last move won.
    {node.moves().size()};
    {node.captures().size()};  // The moves that must be played out before an estimate means anything.
    { node.after(code) } -> std::same_as<Node>;
    { node.evaluate() } -> std::same_as<Value>;
    { node.material() } -> std::same_as<Value>;        // What a beginner counts.
    { node.quiet_turns() } -> std::same_as<int>;       // As History counts them.
    { node.reversible_turns() } -> std::same_as<int>;  // How far back a repetition may lie.
    { node.soonest_win() } -> std::same_as<int>;       // In plies: no win is quicker than this,
    { node.soonest_loss() } -> std::same_as<int>;      // and no loss quicker than this.

    { Node::move_of(code) } -> std::same_as<Move>;
};

}  // namespace millstack::engine

#pragma once

#include <cstdint>
#include <optional>

#include "millstack/rules/position.hpp"
#include "millstack/support/error.hpp"

namespace millstack::engine {

/// How a position ends for the side to move, with best play and without the draw rules.
enum class Result : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// The same result from the other side's point of view.
constexpr Result operator-(Result result) {
    return static_cast<Result>(-static_cast<int>(result));
}

/// A database of exact results. Threads may share one.
class Tablebase {
public:
    virtual ~Tablebase() = default;

    /// Empty if the database does not cover the position. Throws Error if it is damaged.
    virtual std::optional<Result> probe(const Position& position) const = 0;
};

}  // namespace millstack::engine

#pragma once

#include <cstdint>
#include <optional>

#include "millstack/rules/position.hpp"
#include "millstack/support/error.hpp"

namespace millstack::engine {

/// How a position ends for the side to move, with best play and without the draw rules.
enum class Result : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// As the other side sees it.
constexpr Result operator-(Result result) {
    return static_cast<Result>(-static_cast<int>(result));
}

/// Exact results that are looked up rather than searched for. Threads may share one.
class Tablebase {
public:
    virtual ~Tablebase() = default;

    /// Empty for a position that it does not hold. Throws Error rather than give a wrong answer.
    virtual std::optional<Result> probe(const Position& position) const = 0;
};

}  // namespace millstack::engine

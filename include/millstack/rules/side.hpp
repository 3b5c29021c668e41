#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace millstack {

enum class Side : std::uint8_t { X, O };

inline constexpr std::array both_sides{Side::X, Side::O};

constexpr Side opponent(Side side) {
    return side == Side::X ? Side::O : Side::X;
}

constexpr char letter(Side side) {
    return side == Side::X ? 'X' : 'O';
}

/// The side that a letter stands for, in either case.
constexpr std::optional<Side> side_of(char symbol) {
    if (symbol == 'X' || symbol == 'x') return Side::X;
    if (symbol == 'O' || symbol == 'o') return Side::O;
    return std::nullopt;
}

/// One value for each side.
template <class Value>
struct PerSide {
    std::array<Value, 2> values{};

    constexpr PerSide() = default;
    constexpr PerSide(const Value& x, const Value& o) : values{x, o} {}

    constexpr Value& operator[](Side side) { return values[static_cast<int>(side)]; }
    constexpr const Value& operator[](Side side) const { return values[static_cast<int>(side)]; }
    bool operator==(const PerSide&) const = default;
};

}  // namespace millstack

#pragma once

#include <bit>
#include <cstdint>

#include "millstack/rules/side.hpp"

namespace millstack {

/// A pile of up to seven pieces in one byte: a leading 1, then a bit for each piece from the bottom up.
class Stack {
public:
    constexpr int height() const { return static_cast<int>(std::bit_width(bits_)) - 1; }
    constexpr bool empty() const { return bits_ == 1; }

    /// The owner of a piece; level 0 is the bottom.
    constexpr Side at(int level) const { return static_cast<Side>((bits_ >> (height() - 1 - level)) & 1); }
    constexpr Side top() const { return static_cast<Side>(bits_ & 1); }

    constexpr void push(Side owner) {
        bits_ = static_cast<std::uint8_t>(bits_ << 1 | static_cast<int>(owner));
    }

    constexpr Side pop() {
        const Side owner = top();
        bits_ >>= 1;
        return owner;
    }

    /// A number that identifies the stack. It is below 16 for stacks of up to three pieces.
    constexpr std::uint8_t code() const { return bits_; }

    bool operator==(const Stack&) const = default;

private:
    std::uint8_t bits_ = 1;
};

}  // namespace millstack

#pragma once

#include <array>
#include <streambuf>

#include "millstack/support/waker.hpp"

namespace millstack::cli {

/// Used in place of std::cin, which in some standard libraries hides both what it has buffered and why a read
/// failed. Reading throws std::ios::failure with the cause. The input ends when the program is told to end.
class StandardInput final : public std::streambuf {
public:
    /// `waker` is the one that EndingSignals rings.
    explicit StandardInput(const Waker& waker) : waker_(waker) {}

private:
    std::streamsize showmanyc() override;
    int_type underflow() override;

    const Waker& waker_;
    std::array<char, 8192> buffer_{};
};

/// Asks on standard error, if a person is typing, and returns a line of input. It reads no further, as the
/// rest belongs to the game.
std::string ask_line(std::string_view question);

}  // namespace millstack::cli

#pragma once

#include <array>
#include <chrono>
#include <streambuf>

#include "millstack/support/bell.hpp"

namespace millstack::cli {

/// Used in place of std::cin, which in some standard libraries hides both what it has buffered and why a read
/// failed. Reading throws std::ios::failure with the cause.
class StandardInput final : public std::streambuf {
    std::streamsize showmanyc() override;
    int_type underflow() override;

    std::array<char, 8192> buffer_{};
};

/// Whether there is something to read. A bell, if there is one, ends the wait early.
bool await_standard_input(std::chrono::milliseconds longest, const Bell* bell = nullptr);

}  // namespace millstack::cli

#pragma once

#include <string>
#include <string_view>

namespace millstack::tui {

/// In bytes. Encoded, that stays within the 100,000 that the strictest terminals take.
inline constexpr std::size_t longest_copy = 74'000;

/// The OSC 52 sequence, which asks a terminal to put the text on the clipboard.
std::string clipboard_sequence(std::string_view text);

}  // namespace millstack::tui

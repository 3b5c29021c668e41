#pragma once

#include <string>
#include <string_view>

namespace millstack::tui {

/// In bytes. In base64, this stays below the 100,000 bytes that the strictest terminals accept.
inline constexpr std::size_t longest_copy = 74'000;

/// The OSC 52 sequence, which asks a terminal to put the text on the clipboard.
std::string clipboard_sequence(std::string_view text);

}  // namespace millstack::tui

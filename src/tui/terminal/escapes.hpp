#pragma once

#include <functional>
#include <optional>

#include "tui/screen/input.hpp"

namespace millstack::tui {

/// The next byte of a sequence, or nothing if none comes in time.
using ByteSource = std::function<std::optional<unsigned char>()>;

/// Reads the rest of a sequence that began with Esc and then `kind`, which is '[' or 'O', and that the
/// terminal's description doesn't list: the mouse, the keypad, or arrows in their other form.
/// Key::Paste has no text yet: that follows, for a PasteReader.
/// An unknown sequence is consumed whole, so that its tail is never taken for typing.
Input read_sequence(char kind, const ByteSource& next);

}  // namespace millstack::tui

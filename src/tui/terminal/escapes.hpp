#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "tui/input.hpp"

namespace millstack::tui {

/// The next byte of a sequence, or nothing if none comes in time.
using ByteSource = std::function<std::optional<unsigned char>()>;

/// Reads the rest of an escape sequence that terminfo doesn't list: a mouse report, a keypad key, or another
/// form of an arrow. `kind` is the byte after Esc, '[' or 'O'. Key::Paste comes without its text, which a
/// PasteReader must then collect. An unknown sequence is consumed whole, so that its tail is not typed.
Input read_sequence(char kind, const ByteSource& next);

/// Collects the text of a bracketed paste, whose opening marker has been read.
class PasteReader {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::string_view opening_marker = "\x1b[200~";
    static constexpr std::string_view closing_marker = "\x1b[201~";

    /// After this much silence, the closing marker may have been lost.
    static constexpr std::chrono::seconds silence_limit{2};

    explicit PasteReader(Time now) : last_heard_(now) {}

    /// Consumes `bytes` up to the closing marker. Returns the pasted text once the marker has arrived.
    std::optional<std::string> take(std::string& bytes, Time now);

    /// Whether these bytes look like a key pressed after a long silence, so that the closing marker must be
    /// lost. Silence alone is not enough: a stalled connection delivers the rest of the paste later, in a
    /// burst.
    bool is_cut_off_by(std::string_view bytes, Time now) const;

private:
    void add(char byte);

    std::string text_;
    std::size_t marker_length_ = 0;  ///< How many bytes of the closing marker have been matched.
    Time last_heard_;
};

}  // namespace millstack::tui

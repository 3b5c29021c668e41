#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace millstack::tui {

/// Collects the text of a bracketed paste, whose opening marker has been read. It goes past curses, which
/// would look for keys in it, and it never waits, so that clocks and signals are served meanwhile.
class PasteReader {
public:
    explicit PasteReader(int descriptor) : descriptor_(descriptor) {}

    /// Takes in what has arrived. Returns the text once its closing marker has come. If that is lost, and a
    /// person presses a key instead, it returns an empty text, since half a paste must not be played.
    std::optional<std::string> read();

private:
    bool person_interrupts() const;
    void add(char byte);

    int descriptor_;
    std::string text_;
    std::size_t marker_length_ = 0;  ///< How much of the closing marker the last bytes are.
    std::chrono::steady_clock::time_point last_heard_ = std::chrono::steady_clock::now();
};

/// Whether a read would return within this time.
bool has_input(int descriptor, std::chrono::milliseconds within = {});

/// Throws away what has been typed or pasted, and the rest of a paste that is still arriving.
void discard_input(int descriptor);

}  // namespace millstack::tui

#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "tui/input.hpp"
#include "tui/terminal/background_query.hpp"
#include "tui/terminal/escapes.hpp"

namespace millstack::tui {

/// Turns what the terminal sends into keys, clicks and pastes. Curses must be running.
class Keyboard {
public:
    /// How long Esc waits for the rest of a sequence.
    static constexpr int escape_delay_ms = 25;

    /// Returns the next input, or nothing if none has arrived. It never waits for the rest of a paste, so
    /// that clocks and signals are still served.
    std::optional<Input> read();

    bool has_waiting_input() const;

    /// How soon read() must be called again even without input, because it is holding keys back.
    std::optional<std::chrono::milliseconds> time_to_release() const;

    /// Notes that the terminal has been asked for its background colour.
    void expect_background();

    /// Whether the answer is likely to be on its way.
    bool is_background_due() const;

    std::optional<bool> reported_light_background() const { return background_.is_light(); }

    /// Discards input that is unread or still arriving, and an answer that is due, so that the shell doesn't
    /// run them.
    void discard();

private:
    /// Decodes one input, and hands it to `background_`. Returns false if none has arrived.
    bool take_in();
    int next_code(int wait_ms = 0);
    Input decode(int code);
    Input after_escape();
    bool continues_marker(int code);
    std::optional<Input> read_paste();

    BackgroundQuery background_;  ///< All input passes through it.
    std::string unread_;          ///< Bytes that followed a paste in the same read. Curses never sees them.
    std::optional<PasteReader> paste_;  ///< Set while a paste is arriving.
    std::size_t marker_length_ = 0;     ///< How much of a paste's opening marker came before a pause.
    std::optional<PasteReader::Time> last_burst_;  ///< When characters last came faster than they were read.
};

}  // namespace millstack::tui

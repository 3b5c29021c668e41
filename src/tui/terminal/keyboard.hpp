#pragma once

#include <optional>
#include <string>

#include "tui/screen/input.hpp"
#include "tui/terminal/paste_reader.hpp"

namespace millstack::tui {

/// Turns what the terminal sends into keys, clicks and pastes. Curses must be running.
class Keyboard {
public:
    /// How long Esc waits for the rest of a sequence.
    static constexpr int escape_delay_ms = 25;

    /// Empty once all that has arrived is used up. It never waits for the rest of a paste, so that clocks and
    /// signals are served meanwhile.
    std::optional<Input> read();

    bool has_waiting_input() const;

    /// Throws away all that is unread or still arriving, which the shell would run.
    void discard();

private:
    int next_code(int wait_ms = 0);
    Input decode(int code);
    Input after_escape();
    bool continues_marker(int code);
    std::optional<Input> read_paste();

    std::string unread_;  ///< Came in one block with the end of a paste, so curses never sees it.
    std::optional<PasteReader> paste_;  ///< While one is arriving.
    std::size_t marker_length_ = 0;     ///< How much of a paste's opening marker came before a pause.
    std::optional<PasteReader::Time> last_burst_;  ///< When characters last came faster than they were read.
};

}  // namespace millstack::tui

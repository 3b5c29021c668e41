#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace millstack::tui {

/// Collects the text of a bracketed paste, whose opening marker has been read.
class PasteReader {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::string_view opening_marker = "\x1b[200~";
    static constexpr std::string_view closing_marker = "\x1b[201~";

    /// After this much silence, the closing marker may have been lost.
    static constexpr std::chrono::seconds patience{2};

    explicit PasteReader(Time now) : last_heard_(now) {}

    /// Takes bytes off the front, up to the closing marker. Returns the text once that has come.
    std::optional<std::string> take(std::string& bytes, Time now);

    /// Whether these bytes are a person's key, so that the closing marker is not going to come. Silence alone
    /// doesn't show that: a link that has stalled delivers the rest later, in a burst.
    bool is_cut_off_by(std::string_view bytes, Time now) const;

private:
    void add(char byte);

    std::string text_;
    std::size_t marker_length_ = 0;  ///< How much of the closing marker the last bytes are.
    Time last_heard_;
};

}  // namespace millstack::tui

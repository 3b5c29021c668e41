#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "tui/input.hpp"

namespace millstack::tui {

/// Whether an X11 colour, such as "rgb:ffff/ffff/dddd", is nearer to white than to black. Empty if the text
/// is no such colour.
std::optional<bool> is_light_colour(std::string_view colour);

/// Picks the answer to OSC 11, which asks a terminal for its background colour, out of the user's input.
///
/// The answer is Esc ] 1 1 ; and a colour, ended by BEL or by ST, which is Esc and a backslash. It may come
/// late, in pieces or never. Its first bytes are also keys, so they are held until it is clear which they
/// are.
class BackgroundQuery {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::string_view request = "\x1b]11;?\a";

    /// For this long, a lone Esc and quitting both wait for the answer. A key that is pressed after
    /// the first frame has been seen always arrives after the answer, however slow the link is.
    static constexpr std::chrono::milliseconds answer_time{400};

    /// How long keys are held if they may begin an answer that is still owed.
    static constexpr std::chrono::milliseconds hold_time{500};

    /// After this much silence, the end of an answer may have been lost.
    static constexpr std::chrono::seconds silence_limit{2};

    /// Notes that the request has been sent.
    void expect_answer(Time now) { due_by_ = now + answer_time; }

    /// How much longer the answer is likely to take, at most. Zero once it has come.
    std::chrono::milliseconds time_to_answer(Time now) const;

    /// Takes the next input from the terminal. `byte` is what was sent for it, unless that was a sequence.
    /// `in_burst` says that more is waiting behind it.
    void push(Input input, std::optional<char> byte, Time now, bool in_burst);

    /// Returns the next input that is the user's. A whole answer becomes one Key::None.
    std::optional<Input> pop();

    bool has_input() const { return !passed_.empty(); }

    /// Whether the last input was, or may have been, part of an answer.
    bool is_in_answer() const { return matched_ > 0 || part_ != Part::Opening; }

    /// How much longer the held keys wait. Empty if there are none.
    std::optional<std::chrono::milliseconds> time_to_release(Time now) const;

    /// Passes the held keys on.
    void release();

    /// What the latest well-formed answer said.
    std::optional<bool> is_light() const { return is_light_; }

private:
    enum class Part : std::uint8_t { Opening, Colour, Backslash };

    void match_opening(Input input, std::optional<char> byte);
    void read_colour(Input input, std::optional<char> byte, bool is_typed);
    void finish();

    Part part_ = Part::Opening;  ///< What an answer would go on with.
    std::size_t matched_ = 0;    ///< How many bytes of the opening have come, whether held or released.
    std::string colour_;
    std::vector<Input> held_;
    std::deque<Input> passed_;
    Time last_heard_;
    std::optional<Time> due_by_;  ///< Set while an answer is owed.
    std::optional<bool> is_light_;
};

}  // namespace millstack::tui

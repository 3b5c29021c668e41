#include "tui/terminal/keyboard.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "tui/terminal/escapes.hpp"
#include "tui/terminal/tty.hpp"

#define NCURSES_NOMACROS 1
#include <curses.h>

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr int escape = 0x1B;
constexpr int control_l = 0x0C;
constexpr std::string_view opening_marker = PasteReader::opening_marker;

/// Reads the terminal directly. Curses would read one byte at a time, and look for keys in the bytes.
std::string read_block() {
    if (!has_input()) return {};
    std::string bytes(4096, '\0');
    bytes.resize(std::max<ssize_t>(0, ::read(STDIN_FILENO, bytes.data(), bytes.size())));
    return bytes;
}

}  // namespace

std::optional<Input> Keyboard::read() {
    constexpr int most_at_once = 256;  // An answer that never ends must not hold up clocks and signals.
    for (int count = 0; count < most_at_once; ++count) {
        if (background_.has_input()) return background_.pop();
        if (take_in()) continue;
        if (time_to_release() == 0ms) background_.release();
        return background_.pop();
    }
    return Input{};
}

bool Keyboard::has_waiting_input() const {
    return background_.has_input() || !unread_.empty() || has_input();
}

std::optional<std::chrono::milliseconds> Keyboard::time_to_release() const {
    return background_.time_to_release(steady_clock::now());
}

void Keyboard::expect_background() {
    background_.expect_answer(steady_clock::now());
}

bool Keyboard::is_background_due() const {
    return background_.time_to_answer(steady_clock::now()) > 0ms;
}

void Keyboard::discard() {
    while (is_background_due()) {
        if (take_in()) continue;
        // A closed terminal seems to have input, but gives none.
        if (!has_input(background_.time_to_answer(steady_clock::now())) || !take_in()) break;
    }
    const bool after_burst = last_burst_ && steady_clock::now() - *last_burst_ < 1s;
    discard_input(paste_ || after_burst);
    flushinp();
    *this = {};
}

bool Keyboard::take_in() {
    if (paste_) {
        auto paste = read_paste();
        if (!paste) return false;
        background_.push(std::move(*paste), std::nullopt, steady_clock::now(), /*in_burst=*/false);
        return true;
    }
    const int code = next_code();
    if (code == ERR) return false;

    // A [ that comes by itself is a key, even if it might go on to be a paste's marker.
    Input input;
    if (!continues_marker(code) || (code == '[' && !has_waiting_input())) input = decode(code);
    const auto now = steady_clock::now();
    if (input.key == Key::Paste || marker_length_ == opening_marker.size()) {
        marker_length_ = 0;
        paste_.emplace(now);
        input = {};
    }
    const bool is_one_byte = code == escape ? input.key == Key::Escape : code <= 0xFF;
    const bool in_burst = input.key == Key::Character && has_waiting_input();
    background_.push(std::move(input), is_one_byte ? std::optional(static_cast<char>(code)) : std::nullopt,
                     now, in_burst);
    if (in_burst && !background_.is_in_answer()) last_burst_ = now;
    return true;
}

int Keyboard::next_code(int wait_ms) {
    if (unread_.empty()) {
        wtimeout(stdscr, wait_ms);
        return wgetch(stdscr);
    }
    const auto byte = static_cast<unsigned char>(unread_.front());
    unread_.erase(0, 1);
    return byte;
}

Input Keyboard::decode(int code) {
    switch (code) {
        case KEY_UP: return {Key::Up};
        case KEY_RIGHT: return {Key::Right};
        case KEY_DOWN: return {Key::Down};
        case KEY_LEFT: return {Key::Left};
        case KEY_PPAGE: return {Key::PageUp};
        case KEY_NPAGE: return {Key::PageDown};
        case KEY_HOME: return {Key::Home};
        case KEY_END: return {Key::End};
        case KEY_ENTER:
        case '\r':
        case '\n': return {Key::Enter};
        case KEY_DC: return {Key::Delete};
        case KEY_BACKSPACE:
        case '\b':
        case 0x7F: return {Key::Backspace};
        case '\t': return {Key::Tab};
        case escape: return after_escape();
        case control_l: clearok(curscr, TRUE); return {};
        default: break;
    }
    if (code <= 0xFF) return code >= ' ' ? Input::typed(static_cast<char>(code)) : Input{};

    // Decode any other curses key from its bytes. These are keypad digits and arrows with Shift.
    char* bound = keybound(code, 0);
    const std::string bytes = bound != nullptr ? bound : "";
    std::free(bound);
    std::size_t next = 2;
    if (bytes.size() <= next) return {};
    return read_sequence(bytes[1], [&]() -> std::optional<unsigned char> {
        return next < bytes.size() ? std::optional(static_cast<unsigned char>(bytes[next++])) : std::nullopt;
    });
}

Input Keyboard::after_escape() {
    std::string sequence(1, escape);
    // The next code, if it belongs to this sequence. Any other is left to be read again.
    const auto next_if = [&](int wait_ms, auto belongs) -> std::optional<unsigned char> {
        const bool read_ahead = !unread_.empty();
        const int code = next_code(wait_ms);
        if (code == ERR) return std::nullopt;
        if (belongs(code)) {
            sequence += static_cast<char>(code);
            return static_cast<unsigned char>(code);
        }
        if (read_ahead) {
            unread_.insert(0, 1, static_cast<char>(code));
        } else {
            ungetch(code);
        }
        return std::nullopt;
    };

    Input input{Key::Escape};
    if (const auto kind = next_if(0, [](int code) { return code == '[' || code == 'O'; })) {
        // Another Esc begins the next sequence, which may be a paste's marker.
        input = read_sequence(static_cast<char>(*kind), [&] {
            return next_if(escape_delay_ms, [](int code) { return code != escape && code <= 0xFF; });
        });
    }

    // On a slow connection, the rest of a paste's opening marker may arrive after the Esc timeout.
    marker_length_ = opening_marker.starts_with(sequence) ? sequence.size() : 0;
    return input;
}

bool Keyboard::continues_marker(int code) {
    const bool continues = marker_length_ > 0 && code == opening_marker[marker_length_];
    marker_length_ = continues ? marker_length_ + 1 : 0;
    return continues;
}

std::optional<Input> Keyboard::read_paste() {
    constexpr int most_blocks_at_once = 64;
    for (int blocks = 0; blocks < most_blocks_at_once; ++blocks) {
        if (unread_.empty()) unread_ = read_block();
        if (unread_.empty()) return std::nullopt;
        if (paste_->is_cut_off_by(unread_, steady_clock::now())) {
            paste_.reset();
            return Input{Key::Paste};  // An empty paste is refused, so the half that arrived is not played.
        }
        if (auto text = paste_->take(unread_, steady_clock::now())) {
            paste_.reset();
            return Input{.key = Key::Paste, .text = std::move(*text)};
        }
    }
    return Input{};
}

}  // namespace millstack::tui

#include "tui/terminal/terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <algorithm>
#include <cstdlib>
#include "millstack/support/error.hpp"
#include "tui/terminal/clipboard.hpp"
#include "tui/terminal/environment.hpp"
#include "tui/terminal/terminfo.hpp"
#include "tui/terminal/tty.hpp"

#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace millstack::tui {
namespace {

#if NCURSES_VERSION_PATCH >= 20170401 && NCURSES_EXT_COLORS

/// On a direct-colour terminal, a colour's number is its RGB value, but numbers below 256 may still index the
/// palette. Black and pure blues get a red value of 1 to avoid that range.
int number_of(short colour) {
    const bool direct = COLORS >= 1 << 24;
    if (!direct || colour == TextStyle::terminal_default) return colour;
    const int rgb = rgb_of(colour);
    return rgb < 256 ? rgb | 0x010000 : rgb;
}

void define_pair(short pair, const TextStyle& style) {
    init_extended_pair(pair, number_of(style.foreground), number_of(style.background));
}

#else  // Before 6.1, ncurses knows no direct colour.

void define_pair(short pair, const TextStyle& style) {
    init_pair(pair, style.foreground, style.background);
}

#endif

}  // namespace

int Palette::colours() {
    return COLOR_PAIRS >= 64 ? COLORS : 0;
}

short Palette::pair_for(const TextStyle& style) {
    const Pair wanted{style.foreground, style.background};
    const auto number = static_cast<short>(std::ranges::find(pairs_, wanted) - pairs_.begin());
    if (number == std::ssize(pairs_)) {
        pairs_.push_back(wanted);
        define_pair(number, style);
    }
    return number;
}

namespace {

// escapes.cpp reads the mouse, because curses merges quick clicks and knows one report format per terminal.
// Mode 1000 reports buttons, 1002 adds drags, and 1006 asks for SGR reports.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

// In this mode the terminal puts markers round a paste, so that it can be told from typing.
constexpr std::string_view bracketed_paste_on = "\x1b[?2004h";
constexpr std::string_view bracketed_paste_off = "\x1b[?2004l";

/// The Linux console, and fbterm on top of it, may print a request that they don't know.
bool may_ask_for_background() {
    const std::string_view type = termname();
    return is_ansi() && COLORS >= 256 && !type.starts_with("linux") && type != "fbterm";
}

/// A signal may cut a long write short.
void send(std::string_view bytes) {
    for (ssize_t written = 1; !bytes.empty() && written > 0;
         bytes.remove_prefix(std::max<ssize_t>(written, 0)))
        written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

void follow_window_size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    clearok(curscr, TRUE);
}

cchar_t curses_character(const Cell& cell, const Theme& theme, Palette& palette) {
    std::array<wchar_t, CCHARW_MAX> glyph{static_cast<wchar_t>(cell.glyph)};
    std::ranges::copy(cell.marks, glyph.begin() + 1);
    const TextStyle style = theme.style_of(cell.role, cell.background);
    cchar_t character{};
    setcchar(&character, glyph.data(),
             (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL),
             palette.pair_for(style), nullptr);
    return character;
}

}  // namespace

Terminal::Terminal() : light_background_(names_light_background(variable("COLORFGBG"))) {
    adopt_locale();
    // If these are set, curses ignores later changes of the window's size.
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (const auto type = terminal_type()) screen_ = newterm(type->c_str(), stdout, stdin);
    if (screen_ == nullptr) throw Error("the terminal could not be set up");

    // Until it has been suspended once, ncurses writes at every move of its cursor, and a frame arrives in
    // pieces.
    endwin();
    doupdate();

    if (has_colors() && start_color() == OK) use_default_colors();
    if (std::getenv("ESCDELAY") == nullptr) set_escdelay(Keyboard::escape_delay_ms);
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    keyok(KEY_MOUSE, FALSE);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);

    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        // People press Ctrl-S to save, and it would freeze the screen.
        modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
        // A read must never wait: Ctrl-C empties the queue, even after poll() has seen input in it.
        modes.c_cc[VMIN] = 0;
        modes.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }

    // Few terminfo entries list bracketed paste, but an ANSI terminal ignores a mode that it lacks.
    if (is_ansi()) {
        modes_on_ = bracketed_paste_on;
        modes_off_ = bracketed_paste_off;
    }
    if (!capability("kmous").empty()) {
        modes_on_.insert(0, mouse_on);
        modes_off_.insert(0, mouse_off);
    }
    Signals::restore_on_crash(modes_off_ + capability("sgr0") + capability("cnorm") + capability("rmkx") +
                              capability("rmcup"));
    enter();
}

Terminal::~Terminal() {
    leave();
    delscreen(static_cast<SCREEN*>(screen_));
}

void Terminal::enter() {
    // Echo is off by now, so the answer won't be shown. A suspend comes here twice, but asks only once.
    if (!entered_ && may_ask_for_background()) {
        send(BackgroundQuery::request);
        keyboard_.expect_background();
    }
    send(modes_on_);
    entered_ = true;
}

void Terminal::leave() {
    if (!std::exchange(entered_, false)) return;
    send(modes_off_);
    if (!in_background()) keyboard_.discard();  // In the background, the input belongs to the shell.
    endwin();
    std::fflush(stdout);
    if (EndingSignals::received())
        Signals::restore_modes();  // endwin() can't restore the modes of a stalled terminal.
}

Size Terminal::size() {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

Glyphs Terminal::glyphs() {
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") return Glyphs::Ascii;
    // A terminal doesn't report its font. Assume that one with few colours is old, or is the Linux console.
    return COLORS >= 256 ? Glyphs::Unicode : Glyphs::Console;
}

void Terminal::show(const Canvas& canvas, const Theme& theme) {
    // The waiting input may be the answer that calls for another theme, so the frame is put off.
    if (keyboard_.is_background_due() && has_waiting_input()) return waker().wake();

    if (theme != shown_theme_) {
        shown_theme_ = theme;
        palette_ = {};
        if (std::exchange(shown_, Canvas()).size() != Size{}) clearok(curscr, TRUE);
    }
    if (shown_.size() != canvas.size()) {
        const cchar_t blank = curses_character({}, theme, palette_);
        wbkgrndset(stdscr, &blank);
        werase(stdscr);
        wbkgdset(stdscr, ' ');
        shown_ = Canvas(canvas.size());
    }
    // Curses would find the changes too, but handing it a cell takes far longer than comparing one.
    Cell previous{Cell::covered};
    cchar_t character{};
    for (Point point; point.y < canvas.size().height; ++point.y) {
        for (point.x = 0; point.x < canvas.size().width; ++point.x) {
            const Cell& cell = canvas.at(point);
            if (cell == shown_.at(point) || cell.glyph == Cell::covered) continue;
            if (std::exchange(previous, cell) != cell) character = curses_character(cell, theme, palette_);
            mvwadd_wch(stdscr, point.y, point.x, &character);
        }
    }
    shown_ = canvas;
    wrefresh(stdscr);
}

void Terminal::copy(std::string_view text) {
    if (is_ansi()) send(clipboard_sequence(text));
}

Input Terminal::wait(std::optional<std::chrono::milliseconds> timeout) {
    // Bytes may have been read ahead, which poll() wouldn't see.
    std::optional<Input> input = keyboard_.read();
    if (const auto held = keyboard_.time_to_release()) timeout = std::min(*held, timeout.value_or(*held));
    if (input) timeout = std::chrono::milliseconds::zero();
    const bool has_input = signals_.waker().sleep(timeout, STDIN_FILENO) == Waker::Reason::Input;

    // To curses, a closed terminal looks just like a time-out.
    pollfd terminal{STDIN_FILENO, POLLIN};
    if (has_input && poll(&terminal, 1, 0) > 0 && terminal.revents != POLLIN) hung_up_ = true;
    while (const auto signal = Signals::take()) obey(*signal);
    if (closed()) return {};
    if (!input && has_input) input = keyboard_.read();
    light_background_ = keyboard_.reported_light_background().value_or(light_background_);
    return std::move(input).value_or(Input{});
}

void Terminal::obey(int signal) {
    if (signal == SIGTSTP) {
        leave();
        // On a stalled terminal, leave() may have blocked until a signal ended the program.
        if (!closed()) act_by_default(SIGTSTP);
    }
    if (signal != SIGWINCH) {
        // After `bg`, stop again until the job is in the foreground. A signal can still end the program here.
        while (in_background() && !closed()) std::raise(SIGSTOP);
        if (closed()) return;
        reset_prog_mode();
        enter();
    }
    follow_window_size();
    shown_ = Canvas();  // A window that shrank and grew again between two frames has lost cells.
}

}  // namespace millstack::tui

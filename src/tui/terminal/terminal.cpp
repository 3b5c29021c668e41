#include "tui/terminal/terminal.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "millstack/tui/tui.hpp"
#include "tui/terminal/clipboard.hpp"
#include "tui/terminal/tty.hpp"

#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>  // Last: it makes macros of words such as "lines".

namespace millstack::tui {
namespace {

// The mouse is read by escapes.cpp: curses merges quick clicks, and knows only one form of report per
// terminal. Mode 1000 reports buttons, 1002 drags as well, and 1006 asks for the newer form.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

// The terminal then puts markers round a paste, so that it can be told from typing.
constexpr std::string_view bracketed_paste_on = "\x1b[?2004h";
constexpr std::string_view bracketed_paste_off = "\x1b[?2004l";

/// A string of the terminal's description, without its padding marks. Empty if it has none.
std::string capability(const char* name) {
    const char* value = tigetstr(name);
    const std::string text = value != nullptr ? value : "";
    return text.substr(0, text.find("$<"));
}

bool is_ansi() {
    return capability("cup").starts_with("\x1b[");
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
    const TextStyle style = theme.style_of(cell.role, cell.ground);
    cchar_t character{};
    setcchar(&character, glyph.data(),
             (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL),
             palette.pair_for(style), nullptr);
    return character;
}

}  // namespace

std::optional<std::string> why_unusable() {
    const char* name = std::getenv("TERM");
    if (name == nullptr || *name == '\0') return "TERM is not set";
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK)
        return fmt::format("the terminal type {} is unknown", in_quotes(name));
    const bool addressable = !capability("cup").empty();
    del_curterm(cur_term);
    if (!addressable) return fmt::format("the terminal type {} can't move the cursor", in_quotes(name));
    return std::nullopt;
}

Terminal::Terminal() {
    std::setlocale(LC_CTYPE, "");
    // Curses would take these for the window's size for ever.
    unsetenv("LINES");
    unsetenv("COLUMNS");
    screen_ = newterm(nullptr, stdout, stdin);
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

    // Few descriptions mention bracketed paste, but a terminal of the ANSI kind passes over a mode that it
    // lacks.
    const bool has_mouse = !capability("kmous").empty();
    modes_on_ = fmt::format("{}{}", has_mouse ? mouse_on : "", is_ansi() ? bracketed_paste_on : "");
    modes_off_ = fmt::format("{}{}", has_mouse ? mouse_off : "", is_ansi() ? bracketed_paste_off : "");
    Signals::restore_on_crash(fmt::format("{}{}{}{}{}", modes_off_, capability("sgr0"), capability("cnorm"),
                                          capability("rmkx"), capability("rmcup")));
    enter();
}

Terminal::~Terminal() {
    leave();
    delscreen(static_cast<SCREEN*>(screen_));
}

void Terminal::enter() {
    send(modes_on_);
    entered_ = true;
}

void Terminal::leave() {
    if (!std::exchange(entered_, false)) return;
    send(modes_off_);
    if (!in_background()) keyboard_.discard();  // In the background, the input is the shell's own.
    endwin();
    std::fflush(stdout);
    if (EndingSignals::received())
        Signals::restore_modes();  // Curses can't, if the terminal had to be abandoned.
}

Size Terminal::size() {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

Glyphs Terminal::glyphs() {
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") return Glyphs::Ascii;
    // No terminal says what its font has. Those with few colours are the old ones, and the Linux console.
    return COLORS >= 256 ? Glyphs::Unicode : Glyphs::Console;
}

void Terminal::show(const Canvas& canvas, const Theme& theme) {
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
    const bool has_input = signals_.waker().sleep(input ? std::chrono::milliseconds::zero() : timeout,
                                                  STDIN_FILENO) == Waker::Reason::Input;

    // To curses, a closed terminal looks just like a time-out.
    pollfd terminal{STDIN_FILENO, POLLIN};
    if (has_input && poll(&terminal, 1, 0) > 0 && terminal.revents != POLLIN) hung_up_ = true;
    while (const auto signal = Signals::take()) obey(*signal);
    if (closed()) return {};
    if (!input && has_input) input = keyboard_.read();
    return std::move(input).value_or(Input{});
}

void Terminal::obey(int signal) {
    if (signal == SIGTSTP) {
        leave();
        // A stalled terminal may have held it in there until it was told to end.
        if (!closed()) act_by_default(SIGTSTP);
    }
    if (signal != SIGWINCH) {
        // After `bg` there is no screen to go back to. It waits here, where it can still be told to end.
        while (in_background() && !closed()) std::raise(SIGSTOP);
        if (closed()) return;
        reset_prog_mode();
        enter();
    }
    follow_window_size();
    shown_ = Canvas();  // A window that shrank and grew again between two frames has lost cells.
}

}  // namespace millstack::tui

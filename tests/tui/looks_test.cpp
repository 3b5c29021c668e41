// The main screens, cell by cell with their colours, and in each look.
#include <doctest/doctest.h>

#include <map>

#include "driver.hpp"
#include "golden.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

const records::Record full_board{History(kaos_at("XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX X"), false)};
const records::Record middle_game{
    History(morris_at("XX./.O./.../OXOXOX/.O./.OX/O.X X 0 0", "standard"), true)};

const std::map<std::string, void (*)(Driver&)> screens{
    {"title", [](Driver& driver) { driver.start(); }},
    {"set-up", [](Driver& driver) { driver.start(make_setup(driver.context, morris_game())); }},
    {"friends", [](Driver& driver) { driver.start(make_friend_list(driver.context)); }},
    {"help", [](Driver& driver) { driver.start(full_board).type("?"); }},
    {"kaos-preview", [](Driver& driver) { driver.start(full_board).press(Key::Up).press(Key::Left); }},
    {"kaos-stop",
     [](Driver& driver) {
         driver.start(full_board).type("5").press(Key::Down).press(Key::Down).press(Key::Right).wait(1min);
     }},
    {"kaos-flight",
     [](Driver& driver) {
         driver.start(full_board).type("5").press(Key::Down).press(Key::Right).wait(190ms);
     }},
    {"morris-lifted", [](Driver& driver) { driver.start(middle_game).type("d7").press(Key::Up); }},
    {"morris-mill",
     [](Driver& driver) { driver.start(middle_game).type("d7a7").wait(1min).press(Key::Left); }},
    {"study",
     [](Driver& driver) {
         driver.context.settings.set(setting::engine(), "off");
         const records::Record record = records::read_record(fixture("version-1-study.pgn")).record;
         driver.start(make_study(driver.context, record)).type("jjjj");
     }},
    {"editor", [](Driver& driver) { driver.start(make_editor(driver.context, full_board.history.start())); }},
    {"progress", [](Driver& driver) { driver.start(make_progress(driver.context)); }},
    {"morris-taken",
     [](Driver& driver) { driver.start(middle_game).type("d7a7d1").wait(1min).press(Key::Down); }},
};

std::string describe(const TextStyle& style) {
    const auto colour = [](short number) { return number < 0 ? "default" : fmt::format("{}", number); };
    return fmt::format("{}{}{} on {}", style.bold ? "bold " : "", style.reverse ? "reverse " : "",
                       colour(style.foreground), colour(style.background));
}

/// The text, then a character for each cell's style, and then what those stand for.
std::string with_styles(const Canvas& frame, const Theme& theme) {
    constexpr std::string_view signs = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::vector<TextStyle> styles{{}};
    std::string text = frame.text() + '\n';
    for (Point point; point.y < frame.size().height; ++point.y, text += '\n') {
        for (point.x = 0; point.x < frame.size().width; ++point.x) {
            const TextStyle style = theme.style_of(frame.at(point).role, frame.at(point).ground);
            if (std::ranges::count(styles, style) == 0) styles.push_back(style);
            text += signs.at(std::ranges::find(styles, style) - styles.begin());
        }
    }
    for (std::size_t index = 0; index < styles.size(); ++index)
        text += fmt::format("\n{} {}", signs[index], describe(styles[index]));
    return text + '\n';
}

Canvas frame_of(const std::string& screen, Look look, Size window = full_window) {
    Driver driver("normal", window);
    screens.at(screen)(driver);
    return driver.frame(look);
}

}  // namespace

TEST_CASE("golden frames") {
    const Theme usual = load_theme("default", 256);
    for (const auto& screen : screens)
        check_golden("tui", screen.first, with_styles(frame_of(screen.first, {}), usual));
    for (const std::string name : {"kaos-stop", "morris-lifted"}) {
        check_golden("tui", name + "-small", with_styles(frame_of(name, {}, {50, 22}), usual));
        check_golden("tui", name + "-console",
                     with_styles(frame_of(name, {Glyphs::Console}), load_theme("default", 8)));
        check_golden("tui", name + "-ascii",
                     with_styles(frame_of(name, ascii_look), load_theme("default", 0)));
    }
}

TEST_CASE("the console gets only characters of its font, and ASCII has a stand-in for every one") {
    constexpr std::u32string_view code_page_437 = U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▀▄▌▐░▒■·•○►◄▲▼↑→↓←√";
    for (const auto& screen : screens) {
        for (const Size window : {smallest_window, full_window, Size{160, 48}}) {
            for (const bool colour : {true, false}) {
                const Canvas console = frame_of(screen.first, {Glyphs::Console, colour}, window);
                CAPTURE(console.text());
                CHECK(cells_where(console, [&](const Cell& cell) {
                          return cell.glyph >= 0x80 &&
                                 code_page_437.find(cell.glyph) == std::u32string_view::npos;
                      }).empty());
                const Canvas ascii = frame_of(screen.first, {Glyphs::Ascii, colour}, window);
                CHECK(cells_of(ascii, U'?').size() == cells_of(console, U'?').size());
            }
        }
    }
}

TEST_CASE("with eight colours, a large stone is all of one colour") {
    const Theme theme = load_theme("default", 8);
    const Canvas frame = frame_of("morris-lifted", {Glyphs::Console}, {200, 70});
    const Points stones = cells_in(frame, Role::XPiece);
    CHECK(stones.size() > 500);
    CHECK(std::ranges::all_of(stones, [&](Point point) {
        const Cell& cell = frame.at(point);
        return cell.role == cell.ground || theme[cell.role].background != theme[cell.ground].background;
    }));
}

TEST_CASE("on a board in ASCII, # is the cursor and nothing else") {
    for (const Size window : {full_window, Size{160, 48}}) {
        for (const std::string name : {"kaos-preview", "kaos-stop", "kaos-flight"})
            CHECK(cells_of(frame_of(name, ascii_look, window), U'#').empty());
        for (const std::string name : {"morris-lifted", "morris-mill", "morris-taken"}) {
            const Canvas frame = frame_of(name, ascii_look, window);
            const Points marks = cells_of(frame, U'#');
            CHECK(marks.size() >= 16);
            CHECK(
                std::ranges::all_of(marks, [&](Point point) { return frame.at(point).role == Role::Focus; }));
        }
    }
}

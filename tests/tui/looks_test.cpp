// The main screens, cell by cell with their roles, and in each look.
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
    {"friends",
     [](Driver& driver) { driver.start(make_setup(driver.context, kaos_game())).select("O").type("hh"); }},
    {"morris-club",
     [](Driver& driver) {
         records::Record timed = middle_game;
         timed.time_control = records::parse_time_control("5+0");
         driver.context.settings.cycle_board_style(1);
         driver.start(timed);
     }},
    {"help", [](Driver& driver) { driver.start(full_board).type("?"); }},
    {"kaos-preview", [](Driver& driver) { driver.start(full_board).press(Key::Up).press(Key::Left); }},
    {"kaos-stop",
     [](Driver& driver) {
         driver.start(full_board).type("5").press(Key::Down).press(Key::Down).press(Key::Right).wait(1min);
     }},
    {"kaos-flight", [](Driver& driver) { driver.start(full_board).type("5").wait(3500ms); }},
    {"morris-looking", [](Driver& driver) { driver.start(middle_game).type("d7a7d1").wait(1min).type("["); }},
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

/// The frame's text, then a map with a letter for each cell's role and ground, and then the map's legend.
std::string with_roles(const Canvas& frame) {
    constexpr std::string_view letters = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::vector<std::pair<Role, Role>> legend{{Role::Text, Role::Text}};
    std::string text = frame.text() + '\n';
    for (Point point; point.y < frame.size().height; ++point.y, text += '\n') {
        for (point.x = 0; point.x < frame.size().width; ++point.x) {
            const std::pair roles{frame.at(point).role, frame.at(point).background};
            if (std::ranges::count(legend, roles) == 0) legend.push_back(roles);
            text += letters.at(std::ranges::find(legend, roles) - legend.begin());
        }
    }
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const auto [role, background] = legend[index];
        text += fmt::format("\n{} {}", letters[index], role_names.at(static_cast<int>(role)));
        if (background != role) text += fmt::format(" on {}", role_names.at(static_cast<int>(background)));
    }
    return text + '\n';
}

Canvas frame_of(const std::string& screen, RenderMode mode, Size window = full_window) {
    Driver driver("normal", window);
    screens.at(screen)(driver);
    return driver.frame(mode);
}

}  // namespace

TEST_CASE("golden frames") {
    for (const auto& screen : screens)
        check_golden("tui", screen.first, with_roles(frame_of(screen.first, {})));
    for (const std::string name : {"kaos-stop", "morris-lifted"}) {
        check_golden("tui", name + "-small", with_roles(frame_of(name, {}, {50, 22})));
        check_golden("tui", name + "-console", with_roles(frame_of(name, {Glyphs::Console})));
        check_golden("tui", name + "-ascii", with_roles(frame_of(name, ascii_mode)));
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
    const Theme theme = load_theme({"default", 8});
    const Canvas frame = frame_of("morris-lifted", {Glyphs::Console}, {200, 70});
    const Points stones = cells_in(frame, Role::XPiece);
    CHECK(stones.size() > 500);
    CHECK(std::ranges::all_of(stones, [&](Point point) {
        const Cell& cell = frame.at(point);
        return cell.role == cell.background ||
               theme[cell.role].background != theme[cell.background].background;
    }));
}

TEST_CASE("on a board in ASCII, # is the cursor and nothing else") {
    for (const Size window : {full_window, Size{160, 48}}) {
        for (const std::string name : {"kaos-preview", "kaos-stop", "kaos-flight"})
            CHECK(cells_of(frame_of(name, ascii_mode, window), U'#').empty());
        for (const std::string name : {"morris-lifted", "morris-mill", "morris-taken"}) {
            const Canvas frame = frame_of(name, ascii_mode, window);
            const Points marks = cells_of(frame, U'#');
            CHECK(marks.size() >= 16);
            CHECK(
                std::ranges::all_of(marks, [&](Point point) { return frame.at(point).role == Role::Focus; }));
        }
    }
}

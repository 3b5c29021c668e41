// The study board: moves and variations, comments, saving, and the engine beside it.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "tui/terminal/clipboard.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// With the engine off, which most of these don't need.
Driver& study(Driver& driver, std::string_view text, const StudyOptions& options = {}) {
    driver.context.settings.set(setting::engine(), "off");
    return driver.start(
        make_study(driver.context, records::read_record(text, {.guess_game = true}).record, options));
}

/// The moves as "Copy game" gives them.
std::string copied_moves(Driver& driver) {
    driver.pick("Copy game").press(Key::Escape);
    const std::string text = std::exchange(driver.context.to_copy, {});
    return std::string(trim(text.substr(text.find("\n\n"))));
}

}  // namespace

TEST_CASE("a study steps, plays by itself, and can be played on from") {
    Driver driver;
    study(driver, "5 5 5 5 4");
    CHECK(driver.press(Key::Right).press(Key::Right).press(Key::Left).shows("move 1 of 3"));
    CHECK(driver.type(" ").comes_to_show("A topple!"));
    CHECK(driver.comes_to_show("The record ends here."));
    CHECK(driver.press(Key::Up).type("n").shows("X moves first."));
    CHECK(driver.press(Key::Enter).shows("O  Level 1"));
    CHECK(driver.type("9").shows("last move: X 9"));
}

TEST_CASE("a different move starts a variation, which can be left, entered, promoted and deleted") {
    Driver driver("off");
    study(driver, "d2 d6 f4").press(Key::Right).type("b4g1");
    CHECK(driver.shows("└ 1... b4 2. g1"));
    CHECK(driver.type("/").shows("1. X d2. O to move. Next is d6. Variations: b4."));
    CHECK(driver.press(Key::Down).press(Key::Down).shows("1. O b4. X to move."));
    CHECK(copied_moves(driver) == "1. d2 d6 (1... b4 2. g1) 2. f4 *");
    CHECK(copied_moves(driver.pick("Promote line")) == "1. d2 b4 (1... d6 2. f4) 2. g1 *");

    REQUIRE(driver.click_on("1... d6").press(Key::Delete).shows("1. O d6 and"));
    CHECK(driver.type("n").shows("1... d6"));
    CHECK(copied_moves(driver.press(Key::Delete).type("y")) == "1. d2 b4 2. g1 *");
}

TEST_CASE("Enter takes the cursor out, so that the arrows play, and Tab gives them back to the list") {
    Driver driver("off");
    study(driver, "5 1")
        .press(Key::Enter)
        .press(Key::Right)
        .press(Key::Enter)
        .press(Key::Down)
        .press(Key::Enter);
    CHECK(driver.shows("└ 1. 6 9"));
    CHECK(spots_under(driver.frame(), kaos_game(), cells_in(driver.frame(), Role::Focus)) == Names{"9"});
    CHECK(driver.type("u").press(Key::Tab).press(Key::Left).shows("Next is 5."));
    CHECK(spots_under(driver.frame(), kaos_game(), cells_in(driver.frame(), Role::Focus)).empty());
}

TEST_CASE("moves after a resignation are a variation, and a half-made move can be dropped") {
    Driver driver("off");
    study(driver, "[Game \"morris\"] a1 b2 a4 b4 1-0").press(Key::End);
    CHECK(driver.shows("X wins!"));
    CHECK(driver.type("a7").shows("A mill!"));
    CHECK(driver.type("u").shows("X wins!"));
    CHECK(copied_moves(driver.type("a7b2")) == "1. a1 b2 2. a4 b4 (2... b4 3. a7xb2) 1-0");
}

TEST_CASE("the menu exports the move that is being looked at, and asks before it replaces a file") {
    Driver driver("off");
    const std::string file = driver.home / "topple";
    study(driver, "[Game \"kaos\"] 5 5 5 5 1 *", {.at_ply = 4});
    REQUIRE(driver.pick("Export picture").shows("kaos-move-4.svg"));
    CHECK(driver.type(file).press(Key::Enter).shows("Exported to"));
    CHECK(records::read_file(file + ".svg").find("A topple at square 5") != std::string::npos);
    CHECK(driver.pick("Export picture").type(file).press(Key::Enter).shows("Replace it?"));
}

TEST_CASE("comments are shown and edited, and a file changes only when it is saved") {
    Driver driver("off");
    const std::string text = "[Game \"kaos\"] 5 {the \x1b[2Jmiddle} 1 *";
    const std::string file = driver.home.put("club.pgn", text);
    study(driver, text, {.file = file}).press(Key::Right);
    CHECK(driver.shows("Comment ─"));
    CHECK(driver.type("; {again}").press(Key::Enter).shows("the ?[2Jmiddle (again)"));
    CHECK(records::read_file(file) == text);

    REQUIRE(driver.leave_game().shows("Not saved"));
    SUBCASE("saved") {
        REQUIRE(driver.type("s").press(Key::Enter).shows("Replace it?"));
        CHECK(driver.type("y").leave_game().shows("Play Kaos"));
        CHECK(records::read_file(file).ends_with("1. 5 {the ?[2Jmiddle (again)} 1... 1 *\n"));
    }
    SUBCASE("dropped") {
        CHECK(driver.type("y").shows("Play Kaos"));
        CHECK(records::read_file(file) == text);
        CHECK_FALSE(driver.open("Study").shows("Unsaved studies"));
    }
    SUBCASE("ended by a signal") {
        driver.type("n").app.reset();
        CHECK(records::read_file(file) == text);
        REQUIRE(driver.start().open("Study").press(Key::End).shows("► Unsaved studies"));
        CHECK(driver.press(Key::Enter).press(Key::Tab).press(Key::Enter).shows("middle"));
    }
}

TEST_CASE("a study that was only looked at is left without a question") {
    Driver driver("off");
    CHECK(study(driver, "5 (4 {x}) 1").press(Key::Right).press(Key::Down).leave_game().shows("Play Kaos"));
}

TEST_CASE("pasted moves go on from the board, with their annotations, and a game opens whole") {
    Driver driver("off");
    study(driver, "d2 d6").press(Key::Right).paste("f4 b4");
    CHECK(driver.shows("└ 1... f4 2. b4"));
    driver.paste("g1 {corner} (g4) 3. a1");
    CHECK(copied_moves(driver) == "1. d2 d6 (1... f4 2. b4 g1 {corner} (2... g4) 3. a1) *");
    CHECK(driver.paste("[Game \"kaos\"] 5 {middle} *").type("yy").shows("Study, Kaos"));
    CHECK(driver.shows("middle"));
}

TEST_CASE("taking back drops a lifted piece first, but passes a capture that the record leaves due") {
    Driver driver("off");
    study(driver, "[Game \"morris\"] [Position \"XX./.../.../.....X/.../O.O/.O. O 0 0\"] g4-g7 d7-a7 *");
    CHECK(driver.press(Key::Right).shows("A mill!"));
    CHECK(driver.press(Key::Left).shows("Next is g4-g7."));
    study(driver, "[Game \"morris\"] [Position \"XX./.../.../.....X/.../O.O/.O. O 0 0\"] g4-g7 *");
    CHECK(driver.press(Key::End).type("d7u").shows("1. O g4-g7. X to move."));
}

TEST_CASE("the engine gives values from X's side, stops when it is sure, and can be switched off") {
    Driver driver("off");
    driver.start(make_study(driver.context, {History(kaos_at("OOO/././././././XX/X O", "4"), true)}));
    REQUIRE(driver.comes_to_show("─ certain"));
    CHECK(driver.shows("O wins in 1 move"));
    CHECK(cells_in(driver.frame(), Role::OPiece).size() > 24);
    CHECK_FALSE(driver.app->next_tick());

    CHECK(driver.type("z").shows("1 X wins in 1"));
    CHECK(driver.shows("2 O wins in 1"));
    CHECK_FALSE(driver.pick("Engine off").shows("wins"));
    CHECK_FALSE(driver.context.settings.engine());
}

TEST_CASE("verdicts stand on the pieces, then on their landings, and then on what may be taken") {
    Driver driver("off");
    driver.start(
        make_study(driver.context, {History(morris_at("XX./.../O../OO...X/.../.../... X 0 0"), true)}));
    const auto winners = [&] {
        return spots_under(driver.frame(), morris_game(), cells_in(driver.frame(), Role::Option));
    };
    REQUIRE(driver.type("z").comes_to_show("X win "));
    CHECK(winners() == Names{"d7"});
    CHECK(driver.type("d7").shows("X win"));
    CHECK(winners().contains("a7"));
    CHECK(places_of(driver.type("a7").frame(), "X win").size() >= 3 + 3);
}

TEST_CASE("any game opens the study board where it stands, unless it is on the clock") {
    Driver driver("off");
    records::Record record{played(Position::start(kaos_game()), "5 1 9")};
    CHECK(driver.start(record).press(Key::Tab).shows("Study, Kaos  move 2 of 2"));
    CHECK(driver.type("3").leave_game().type("y").shows("last move: X 9"));
    record.time_control = records::parse_time_control("5+0");
    CHECK(driver.start(record).press(Key::Tab).shows("once it is over"));
}

TEST_CASE("a position is copied as text, and one that is too long for a clipboard is only shown") {
    Driver driver("off");
    study(driver, "5 1").press(Key::End).pick("Copy position");
    CHECK(driver.shows("O/./././X/./././. X"));
    CHECK(std::exchange(driver.context.to_copy, {}) == "O/./././X/./././. X");
    CHECK(clipboard_sequence("ab\xff?") == "\x1b]52;c;YWL/Pw==\a");

    CHECK(driver.start(make_copy_page(driver.context, "Long", std::string(longest_copy + 1, 'a')))
              .shows("74000 bytes"));
    CHECK(driver.context.to_copy.empty());
}

TEST_CASE("the study board fits every window, and has an ASCII look") {
    for (const Size window : windows) {
        Driver driver("off", window);
        study(driver, "d2 {a comment} d6 (b4 (a1) g1) f4 b4")
            .press(Key::Right)
            .press(Key::Down)
            .press(Key::Down);
        CAPTURE(driver.screen());
        CHECK(driver.shows("1. O b4. X to move."));
        CHECK(driver.shows("1... b4") == window.holds(full_window));
        CHECK(std::ranges::count(driver.screen(ascii_mode), '?') == 1);
        CHECK(driver.press(Key::Escape).shows("Leave"));
    }
}

TEST_CASE("stepping stops at a draw, although the variation goes on") {
    records::Record record = records::read_record(
                                 "[Game \"morris\"] [Position \"XX./.../.../.....X/.../O.O/.O. O 0 0\"] "
                                 "g4-g1 (g4-g7 d7-d6 g7-g4 d6-d7 g4-g7 d7-d6 g7-g4 d6-d7 g4-g7 d7-d6) *")
                                 .record;
    record.history = record.history.with_draws(true).value();
    Driver driver("off");
    driver.start(make_study(driver.context, record)).type("jj]]]]]]]]]]");
    CHECK(driver.shows("A draw."));
    CHECK(driver.type("u").shows("O g7-g4. X to move."));
}

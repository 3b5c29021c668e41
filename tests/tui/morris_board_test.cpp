// The Morris board: its marks, its animations, dragging, and the turned board.
#include <doctest/doctest.h>

#include "driver.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// X can close a mill with d7-a7. O has one on the bottom row, and one piece outside it.
const records::Record sliding{History(morris_at("XX./O../.../.....X/.../.X./OOO X 0 0", "standard"), true)};

Point place_of(Driver& driver, std::string_view name) {
    return area_of(driver.frame(), *morris_game().spot_named(name)).centre();
}

Cell cell_at(Driver& driver, std::string_view name) {
    return driver.frame().at(place_of(driver, name));
}

Names points_in(Driver& driver, Role role) {
    const Canvas frame = driver.frame();
    return spots_under(frame, morris_game(), cells_in(frame, role));
}

Driver& mouse(Driver& driver, Key what, std::string_view name) {
    return driver.press({.key = what, .at = place_of(driver, name)});
}

}  // namespace

TEST_CASE("the cursor is a ring all round its point, with a ghost where Enter would put a stone") {
    for (const Size window : windows) {
        Driver driver("off", window);
        driver.start({played(Position::start(morris_game()), "d3 a1")}).press(Key::Left).press(Key::Down);
        const Canvas frame = driver.frame();
        CAPTURE(frame.text());
        const Point centre = place_of(driver, "d2");
        CHECK(frame.at(centre) == Cell{U'x', Role::XGhost, Role::XGhost});
        const Points ring = cells_in(frame, Role::Focus);
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            Point point = centre;
            for (int step = 0; step < 10 && std::ranges::count(ring, point) == 0; ++step) point = point + way;
            CHECK(std::ranges::count(ring, point) == 1);
        }
    }
}

TEST_CASE("a lifted stone, its ways, a mill, what may be taken and the last move each have their own look") {
    Driver driver("off");
    driver.start(sliding).type("d7");
    CHECK(points_in(driver, Role::Bright) == Names{"d7"});
    CHECK(points_in(driver, Role::Option) == Names{"d6"});

    driver.type("a7");
    CHECK(points_in(driver, Role::XGhost) == Names{"a1", "a4", "a7"});
    CHECK(points_in(driver, Role::Focus) == Names{"b2"});

    driver.type("b2");
    CHECK(cell_at(driver, "b2").glyph == U'●');
    CHECK(std::ranges::count_if(cells_in(driver.frame(), Role::OPiece), [&](Point point) {
              return spot_under(driver.frame(), point) == morris_game().spot_named("b2");
          }) == 4);
    CHECK(cell_at(driver, "d7").glyph == U'○');

    driver.type("g1d1");
    CHECK(points_in(driver, Role::XGhost).empty());
    CHECK(points_in(driver, Role::Lit) == Names{"d1"});
    CHECK(cell_at(driver, "g1").glyph == U'○');
}

TEST_CASE("Morris says why a choice is refused") {
    Driver driver("off");
    driver.start(sliding);
    CHECK(driver.type("b3").shows("There is no point b3."));
    CHECK(driver.type("b2").shows("The piece on b2 belongs to O."));
    CHECK(driver.type("d7c3").shows("C3 is not next to d7."));
    CHECK(driver.type("a7").shows("Pieces that stand in a mill are safe."));
    CHECK(driver.type("b2").shows("O is down to three pieces"));
}

TEST_CASE("a card counts the pieces in hand, on the board and lost") {
    Driver driver("off");
    driver.start({History(morris_at("XX./O../.../.....X/.../.X./OOO X 1 1"), true)});
    CHECK(places_of(driver.frame(), "hand 1 board 4 lost 4").size() == 2);
    CHECK(driver.type("c3").shows("hand 0 board 5 lost 4"));
}

TEST_CASE("a piece in the air is not counted as lost") {
    Driver driver;
    driver.start(controller::new_game(Position::start(morris_game()))).type("d2").wait(50ms);
    REQUIRE(driver.shows("X is moving."));
    CHECK(driver.shows("hand 8 board 1 lost 0"));
}

TEST_CASE("a mill is drawn for as long as it stands") {
    Driver driver("off");
    CHECK_FALSE(driver.start({played(Position::start(morris_game()), "a1 g1 a4 g4")}).shows("═"));
    CHECK(driver.type("a7g1").type("d2").shows("═"));
    CHECK_FALSE(driver.type("uu").shows("═"));
}

TEST_CASE("a stone is seen sliding, and the one that it takes shrinks away") {
    Driver driver;
    driver.start(sliding).type("d7a7");
    std::set<int> rows;
    for (int frame = 0; frame < 30; ++frame) {
        for (const Point stone : cells_of(driver.wait(16ms).frame(), U'X')) {
            if (stone.x == place_of(driver, "a7").x) rows.insert(stone.y);
        }
    }
    CHECK(rows.size() >= 6);

    const auto size_of_victim = [&] {
        const Canvas frame = driver.frame();
        const Rect area = area_of(frame, *morris_game().spot_named("b2"));
        return std::ranges::count_if(cells_in(frame, Role::OPiece),
                                     [&](Point point) { return area.contains(point); });
    };
    driver.wait(1s).type("b2").wait(100ms);
    const auto whole = size_of_victim();
    driver.wait(400ms);
    CHECK(size_of_victim() > 0);
    CHECK(size_of_victim() < whole / 2);
    CHECK(driver.wait(1s).shows("last move: X d7-a7xb2"));
}

TEST_CASE("a stone can be dragged") {
    Driver driver("off");
    mouse(driver.start(sliding), Key::Click, "d7");
    SUBCASE("to a point that it may go to") {
        const Point between = place_of(driver, "d7") - Point{0, 4};
        CHECK(driver.press({.key = Key::Drag, .at = between}).frame().at(between).glyph == U'X');
        CHECK(cell_at(driver, "d7").glyph == U'x');
        mouse(mouse(driver, Key::Drag, "d6"), Key::Release, "d6");
        CHECK(driver.shows("last move: X d7-d6"));
    }
    SUBCASE("on a terminal that reports no movement") {
        CHECK(mouse(driver, Key::Release, "d6").shows("last move: X d7-d6"));
    }
    SUBCASE("after a click has lifted it") {
        CHECK(mouse(driver, Key::Release, "d7").shows("Choose where it goes."));
        mouse(mouse(mouse(driver, Key::Click, "d7"), Key::Drag, "a7"), Key::Release, "a7");
        CHECK(driver.shows("A mill!"));
    }
    SUBCASE("and goes back if it is let go anywhere else") {
        CHECK(mouse(driver, Key::Release, "c3").shows("Select a piece to move.  C3 is not next to d7."));
        CHECK(mouse(mouse(driver, Key::Click, "d7"), Key::Release, "f4").shows("Select a piece"));
        CHECK(mouse(driver, Key::Click, "d7")
                  .press({.key = Key::Release, .at = {79, 0}})
                  .shows("Select a piece"));
        CHECK(driver.shows("No moves yet"));
    }
    SUBCASE("unless a key has come between") {
        CHECK(mouse(driver.press(Key::Escape), Key::Release, "d6").shows("No moves yet"));
    }
}

TEST_CASE("a stone that is dropped stays where it is, and doesn't slide there again") {
    Driver driver("slow");
    mouse(mouse(driver.start(sliding), Key::Click, "d7"), Key::Release, "d6");
    CHECK(cell_at(driver.wait(16ms), "d6").glyph == U'X');
    CHECK_FALSE(driver.app->next_tick());
}

TEST_CASE("a flight is marked straight across the board, and not along its lines") {
    Driver driver("off");
    driver.start({History(morris_at("X../..O/..X/....O./.../.O./.OX X 0 0", "standard"), true)}).type("a1f6");
    const Point from = place_of(driver, "a1");
    const Point way = place_of(driver, "f6") - from;
    const Points dots = cells_where(
        driver.frame(), [](const Cell& cell) { return cell.glyph == U'·' && cell.role == Role::Bright; });
    CHECK(dots.size() >= 10);
    for (const Point dot : dots)
        CHECK(std::abs((dot.x - from.x) * way.y - (dot.y - from.y) * way.x) <= way.x);
}

TEST_CASE("letting the button go after a placing does nothing, and dismisses nothing") {
    Driver driver("off");
    mouse(driver.start(controller::new_game(Position::start(morris_game()))), Key::Click, "d2");
    driver.context.notices.post("A notice.");
    CHECK(mouse(driver, Key::Release, "f4").shows("A notice."));
    CHECK(driver.shows("O to move."));
}

TEST_CASE("the club's board has its letters along the bottom, and a1 at the lower left") {
    Driver driver("off");
    driver.start(sliding).type("o").select("Board").press(Key::Right).press(Key::Escape);
    CHECK(Settings(records::Preferences(driver.home / "settings.txt"), {}).board_style() == BoardStyle::Club);

    const Point a1 = place_of(driver, "a1");
    CHECK(place_of(driver, "a7") == Point{a1.x, 1});
    CHECK(place_of(driver, "g1").y == a1.y);
    CHECK(driver.frame().at({a1.x, a1.y + 2}).glyph == U'A');
    CHECK(driver.frame().at({0, a1.y}).glyph == U'1');
    CHECK(driver.type("a4").press(Key::Up).press(Key::Enter).shows("last move: White a4-a7"));
}

TEST_CASE("one choice on the set-up screen gives the club's rules, coordinates and colours") {
    Driver driver("off");
    driver.start(make_setup(driver.context, morris_game())).select("O").press(Key::Left);
    driver.select("Style").press(Key::Right).open("Start the game");
    CHECK(driver.shows("standard rules"));
    CHECK(driver.shows("White to move."));
    CHECK(driver.frame().sides().are_colours());
    driver.type("a1b2a4b4a7");
    CHECK(cell_at(driver, "a1").glyph == U'W');
    CHECK(place_of(driver, "a7").y < place_of(driver, "a1").y);
    CHECK(driver.type("g7").shows("Black has no piece on g7."));
    for (const char* letter : {"X", "O "}) CHECK(places_of(driver.frame(), letter).empty());
}

TEST_CASE(
    "in every window, a line joins two neighbouring stones, and the ring at a1 leaves the labels whole") {
    for (const Size window : windows) {
        Driver driver("off", window);
        driver.start({played(Position::start(morris_game()), "f4 g4 e4 g1")}).type("kh");
        const Canvas frame = driver.frame();
        CAPTURE(frame.text());
        const Points lines = cells_in(frame, Role::Line);
        const Point upper = place_of(driver, "f4");
        const Point lower = place_of(driver, "g4");
        CHECK(std::ranges::any_of(lines, [&](Point point) {
            return point.x == upper.x && point.y > upper.y && point.y < lower.y;
        }));

        REQUIRE(cell_at(driver, "a1").glyph == U'x');
        std::u32string lit;
        for (const Point point : cells_where(frame, [](const Cell& cell) {
                 return cell.role == Role::Bright && cell.background == Role::Frame;
             }))
            lit += frame.at(point).glyph;
        CHECK(lit == U"1A");
    }
}

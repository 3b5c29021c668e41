// The boards, the cursor and the animation of a move.
#include <doctest/doctest.h>

#include <clocale>
#include <set>

#include "driver.hpp"
#include "tui/board/cursor.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// Square 1 sets off a chain of four.
const records::Record loaded{played(Position::start(kaos_game()), "1 1 1 2 2 2 4 4 4 5 5 5")};

Spot step_from(const Position& position, Spot from, Key arrow) {
    Cursor cursor(position.game(), board_for(position));
    cursor.move_to(from);
    cursor.move(*Input{arrow}.direction());
    return cursor.spot();
}

std::string_view morris_step(std::string_view from, Key arrow) {
    return morris_game().name_of(
        step_from(Position::start(morris_game()), *morris_game().spot_named(from), arrow));
}

}  // namespace

TEST_CASE("the arrows go to the next point in that direction") {
    CHECK(morris_step("d3", Key::Right) == "d5");
    CHECK(morris_step("e4", Key::Up) == "c4");
    CHECK(morris_step("a1", Key::Down) == "d1");
    CHECK(morris_step("c5", Key::Right) == "b6");
    CHECK(morris_step("a4", Key::Up) == "a4");
}

TEST_CASE("the arrows reach every spot, and so does the mouse at every size") {
    for (const Game* game : all_games()) {
        const Position start = Position::start(*game);
        const BoardView& board = board_for(start);
        std::set<Spot> reached{board.first_cursor()};
        for (std::size_t round = 0; round < game->spot_names.size(); ++round) {
            for (const Spot spot : std::set(reached)) {
                for (const Key arrow : {Key::Up, Key::Right, Key::Down, Key::Left})
                    reached.insert(step_from(start, spot, arrow));
            }
        }
        CHECK(reached.size() == game->spot_names.size());

        for (const Size room : {Size{40, 16}, Size{49, 18}, Size{90, 36}, Size{150, 60}}) {
            Canvas canvas(board.size_within(room));
            CHECK(room.holds(canvas.size()));
            board.paint(canvas, canvas.whole(), picture_of(start));
            std::set<Spot> clicked;
            for (int cell = 0; cell < room.width * room.height; ++cell) {
                if (const auto input = canvas.click({cell % room.width, cell / room.width}))
                    clicked.insert(input->spot);
            }
            CHECK(clicked == reached);
        }
    }
}

TEST_CASE("an animation ends on the position that its move makes") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 11, 60);
        for (int ply = 0; ply < game.length(); ++ply) {
            const Position& before = game.positions()[ply];
            const Animation animation(before.tableau(), before.events(game.moves()[ply]));
            REQUIRE(animation.at({}).table == before.tableau());
            REQUIRE(animation.at(animation.length()).table == game.positions()[ply + 1].tableau());
        }
    }
}

TEST_CASE("the preview tells what the square under the cursor would do, until it is switched off") {
    Driver driver;
    driver.start(loaded).press(Key::Up).press(Key::Left);
    CHECK(driver.shows("Topples 1,4,2,5: 3 back to X, 1 to O."));
    CHECK_FALSE(driver.type("p").press(Key::Right).shows("Topples"));
}

TEST_CASE("a piece is seen on its way, and the count changes as it lands") {
    Driver driver("step");
    driver.start(loaded).type("1").wait(5s).press(Key::Right).wait(5s).press(Key::Right);
    std::set<std::string> frames;
    while (driver.shows("Piece 2: left and off")) {
        CHECK(driver.shows(" 5 "));
        frames.insert(driver.screen());
        driver.wait(33ms);
    }
    CHECK(frames.size() >= 8);
    CHECK(driver.shows("▌▌▌▌▌▌······"));
    CHECK_FALSE(driver.app->next_tick());
}

TEST_CASE("Space holds a cascade still, and + makes it faster") {
    Driver driver;
    driver.start(loaded).type("1").wait(800ms).type(" ");
    const std::string held = driver.screen();
    CHECK(driver.wait(60s).screen() == held);
    CHECK(driver.type(" +").shows("speed: fast"));
    CHECK(driver.wait(4s).shows("O to move."));
}

TEST_CASE("keys during an animation are neither lost nor made into an unintended move") {
    Driver driver;
    driver.start(loaded).type("1").wait(800ms);
    SUBCASE("a burst of Enter only skips") {
        for (int press = 0; press < 6; ++press) driver.press(Key::Enter).wait(50ms);
        CHECK(driver.shows("last move: X 1"));
        CHECK(driver.wait(1s).press(Key::Enter).shows("last move: O 1"));
    }
    SUBCASE("typed squares are played") {
        CHECK(driver.type("93").shows("15 X 3"));
    }
    SUBCASE("undo acts at once") {
        CHECK(driver.type("u").shows("last move: O 5"));
    }
}

TEST_CASE("w shows the last cascade again without changing the game") {
    Driver driver("off");
    driver.start(loaded).type("19");
    CHECK(driver.type("w").wait(300ms).shows("Topple 1 of 4"));
    CHECK(driver.wait(60s).shows("last move: O 9"));
}

TEST_CASE("a win is celebrated for a moment, and then the program sleeps") {
    Driver driver;
    driver.start({played(Position::start(kaos_game(), "4"), "1 2 3 4 5 6")}).type("7").wait(1s);
    CHECK(driver.wait(1s).app->next_tick());
    CHECK_FALSE(driver.wait(5s).app->next_tick());
    CHECK(driver.shows("X wins! X's hand is empty."));
}

TEST_CASE("Morris says why a choice is refused, and marks what may be chosen") {
    Driver driver("off");
    driver.start({History(morris_at("XX./O../.../.....X/.../.X./OOO X 0 0", "standard"), true)});
    CHECK(driver.type("b3").shows("There is no point b3."));
    CHECK(driver.type("b2").shows("The piece on b2 belongs to O."));
    CHECK(driver.type("d7").shows("(+)"));
    CHECK(driver.type("c3").shows("C3 is not next to d7."));
    CHECK(driver.type("a7").shows("Pieces that stand in a mill are safe."));
    CHECK(driver.shows("( O )"));
    CHECK(driver.shows("═"));
    CHECK(driver.type("b2").shows("O is down to three pieces"));
}

TEST_CASE("a canvas takes no control codes, and wraps any text") {
    Canvas canvas({4, 1});
    canvas.write({-1, 0}, "ab\x1b[2J", Role::Text);
    CHECK(canvas.text() == "b?[2\n");
    CHECK(wrap("one two threefold", 7) == std::vector<std::string>{"one two", "threefo", "ld"});
}

TEST_CASE("every theme tells the sides apart on every kind of terminal") {
    for (const std::string_view name : theme_names) {
        for (const int colours : {0, 8, 256}) {
            const Theme theme = load_theme(name, colours);
            CHECK(theme[Role::XPiece] != theme[Role::OPiece]);
            for (const TextStyle& style : theme.styles)
                CHECK(std::max(style.foreground, style.background) < colours);
        }
    }
}

TEST_CASE("a pause that comes just after a cascade places no piece, and the list gives nothing away") {
    Driver driver;
    driver.start({played(Position::start(kaos_game()), "5 5 5")}).type("5").wait(500ms);
    CHECK_FALSE(driver.shows("1 topple"));
    REQUIRE(driver.comes_to_show("X to move."));
    CHECK(driver.shows("1 topple"));
    CHECK(driver.type(" ").shows("last move: O 5"));
    CHECK(driver.wait(1s).type(" ").shows("last move: X 5"));
}

TEST_CASE("a mill is drawn for as long as it stands") {
    Driver driver("off");
    CHECK_FALSE(driver.start({played(Position::start(morris_game()), "a1 g1 a4 g4")}).shows("═"));
    CHECK(driver.type("a7g1").type("d2").shows("═"));
    CHECK_FALSE(driver.type("uu").shows("═"));
}

TEST_CASE("a Morris piece is seen sliding, and the one that it takes flashes and bursts") {
    Driver driver;
    driver.start({History(morris_at("XX./.../O../OO..XX/.../O../..X X 0 0"), true)}).type("d7a7");
    std::set<std::string> frames;
    for (int frame = 0; frame < 100; ++frame) frames.insert(driver.wait(16ms).screen());
    CHECK(frames.size() >= 4);

    driver.type("d1");
    bool flashed = false;
    std::ptrdiff_t most_sparks = 0;
    for (int frame = 0; frame < 200 && !driver.shows("O to move"); ++frame) {
        flashed |= driver.wait(16ms).shows("!O!");
        most_sparks = std::max(most_sparks, std::ranges::count(driver.screen(), '*'));
    }
    CHECK(flashed);
    CHECK(most_sparks > std::ranges::count(driver.screen(), '*'));
    CHECK(driver.shows("last move: X d7-a7xd1"));
}

TEST_CASE("a wide character takes two cells, and is never cut in half") {
    Canvas canvas({4, 1});
    REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
    CHECK(canvas.write({0, 0}, "a棋盤", Role::Text).x == 5);
    std::setlocale(LC_CTYPE, "C");
    CHECK(canvas.at({1, 0}).glyph == U'棋');
    CHECK(canvas.at({2, 0}).glyph == Cell::covered);
    CHECK(canvas.at({3, 0}).glyph == U' ');
}

TEST_CASE("in ASCII, the point of a capture differs from an empty one") {
    Driver driver("off");
    const std::string screen =
        driver.start({played(Position::start(morris_game()), "a1 g4 a4 b2 a7xg4")}).screen({.ascii = true});
    CHECK(screen.find(".-----------------*-----------------.") != std::string::npos);
}

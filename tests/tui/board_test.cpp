// What both boards do: the cursor, the mouse, and the end of a move.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/records/writer.hpp"
#include "tui/board/cursor.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

Spot step_from(const Position& position, BoardStyle board_style, Spot from, Direction direction) {
    return next_spot(board_for(position, board_style), Turn(position).options(), from, direction);
}

std::string morris_step(std::string_view from, Direction direction,
                        BoardStyle board_style = BoardStyle::Handout) {
    const Game& game = morris_game();
    return std::string(
        game.name_of(step_from(Position::start(game), board_style, *game.spot_named(from), direction)));
}

}  // namespace

TEST_CASE("the arrows follow a line, and otherwise go to the nearest point that way") {
    using enum Direction;
    CHECK(morris_step("a1", Down) == "d1");
    CHECK(morris_step("d3", Right) == "d5");
    CHECK(morris_step("e4", Up) == "c4");
    CHECK(morris_step("c3", Up) == "b2");
    CHECK(morris_step("c5", Up) == "b6");
    CHECK(morris_step("a4", Up) == "a4");
    CHECK(morris_step("a1", Up, BoardStyle::Club) == "a4");
    CHECK(morris_step("a1", Right, BoardStyle::Club) == "d1");
}

TEST_CASE("the arrows do the same on both halves of the Morris board, and on a turned one") {
    using enum Direction;
    const auto mirrored = [](std::string_view name) {
        return fmt::format("{}{}", name[0], static_cast<char>('1' + '7' - name[1]));
    };
    const auto flipped = [](std::string_view name) {
        return fmt::format("{}{}", static_cast<char>('a' + 'g' - name[0]), name[1]);
    };
    for (const std::string_view point : morris_game().spot_names) {
        CAPTURE(point);
        CHECK(morris_step(mirrored(point), Up) == mirrored(morris_step(point, Up)));
        CHECK(morris_step(mirrored(point), Left) == mirrored(morris_step(point, Right)));
        CHECK(morris_step(flipped(point), Down) == flipped(morris_step(point, Up)));
        CHECK(morris_step(flipped(point), Left) == flipped(morris_step(point, Left)));
        CHECK(morris_step(point, Up, BoardStyle::Club) == morris_step(point, Right));
    }
}

TEST_CASE("the arrows reach every spot, and so does the mouse in every window") {
    for (const Game* game : all_games()) {
        const Position start = Position::start(*game);
        std::set<Spot> reached{board_for(start, BoardStyle::Handout).first_cursor()};
        for (std::size_t round = 0; round < game->spot_names.size(); ++round) {
            for (const Spot spot : std::set(reached)) {
                for (const Direction way :
                     {Direction::Up, Direction::Right, Direction::Down, Direction::Left})
                    reached.insert(step_from(start, BoardStyle::Handout, spot, way));
            }
        }
        CHECK(reached.size() == game->spot_names.size());

        for (const Size window : windows) {
            const Canvas frame = Driver("off", window).start(controller::new_game(start)).frame();
            const Points everywhere = cells_where(frame, [](const Cell&) { return true; });
            CHECK(spots_under(frame, *game, everywhere).size() == game->spot_names.size());
            CHECK(places_of(frame, "X to move.").size() == 1);
            CHECK(places_of(frame, "Player O").size() == 1);
        }
    }
}

TEST_CASE("a board gets most of the height of any window") {
    for (const Game* game : all_games()) {
        for (const Size window : {full_window, Size{120, 30}, Size{160, 48}}) {
            const Canvas frame =
                Driver("off", window).start(controller::new_game(Position::start(*game))).frame();
            const Points board = cells_in(frame, Role::Frame);
            CHECK(board.back().y - board.front().y + 1 >= window.height * 3 / 4);
        }
    }
}

TEST_CASE("an animation ends on the position that its move makes") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 11, 60);
        for (int ply = 0; ply < game.length(); ++ply) {
            const Position& before = game.positions()[ply];
            const Animation animation(before.board_state(), before.events(game.moves()[ply]),
                                      Tempo::OneByOne);
            REQUIRE(animation.at({}).board == before.board_state());
            REQUIRE(animation.at(animation.length()).board == game.positions()[ply + 1].board_state());
        }
    }
}

TEST_CASE("a win is celebrated for a moment, and then the program sleeps") {
    Driver driver;
    driver.start({played(Position::start(kaos_game(), "4"), "1 2 3 4 5 6")}).type("7").wait(1s);
    CHECK(driver.wait(1s).app->next_tick());
    CHECK_FALSE(driver.wait(5s).app->next_tick());
    CHECK(driver.shows("X wins! X's hand is empty."));
}

TEST_CASE("moves are numbered as in the saved file") {
    Driver driver("off");
    const records::Record record{played(Position::start(morris_game()), "a1 g1 a4 g4 a7xg1")};
    REQUIRE(records::record_text(record).find("1. a1 g1 2. a4 g4 3. a7xg1") != std::string::npos);
    driver.start(record);
    CHECK(driver.shows(" 2. a4        g4"));
    CHECK(driver.shows(" 3. a7xg1"));
    CHECK(driver.type("w").wait(1min).shows("last move: X a7xg1"));
    CHECK(driver.type("[]").shows("move 3"));
    driver.press(Key::Enter);
    CHECK(driver.type("g7").leave_game().shows(", move 4."));

    SUBCASE("also when O begins") {
        driver.start(make_study(driver.context, {played(kaos_at("././././././././. O"), "5 4 3")}));
        CHECK(driver.shows(" 1.           5"));
        CHECK(driver.shows(" 2. 4         3"));
        CHECK(driver.click_on("4         3").shows("2. X 4. O to move."));
    }
}

TEST_CASE("a note that is too long to follow the status goes to the panel, and both are whole") {
    Driver driver("off");
    driver.start({played(kaos_at("XOO/XOX/./OXO/XXO/./././. X"), "")}).type("1");
    CHECK(driver.shows("O to move."));
    CHECK(driver.shows("A waiting stack grew"));
    CHECK(driver.shows("stayed."));
}

TEST_CASE("a status is never cut inside a name") {
    for (const Size window : {smallest_window, full_window}) {
        Driver driver("off", window);
        records::Record record{played(kaos_at("XOO/XOX/./OXO/XXO/./././. X"), "")};
        record.players[Side::O].name = "Dr. Alexandra";
        driver.start(record).type("1");
        CHECK(driver.shows("Dr. Alexandra (O) to move.") == (window == full_window));
        CHECK_FALSE(driver.shows("Dr.  "));
    }
}

TEST_CASE("a window without a header still says how far a lesson or a review has come") {
    Driver driver("off", {50, 22});
    CHECK(driver.start(make_lesson(driver.context, kaos_game(), 1)).press(Key::Enter).shows("lesson 2 of 5"));
    driver.start(
        make_study(driver.context, {played(Position::start(kaos_game(), "4"), "1 2 3")}, {.review = true}));
    CHECK(driver.press(Key::End).comes_to_show("2. X 3: "));
}

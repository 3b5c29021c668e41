// The cursor stands only on legal choices, and the arrows reach them all.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/support/random.hpp"
#include "tui/board/cursor.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

constexpr std::array every_way{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// The points that the cursor's ring is round.
Names ringed(Driver& driver) {
    const Canvas frame = driver.frame();
    return spots_under(frame, morris_game(), cells_in(frame, Role::Focus));
}

Driver& start_at(Driver& driver, std::string_view position, std::string_view rules = "standard") {
    return driver.start({History(morris_at(position, rules), true)});
}

}  // namespace

TEST_CASE("at every step of random games, the arrows lead to each legal choice and to nothing else") {
    Random random(28);
    for (const auto& [style, rules] : {std::pair(BoardStyle::Handout, "standard"),
                                       {BoardStyle::Club, "standard"},
                                       {BoardStyle::Handout, "twelve"},
                                       {BoardStyle::Club, "twelve"},
                                       {BoardStyle::Handout, "lasker"}}) {
        Position position = Position::start(morris_game(), rules);
        const BoardView& view = board_for(position, style);
        Cursor cursor(view.first_cursor());
        for (int ply = 0; ply < 120 && !position.outcome(); ++ply) {
            Turn turn(position);
            while (turn.step() != Step::Done) {
                std::set<Spot> reached;
                for (std::vector<Cursor> open{cursor}; !open.empty();) {
                    const Cursor here = open.back();
                    open.pop_back();
                    if (!reached.insert(here.spot(view, turn)).second) continue;
                    for (const Direction way : every_way) open.emplace_back(here).move(view, turn, way);
                }
                const std::vector<Spot> options = turn.options();
                REQUIRE(std::ranges::equal(reached, options));
                const Spot spot = random.pick(options);
                cursor.note_choice(turn, spot);
                REQUIRE(turn.choose(spot));
            }
            position = position.after(turn.move());
        }
    }
}

TEST_CASE("a point that is the nearest in no direction is still reached") {
    const BoardView& view = board_for(Position::start(morris_game()), BoardStyle::Handout);
    Random random(5);
    for (int round = 0; round < 600; ++round) {
        std::vector<Spot> spots;
        for (int index = 0; index < std::ssize(morris_game().spot_names); ++index) {
            if (spots.empty() || random.below(3) == 0) spots.push_back(spot_at(index));
        }
        std::vector<Spot> reached{spots.front()};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Direction way : every_way) {
                const Spot spot = next_spot(view, spots, reached[next], way);
                if (std::ranges::count(reached, spot) == 0) reached.push_back(spot);
            }
        }
        REQUIRE(reached.size() == spots.size());
    }
}

TEST_CASE("Enter alone lifts a stone, closes a mill and takes the only piece that may be taken") {
    Driver driver("off");
    start_at(driver, "XXO/OO./.../.....O/.../..X/..X X 0 0");
    CHECK(ringed(driver) == Names{"a1"});  // Not a4, which is nearer but can't slide.
    CHECK(ringed(driver.press(Key::Enter)) == Names{"d1"});
    CHECK(ringed(driver.press(Key::Escape)) == Names{"a1"});

    start_at(driver, "XX./O../.../.....X/.../.X./OOO X 0 0").type("d7").wait(2s);
    CHECK(ringed(driver) == Names{"a7"});
    CHECK(ringed(driver.press(Key::Enter)) == Names{"b2"});
    CHECK(driver.press(Key::Enter).shows("last move: X d7-a7xb2"));
}

TEST_CASE("with a stone lifted, an arrow picks the slide that goes its way") {
    Driver driver("off");
    start_at(driver, "X.X/.X./.../O.O..O/.../.O./X.. X 0 0").type("b4");
    CHECK(ringed(driver.press(Key::Left)) == Names{"b2"});
    CHECK(ringed(driver.press(Key::Right)) == Names{"b6"});
    CHECK(ringed(driver.press(Key::Down)) == Names{"c4"});
    CHECK(ringed(driver.press(Key::Up)) == Names{"a4"});
}

TEST_CASE("two arrows pick a diagonal slide") {
    Driver driver("off");
    start_at(driver, "..X/X../.../...O.O/.../.OO/X.X X 0 0", "twelve").type("b2");
    CHECK(ringed(driver.press(Key::Right).press(Key::Right)) == Names{"b4"});
    CHECK(ringed(driver.press(Key::Down)) == Names{"c3"});
    CHECK(ringed(driver.press(Key::Down)) == Names{"d2"});
    CHECK(ringed(driver.press(Key::Right)) == Names{"c3"});
    CHECK(ringed(driver.press(Key::Left)) == Names{"a1"});
}

TEST_CASE("each slide that can be made has an arrowhead, until a stone is lifted") {
    for (const Size window : windows) {
        Driver driver("off", window);
        start_at(driver, "XXO/OO./.../O..X../.../..X/... X 0 0");
        const auto arrowheads = [&] {
            return cells_where(driver.frame(),
                               [](const Cell& cell) {
                                   return cell.role == Role::Option &&
                                          std::u32string_view(U"▲►▼◄").find(cell.glyph) !=
                                              std::u32string_view::npos;
                               })
                .size();
        };
        CAPTURE(driver.screen());
        CHECK(arrowheads() >=
              (window.holds(full_window) ? 5 : 3));  // In a small window, the ring hides some.
        driver.type("f6");
        CHECK(arrowheads() == 0);
    }
}

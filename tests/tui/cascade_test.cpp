// The Kaos board: its preview, and a cascade frame by frame.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "tui/board/animation.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// Square 1 sets off a chain of four.
const records::Record loaded{played(Position::start(kaos_game()), "1 1 1 2 2 2 4 4 4 5 5 5")};

/// Most moves set off a long chain, with stacks of five on the way.
const Position crowded = kaos_at("XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX X");

std::string_view name_of(Spot square) {
    return kaos_game().name_of(square);
}

Names squares_with(const Canvas& frame, std::string_view text) {
    Points cells = places_of(frame, text);
    for (const Point start : Points(cells)) cells.push_back(start + Point{width_of(text) - 1, 0});
    return spots_under(frame, kaos_game(), cells);
}

/// The letters of the pieces in one square that have these fills, from the bottom up.
std::string letters_in(const Canvas& frame, Spot square, Role x_fill, Role o_fill) {
    const Rect area = area_of(frame, square);
    std::string letters;
    for (const Point point : cells_where(frame, [&](const Cell& cell) {
             return (cell.role == x_fill || cell.role == o_fill) &&
                    std::u32string_view(U"XOxo").find(cell.glyph) != std::u32string_view::npos;
         })) {
        if (area.contains(point)) letters.insert(0, 1, static_cast<char>(frame.at(point).glyph));
    }
    return letters;
}

/// The trail leaves the toppling square, and ends at a lit slot in the right square or the right hand.
void check_trail(const Canvas& frame, const Deal& deal) {
    const Points trail = cells_where(
        frame, [](const Cell& cell) { return cell.role == Role::Focus && cell.background != Role::Focus; });
    CHECK(spots_under(frame, kaos_game(), trail).contains(name_of(deal.from)));
    const Points slot = cells_of(frame, U'▒');
    CHECK(spots_under(frame, kaos_game(), slot) == (deal.to ? Names{name_of(*deal.to)} : Names{}));
    const Points in_hand = cells_where(frame, [](const Cell& cell) {
        return (cell.glyph == U'x' || cell.glyph == U'o') && cell.background == Role::Focus;
    });
    REQUIRE(in_hand.size() == (deal.to ? 0 : 1));
    if (!deal.to) CHECK((in_hand[0].y < area_of(frame, spot_at(0)).y) == (deal.owner == Side::X));
}

void check_every_stop(const Position& position, Spot square, Size window) {
    Driver driver("step", window);
    driver.start({History(position, false)}).type(name_of(square)).wait(1min);
    for (const Topple& topple : chain_of(position.events({.to = square}))) {
        for (std::size_t next = 0; next < topple.deals.size(); ++next, driver.press(Key::Right).wait(1min)) {
            const Canvas frame = driver.frame();
            CAPTURE(frame.text());
            check_trail(frame, topple.deals[next]);
            for (const Deal& deal : std::span(topple.deals).subspan(next)) {
                constexpr std::array arrows{"↑", "→", "↓", "←"};
                const std::string tag =
                    fmt::format("{} {}{}", letter(deal.owner), arrows[static_cast<int>(deal.direction)],
                                deal.to ? name_of(*deal.to) : "⌂");
                CHECK(squares_with(frame, tag) == Names{name_of(topple.square)});
            }
            Names labelled = squares_with(frame, "toppling");
            labelled.merge(squares_with(frame, "now"));
            CHECK(labelled == Names{name_of(topple.square)});
        }
    }
}

}  // namespace

TEST_CASE("the preview shows each stack and each hand as they would end up, until it is switched off") {
    Driver driver;
    driver.start({History(crowded, false)}).press(Key::Up).press(Key::Left);
    CHECK(driver.shows("Topples 1,2,5,4,7,8,9,6. Sends 4 back to X, 6 to O."));
    CHECK(driver.shows("●○○○········ 1 → 4"));
    CHECK(driver.shows("●○○○○○○····· 1 → 7"));
    CHECK(driver.screen(ascii_mode).find("1 -> 4") != std::string::npos);

    const Canvas frame = driver.frame();
    CHECK(squares_with(frame, "falls 1st") == Names{"1"});
    CHECK(squares_with(frame, "8th") == Names{"6"});
    CHECK(letters_in(frame, spot_at(2), Role::XPiece, Role::OPiece) == "O");
    CHECK(letters_in(frame, spot_at(2), Role::XGhost, Role::OGhost) == "oxx");
    CHECK(letters_in(frame, spot_at(5), Role::XGhost, Role::OGhost).empty());

    CHECK_FALSE(driver.type("p").press(Key::Right).shows("Topples"));
    CHECK_FALSE(driver.shows("1 →"));
}

TEST_CASE("every stop of a cascade shows where each piece will go, in every window") {
    for (const Size window : windows) check_every_stop(loaded.history.position(), spot_at(0), window);
    for (const Size window : {smallest_window, full_window}) {
        check_every_stop(crowded, spot_at(4), window);
        check_every_stop(kaos_at("XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX O"), spot_at(6), window);
    }
}

TEST_CASE("waiting stacks show their place in the queue, inside their own square") {
    for (const Size window : windows) {
        Driver driver("step", window);
        driver.start({History(kaos_at("./XOX/./OXO/XOO/XXO/./OOX/. X"), false)})
            .type("5")
            .wait(1min)
            .press(Key::Down);
        const Canvas frame = driver.frame();
        CAPTURE(frame.text());
        CHECK(squares_with(frame, "toppling") == Names{"8"});
        CHECK(squares_with(frame, "next") == Names{"4"});
        CHECK(squares_with(frame, "2nd") == Names{"2"});
        CHECK(squares_with(frame, "3rd") == Names{"6"});
    }
}

TEST_CASE("after a step, the piece that has just moved is marked") {
    Driver driver("step");
    driver.start(loaded).type("1").wait(1min);
    const auto dotted = [&](char32_t glyph) {
        const Canvas frame = driver.frame();
        return spots_under(frame, kaos_game(), cells_where(frame, [=](const Cell& cell) {
                               return cell.glyph == glyph && cell.role == Role::Bright;
                           }));
    };
    CHECK(dotted(U'○').empty());
    driver.press(Key::Right).wait(1min);
    CHECK(dotted(U'○') == Names{"1"});
    CHECK(dotted(U'◄') == Names{"4"});
}

TEST_CASE("a piece in the air has a trail and a lit place, and its hand grows only as it lands") {
    Driver driver("step");
    driver.start(loaded).type("1").wait(1min).press(Key::Right).wait(1min).press(Key::Right);
    check_trail(driver.wait(300ms).frame(), {Side::X, spot_at(0), Direction::Left});
    CHECK(letters_in(driver.frame(), spot_at(0), Role::XPiece, Role::OPiece) == "XO");
    CHECK(driver.shows(" 5 → 8"));
    CHECK(driver.wait(1s).shows("●●●●●●○○···· 6 → 8"));
    CHECK_FALSE(driver.app->next_tick());
}

TEST_CASE("a piece is slow at both ends of its way, and is squashed as it lands") {
    Driver driver("step");
    driver.start({History(kaos_at("././././OXX/./././. X"), false)})
        .type("5")
        .wait(1min)
        .press(Key::Right)
        .wait(1min)
        .press(Key::Right);
    // The second piece goes left, from square 5 to square 4.
    std::vector<int> columns;
    int widest = 0;
    while (driver.wait(32ms).shows("Piece 2")) {
        const Canvas frame = driver.frame();
        if (const Points tags = places_of(frame, "←4"); !tags.empty()) columns.push_back(tags[0].x);
        const Rect square = area_of(frame, spot_at(3));
        widest = std::max(
            widest, static_cast<int>(std::ranges::count_if(
                        cells_in(frame, Role::XPiece), [&](Point point) { return square.contains(point); })));
    }
    REQUIRE(columns.size() >= 8);
    const std::size_t middle = columns.size() / 2;
    CHECK(columns[0] - columns[1] < columns[middle - 2] - columns[middle]);
    CHECK(columns.end()[-2] - columns.back() < columns[middle - 2] - columns[middle]);
    CHECK(widest == 11);
}

TEST_CASE("the panel lists the chain, and the arrows or a click go to any step of it") {
    Driver driver;
    driver.start(loaded).type("1").wait(800ms);
    CHECK(driver.shows("►1 square 1 X4 X⌂ O⌂ X2"));
    CHECK(driver.shows(" 4 square 5"));
    const auto is_lit = [&](std::string_view piece, std::size_t which) {
        const Canvas frame = driver.frame();
        return frame.at(places_of(frame, piece).at(which)).role == Role::Focus;
    };
    CHECK(is_lit("X4", 0));

    CHECK(driver.press(Key::Down).shows("Topple 2 of 4: square 4. Paused.  Piece 1"));
    CHECK_FALSE(is_lit("X4", 0));
    CHECK(driver.press(Key::Right).press(Key::Up).shows("Topple 2 of 4: square 4. Paused.  Piece 1"));
    CHECK(driver.press(Key::Up).press(Key::Up).shows("Topple 1 of 4: square 1. Paused.  Piece 1"));

    CHECK(driver.click_on("O⌂").wait(1min).shows("Piece 3: up and off, back to O."));
    CHECK(is_lit("O⌂", 0));
    CHECK(driver.click_on("4 square 5").shows("Topple 4 of 4"));
    CHECK(driver.press(Key::Down).shows("Settled after 4 topples."));
    CHECK(driver.press(Key::Down).shows("O to move."));
    CHECK(driver.shows(" 7. 1 chain 4"));
}

TEST_CASE("Space holds a cascade still, and + makes it faster") {
    Driver driver;
    driver.start(loaded).type("1").wait(800ms).type(" ");
    const std::string held = driver.screen();
    CHECK(driver.wait(60s).screen() == held);
    CHECK(driver.type(" +").shows("speed: fast"));
    CHECK(driver.wait(5s).shows("O to move."));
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
        CHECK(driver.type("93").shows(" 8. 3"));
    }
    SUBCASE("undo acts at once") {
        CHECK(driver.type("u").shows("last move: O 5"));
    }
}

TEST_CASE("w shows the last cascade again without changing the game") {
    Driver driver("off");
    driver.start(loaded).type("19");
    CHECK(driver.type("w").wait(400ms).shows("Topple 1 of 4"));
    CHECK(driver.wait(60s).shows("last move: O 9"));
}

TEST_CASE("a pause that comes just after a cascade places no piece") {
    Driver driver;
    driver.start({played(Position::start(kaos_game()), "5 5 5")}).type("5").wait(500ms);
    REQUIRE(driver.comes_to_show("X to move."));
    CHECK(driver.type(" ").shows("last move: O 5"));
    CHECK(driver.wait(1s).press(Key::Enter).shows("last move: X 5"));
}

// The Kaos board: its stacks, its preview, and a cascade frame by frame.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/controller/referee/pacer.hpp"
#include "millstack/support/random.hpp"
#include "tui/board/timeline.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// Square 1 sets off a chain of four.
const records::Record loaded{played(Position::start(kaos_game()), "1 1 1 2 2 2 4 4 4 5 5 5")};

/// Square 5 sets off a chain of eight.
const records::Record long_chain{
    played(Position::start(kaos_game()), "1 1 1 2 2 2 3 3 3 4 4 4 6 6 6 5 5 5 8 8 8")};

/// Most moves set off a long chain, with stacks of five on the way.
const Position crowded = kaos_at("XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX X");

std::string_view square_named(Spot square) {
    return kaos_game().name_of(square);
}

Names squares_with(const Canvas& frame, std::string_view text) {
    Points cells = places_of(frame, text);
    for (const Point start : Points(cells)) cells.push_back(start + Point{width_of(text) - 1, 0});
    return spots_under(frame, kaos_game(), cells);
}

/// Where the letters of the pieces in one square stand, from the bottom up.
Points letter_places(const Canvas& frame, Spot square, Role x_fill = Role::XPiece,
                     Role o_fill = Role::OPiece) {
    Points places = cells_where(frame, [&](const Cell& cell) {
        return (cell.role == x_fill || cell.role == o_fill) &&
               std::u32string_view(U"XOxo").find(cell.glyph) != std::u32string_view::npos;
    });
    std::erase_if(places, [&](Point point) { return spot_under(frame, point) != square; });
    std::ranges::reverse(places);
    return places;
}

std::string letters_in(const Canvas& frame, Spot square, Role x_fill = Role::XPiece,
                       Role o_fill = Role::OPiece) {
    std::string letters;
    for (const Point point : letter_places(frame, square, x_fill, o_fill))
        letters += static_cast<char>(frame.at(point).glyph);
    return letters;
}

std::string letters_of(const Stack& stack) {
    std::string letters;
    for (int level = 0; level < stack.height(); ++level) letters += letter(stack.at(level));
    return letters;
}

void check_diagram(const Canvas& frame, const BoardState& board, const Deal& deal, std::optional<Spot> next) {
    CAPTURE(frame.text());
    for (int index = 0; index < 9; ++index)
        CHECK(letters_in(frame, spot_at(index)) == letters_of(board.at(spot_at(index))));
    CHECK(squares_with(frame, deal.to ? fmt::format("to {}", square_named(*deal.to)) : "home") ==
          Names{square_named(deal.from)});
    CHECK(squares_with(frame, "next") == (next ? Names{square_named(*next)} : Names{}));
    CHECK(squares_with(frame, "here") == (deal.to ? Names{square_named(*deal.to)} : Names{}));
    const Points in_hand =
        cells_where(frame, [](const Cell& cell) { return cell.glyph == U'○' && cell.role == Role::Focus; });
    REQUIRE(in_hand.size() == (deal.to ? 0 : 1));
    if (!deal.to) CHECK((in_hand[0].y < frame.size().height / 2) == (deal.owner == Side::X));
}

/// Steps through a move, and checks each frame against the rules' own events.
void check_every_stop(const Position& position, Spot square, Size window) {
    Driver driver("step", window);
    driver.start({History(position, false)}).type(square_named(square)).wait(1min);
    const Events events = position.events({.to = square});
    const auto topples = events_of<event::Toppled>(events);
    BoardState board = position.board_state();
    std::size_t begun = 0;
    for (const Event& happened : events) {
        begun += std::holds_alternative<event::Toppled>(happened) ? 1 : 0;
        if (const auto deal = deal_of(happened)) {
            check_diagram(driver.frame(), board, *deal,
                          begun < topples.size() ? std::optional(topples[begun].at) : std::nullopt);
            driver.press(Key::Right).wait(1min);
        }
        board.apply(happened);
    }
    CHECK(driver.shows("The latest move"));
}

Animation animation_of(const History& game, std::string_view square, Tempo tempo) {
    return {game.position().board_state(), game.position().events({.to = *kaos_game().spot_named(square)}),
            tempo};
}

std::size_t most_in_the_air(const Animation& animation) {
    std::size_t most = 0;
    for (Animation::Offset at{}; at < animation.length(); at += 10ms)
        most = std::max(most, animation.at(at).motions.size());
    return most;
}

}  // namespace

TEST_CASE("pieces of one colour have a gap between them, fill their square, and lean when there are three") {
    for (const Size window : windows) {
        Driver driver("off", window);
        const Canvas frame = driver.start({History(kaos_at("XX/XXX/OO/./././././. O"), false)}).frame();
        CAPTURE(frame.text());
        for (const int index : {0, 2}) {
            const Points pair = letter_places(frame, spot_at(index));
            REQUIRE(pair.size() == 2);
            CHECK(pair[0].x == pair[1].x);
            bool shows_surface = false;
            for (Point point = pair[1] + Point{1, 1}; point.y <= pair[0].y; ++point.y)
                shows_surface |= frame.at(point).background == Role::Surface;
            CHECK(shows_surface);
        }
        const Points three = letter_places(frame, spot_at(1));
        REQUIRE(three.size() == 3);
        CHECK(three[2].x - three[0].x >= 2);
        const int thickness = three[0].y - three[1].y;
        CHECK(2 * 3 * thickness >= area_of(frame, spot_at(1)).height - 1);
    }
}

TEST_CASE("the preview shows which stacks would fall and what would come home, and p shows the outcome") {
    Driver driver;
    driver.start({History(crowded, false)}).press(Key::Up).press(Key::Left);
    CHECK(driver.shows("X to move. Place a piece.  Topples 8 stacks. Sends 4 back to X, 6 to O."));
    CHECK(driver.shows("○○○○········ 1→4   +4 coming home"));
    CHECK(driver.shows("●○○○○○○····· 1→7   +6 coming home"));
    Canvas frame = driver.frame();
    CHECK(squares_with(frame, "1st") == Names{"1"});
    CHECK(squares_with(frame, "8th") == Names{"6"});
    CHECK(letters_in(frame, spot_at(2), Role::XGhost, Role::OGhost).empty());

    frame = driver.type("p").frame();
    CHECK(letters_in(frame, spot_at(2), Role::XGhost, Role::OGhost) == "oxx");
    CHECK(letters_in(frame, spot_at(2)).empty());
    CHECK(driver.shows("●○○○○○○····· 7"));
    CHECK(letters_in(driver.type("p").frame(), spot_at(2)) == "O");

    driver.context.settings.set(setting::preview(), "off");
    CHECK_FALSE(driver.shows("Topples"));
    CHECK(squares_with(driver.frame(), "1st").empty());
}

TEST_CASE("the dealing order stands beside the pieces under the cursor, if they would be dealt") {
    Driver driver;
    driver.start({History(kaos_at("././././OXO/X/././. O"), false)});
    const Canvas frame = driver.frame();
    std::vector<int> rows;
    for (const char* arrow : {"↑", "→", "↓", "←"}) {
        CHECK(squares_with(frame, arrow) == Names{"5"});
        rows.push_back(places_of(frame, arrow).at(0).y);
    }
    CHECK(std::ranges::is_sorted(rows));
    CHECK_FALSE(driver.press(Key::Right).shows("↑"));
}

TEST_CASE("a hint leaves the preview's order readable") {
    Driver driver;
    driver.start({History(kaos_at("XXX/XOO/OXO/XXO/OOX/OXO/./XOO/. X"), false)}).type("i");
    REQUIRE(driver.comes_to_show("try"));
    const Names hinted = squares_with(driver.frame(), "try");
    CHECK(hinted.size() == 1);
    if (driver.shows("Topples")) CHECK(squares_with(driver.frame(), "1st") == hinted);
}

TEST_CASE(
    "every stop of a cascade shows each stack, the piece, its goal and what falls next, in every window") {
    for (const Size window : windows) check_every_stop(loaded.history.position(), spot_at(0), window);
    for (const Size window : {smallest_window, panel_window, Size{120, 30}, Size{120, 35}}) {
        check_every_stop(crowded, spot_at(4), window);
        check_every_stop(kaos_at("XOX/XOX/O/OO/XOO/OX/XOO/OX/XXX O"), spot_at(6), window);
    }
}

TEST_CASE("waiting stacks show their place in the chain, inside their own square") {
    for (const Size window : windows) {
        Driver driver("step", window);
        driver.start({History(kaos_at("./XOX/./OXO/XOO/XXO/./OOX/. X"), false)})
            .type("5")
            .wait(1min)
            .press(Key::Down);
        const Canvas frame = driver.frame();
        CAPTURE(frame.text());
        CHECK(squares_with(frame, "next") == Names{"4"});
        CHECK(squares_with(frame, "4th") == Names{"2"});
        CHECK(squares_with(frame, "5th") == Names{"6"});
    }
}

TEST_CASE("a piece that leaves at the opponent's edge is signposted to its own hand") {
    Driver driver("step");
    CHECK(driver.start({History(kaos_at("./XXX/./././././XXX/. O"), false)})
              .type("2")
              .wait(1min)
              .shows("on to O's hand ↓"));
    CHECK_FALSE(driver.press(Key::Right).wait(1min).shows("on to"));
    CHECK(driver.press(Key::Enter).type("8").wait(1min).shows("on to X's hand ↑"));
}

TEST_CASE("a chain quickens, and eight topples take at most 11 s") {
    const Animation flowing = animation_of(long_chain.history, "5", Tempo::Flowing);
    REQUIRE(flowing.chain().size() == 8);
    CHECK(flowing.length() <= 11s);
    const auto topple_time = [&](int topple) {
        return flowing.offset_of(4 * topple + 5) - flowing.offset_of(4 * topple + 1);
    };
    CHECK(topple_time(0) >= 1800ms);
    CHECK(topple_time(2) < 0.7 * topple_time(0));
    CHECK(topple_time(6) < 0.7 * topple_time(2));
    CHECK(most_in_the_air(flowing) == 3);
    CHECK(most_in_the_air(animation_of(long_chain.history, "5", Tempo::OneByOne)) == 1);

    Driver driver;
    CHECK(driver.start(long_chain).type("5").wait(9s).shows("A chain of"));
    CHECK(driver.wait(2s).shows("X to move."));
    CHECK_FALSE(driver.app->next_tick());
}

TEST_CASE(
    "any move ends as the rules say, lands its pieces in order, and fits the time that a clock allows") {
    Random random(27);
    for (int game = 0; game < 30; ++game) {
        for (History history(Position::start(kaos_game()), true); !history.outcome();) {
            const Move move = random.pick(history.position().moves());
            const Events events = history.position().events(move);
            const Animation animation(history.position().board_state(), events, Tempo::Flowing);
            history.push(move);
            CHECK(animation.length() <= controller::show_time(events));
            CHECK(animation.at(animation.length()).board == history.position().board_state());
            for (Animation::Offset at{}; at < animation.length(); at += 97ms) {
                const Moment moment = animation.at(at);
                const auto first =
                    moment.motions.empty() ? std::nullopt : deal_of(moment.motions.front().event);
                if (first) CHECK(first->direction == moment.deal.value().direction);
            }
        }
    }
}

TEST_CASE("a running cascade gives nothing away, and has no labels") {
    Driver driver("normal", {120, 35});
    driver.start(long_chain).type("5");
    int chain = 0;
    int in_hand = 1;
    std::size_t largest_digit = 0;
    while (!driver.wait(80ms).shows("to move")) {
        const Canvas frame = driver.frame();
        CAPTURE(frame.text());
        for (const char* word : {"falls", "here", "goes", "chain 8", "The chain", "coming", "○", "▼"})
            CHECK(places_of(frame, word).empty());
        if (driver.shows(chain == 0 ? "A topple!" : fmt::format("A chain of {}!", chain + 1))) ++chain;
        if (driver.shows(fmt::format("+{} came home", in_hand))) ++in_hand;
        largest_digit = std::max(largest_digit, cells_in(frame, Role::Focus).size());
    }
    CHECK(chain == 8);
    CHECK(in_hand == 8);
    CHECK(largest_digit > 150);
}

TEST_CASE("at the speed step, the list of moves doesn't tell the chain's length") {
    Driver driver("step");
    driver.start(long_chain).type("5");
    for (int frame = 0; frame < 20; ++frame) CHECK_FALSE(driver.wait(50ms).shows("chain 8"));
}

TEST_CASE("a click on the board pauses a cascade, and another plays on") {
    Driver driver;
    const Input click{.key = Key::OnSpot, .spot = spot_at(4)};
    CHECK(driver.start(long_chain).type("5").wait(1s).press(click).shows("PAUSED"));
    CHECK(driver.wait(400ms).press(click).wait(1min).shows("last move: O 5"));
    CHECK(driver.shows("w shows the cascade again"));
}

TEST_CASE("the keys in the bottom row don't tell that a cascade will win") {
    Driver driver("normal", {160, 48});
    driver.start({History(kaos_at("XXX/XO/X/X/OXO/X/X/XO/X X"), false)}).type("5").wait(1s);
    CHECK_FALSE(driver.shows("rematch"));
    CHECK_FALSE(driver.shows("review"));
    CHECK(driver.wait(1min).shows("rematch"));
}

TEST_CASE("a full stack trembles before it falls") {
    Driver driver;
    driver.start({History(kaos_at("././././OXX/./././. X"), false)}).type("5").wait(300ms);
    std::set<int> columns;
    for (int frame = 0; frame < 25; ++frame)
        columns.insert(letter_places(driver.wait(16ms).frame(), spot_at(4)).at(3).x);
    CHECK(columns.size() >= 3);
}

TEST_CASE("a piece flies in an arc, is slow at both ends of it, and is squashed as it lands") {
    Driver driver("step", {120, 35});
    driver.start({History(kaos_at("././././OXX/./././. X"), false)})
        .type("5")
        .wait(1min)
        .press(Key::Right)
        .wait(1min)
        .press(Key::Right);
    // The second piece goes left, from square 5 to square 4.
    Points way;
    int widest = 0;
    while (driver.wait(24ms).shows("from 5 to 4")) {
        const Canvas frame = driver.frame();
        for (const Point point : cells_where(
                 frame, [](const Cell& cell) { return cell.glyph == U'X' && cell.role == Role::XSheen; }))
            way.push_back(point);
        const Rect floor = area_of(frame, spot_at(3)).row(area_of(frame, spot_at(3)).height - 2);
        const auto on_floor = std::ranges::count_if(cells_in(frame, Role::XPiece),
                                                    [&](Point point) { return floor.contains(point); });
        widest = std::max(widest, static_cast<int>(on_floor));
    }
    REQUIRE(way.size() >= 10);
    const std::size_t middle = way.size() / 2;
    CHECK(way[0].x - way[1].x < way[middle - 1].x - way[middle].x);
    CHECK(way.end()[-2].x - way.back().x < way[middle - 1].x - way[middle].x);
    CHECK(way[middle].y < std::min(way.front().y, way.back().y));
    CHECK(widest == 19);
}

TEST_CASE(
    "a paused cascade has an account in words, also at 70x22, and the arrows or a click go to any step of "
    "it") {
    Driver driver("normal", panel_window);
    driver.start(loaded).type("1").wait(800ms).type(" ");
    CHECK(driver.shows("1st: square 1 is falling"));
    CHECK(driver.shows("► ▇▇X▇▇  down, to 4"));
    CHECK(driver.shows("  ▅▇O▇▅  up, home"));
    CHECK(driver.shows("2nd: square 4 falls next"));
    CHECK_FALSE(driver.shows("square 5"));

    CHECK(driver.press(Key::Down).shows("2nd: square 4 is falling"));
    CHECK(driver.shows("1st: square 1 fell"));
    CHECK(driver.press(Key::Right).press(Key::Up).shows("from 4 to 7"));
    CHECK(driver.press(Key::Up).shows("X goes down, from 1 to 4. Square 4 falls next."));
    CHECK(driver.click_on("up, home").shows("O goes up, off the board and home."));
    CHECK(driver.press(Key::Down)
              .click_on("3rd: square")
              .press(Key::Down)
              .shows("No stack falls after this one."));
    CHECK(driver.press(Key::Down).shows("The latest move: X played 1. It toppled 4 stacks."));
}

TEST_CASE("Space holds a cascade still, as a diagram, and + makes it faster") {
    Driver driver;
    driver.start(loaded).type("1").wait(1300ms).type(" ");
    const std::string held = driver.screen();
    CHECK(driver.shows("X goes down, from 1 to 4."));
    CHECK_FALSE(driver.app->next_tick());
    CHECK(driver.wait(60s).screen() == held);
    CHECK(driver.type(" +").shows("speed: fast"));
    CHECK(driver.wait(3s).shows("O to move."));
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

TEST_CASE("a key to pause or skip that comes just after a cascade places no piece") {
    for (const Input& late :
         {Input::typed(' '), Input{Key::Enter}, Input{.key = Key::OnSpot, .spot = spot_at(0)}}) {
        Driver driver;
        driver.start({played(Position::start(kaos_game()), "5 5 5")}).type("5").wait(500ms);
        REQUIRE(driver.comes_to_show("X to move."));
        CHECK(driver.press(late).shows("last move: O 5"));
        CHECK(driver.wait(1s).press(Key::Enter).shows("last move: X 5"));
    }
}

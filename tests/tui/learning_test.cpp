// Every lesson and puzzle, played through on the screen.
#include <doctest/doctest.h>

#include "driver.hpp"
#include "millstack/controller/training/lesson.hpp"
#include "millstack/engine/puzzles.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

void type_move(Driver& driver, const Game& game, const Move& move) {
    for (const Spot spot : spots_of(move)) driver.type(game.name_of(spot));
}

/// Makes an accepted move on the screen. Returns the position after it and its reply.
Position answer(Driver& driver, const controller::LessonPage& page, const Position& position) {
    std::vector<Move> accepted = position.moves();
    std::erase_if(accepted, [&](const Move& move) { return !page.accepts(position.game(), move); });
    REQUIRE_FALSE(accepted.empty());
    for (const Move& move : accepted)
        CHECK((page.reply.empty() || find_move(position.after(move), page.reply)));
    if (!accepted.back().from && driver.shows("esc cancel")) driver.press(Key::Escape);
    type_move(driver, position.game(), accepted.back());
    driver.wait(1s).wait(60s).wait(60s);
    return played(position.after(accepted.back()), page.reply).position();
}

void play_lesson(Driver& driver, const controller::Lesson& lesson) {
    const bool narrow = !driver.context.window.holds(panel_window);
    Position position = lesson.pages.front().position.value();
    CHECK(lesson.pages.back().task.empty());
    for (const controller::LessonPage& page : lesson.pages) {
        CAPTURE(page.text);
        position = page.position.value_or(position);
        // The whole text fits.
        CHECK(driver.shows(words_of(page.text).front()));
        CHECK(driver.shows(words_of(page.text).back()));
        if (narrow) driver.press(Key::Enter);
        if (page.task.empty()) {
            driver.press(Key::Enter);
        } else {
            REQUIRE(driver.shows(page.task.substr(0, 15)));
            CHECK(driver.shows(words_of(page.task).back()));
            // Enter alone doesn't do the task.
            driver.wait(2s).press(Key::Enter).wait(60s).wait(60s);
            CHECK((narrow || driver.shows(page.text.substr(0, 12))));
            position = answer(driver, page, position);
        }
    }
}

}  // namespace

TEST_CASE("the lessons lead from one to the next, and then to a real game") {
    for (const Game* game : all_games()) {
        for (const Size window : {full_window, panel_window, smallest_window}) {
            Driver driver("normal", window);
            const std::vector<controller::Lesson> lessons = controller::lessons(*game);
            for (int index = 0; index < std::ssize(lessons); ++index) {
                const controller::Lesson& lesson = lessons[index];
                if (index == 0 || lesson.is_extra()) driver.start(make_lesson(driver.context, *game, index));
                play_lesson(driver, lesson);
                CHECK(driver.context.progress.get(lesson.id));
                // An extra lesson stands alone, and leads to a game under its own rules.
                const bool is_last = index + 1 == std::ssize(lessons) || lessons[index + 1].is_extra();
                CHECK(driver.shows("Start the game") == is_last);
                if (lesson.is_extra())
                    CHECK(driver.context.settings.start_of(*game).variant() == lesson.start().variant());
            }
        }
    }
}

TEST_CASE("a lesson's text and task stay while its cascade runs, and while it is paused") {
    Driver driver;
    driver.start(make_lesson(driver.context, kaos_game(), 1)).type("5").wait(1s);
    REQUIRE(driver.shows("A topple!"));
    for (const char* keys : {"", " "}) {
        CHECK(driver.type(keys).shows("A stack of four topples."));
        CHECK(driver.shows("Put a fourth piece on"));
    }
    CHECK(driver.shows("down, to 8"));
}

TEST_CASE("a wrong move in a lesson is taken back, and the right one is marked") {
    Driver driver;
    driver.start(make_lesson(driver.context, kaos_game(), 0)).type("1");
    CHECK(driver.shows("Not that one."));
    CHECK(driver.shows("  try  "));
    CHECK(driver.shows("Put a piece on square 5"));
}

TEST_CASE("a puzzle is remembered once it is solved, and a wrong move is refuted") {
    for (const Game* game : all_games()) {
        const engine::Puzzle puzzle = engine::puzzles(*game).at(4);
        Driver driver("off");
        driver.start(make_puzzle(driver.context, engine::puzzles(*game), 4));

        const auto moves = puzzle.position.moves();
        type_move(driver, *game, moves.front() == puzzle.solution ? moves.back() : moves.front());
        CHECK(driver.shows("That doesn't win in"));
        driver.press(Key::Enter);

        Position position = puzzle.position;
        for (int left = puzzle.moves; !position.outcome(); --left) {
            const Move move = engine::winning_moves(position, left).at(0);
            type_move(driver, *game, move);
            position = position.after(move);
            if (!position.outcome()) position = position.after(engine::stubborn_reply(position, left - 1));
        }
        CHECK(driver.shows("Solved!"));
        CHECK(records::Preferences(driver.home / "progress.txt").get(puzzle.id));
    }
}

TEST_CASE("Enter during the defender's move only skips it") {
    const engine::Puzzle puzzle = engine::puzzles(morris_game()).at(0);
    Driver driver;
    driver.start(make_puzzle(driver.context, engine::puzzles(morris_game()), 0));
    type_move(driver, morris_game(), puzzle.solution);
    REQUIRE(driver.wait(60s).shows("O is moving."));
    const std::string skipped = driver.press(Key::Enter).screen();
    CHECK(driver.shows("and win in 1 move."));
    CHECK(driver.press(Key::Enter).screen() != skipped);
}

TEST_CASE("a puzzle that was shown does not count as solved, and Enter goes on to the next") {
    Driver driver("off");
    driver.start(make_puzzle(driver.context, engine::puzzles(kaos_game()), 0));
    for (int move = 0; move < engine::puzzles(kaos_game()).front().moves; ++move)
        driver.type("i").press(Key::Enter);
    CHECK(driver.shows("Now try it without help"));
    CHECK_FALSE(driver.context.progress.get(engine::puzzles(kaos_game()).front().id));
    CHECK(driver.press(Key::Enter).shows("puzzle 2 of"));
}

TEST_CASE("in a puzzle to hold, a wrong move is punished and the right one ends it") {
    const auto index = static_cast<int>(
        std::ranges::count(engine::puzzles(morris_game()), engine::Goal::Win, &engine::Puzzle::goal));
    const engine::Puzzle puzzle = engine::puzzles(morris_game()).at(index);
    Driver driver("off");
    driver.start(make_puzzle(driver.context, engine::puzzles(morris_game()), index));
    CHECK(driver.shows("one move holds the draw"));

    const auto moves = puzzle.position.moves();
    type_move(driver, morris_game(), moves.front() == puzzle.solution ? moves.back() : moves.front());
    CHECK(driver.wait(10s).shows("That loses."));
    CHECK(driver.shows(" answers "));
    CHECK_FALSE(driver.context.progress.get(puzzle.id));

    type_move(driver.press(Key::Enter), morris_game(), puzzle.solution);
    CHECK(driver.wait(10s).shows("That holds"));
    CHECK(driver.context.progress.get(puzzle.id));
}

TEST_CASE("the last puzzle offers no next one") {
    Driver driver("off");
    driver.start(make_puzzle(driver.context, engine::puzzles(kaos_game()),
                             static_cast<int>(engine::puzzles(kaos_game()).size()) - 1));
    CHECK(driver.press(Key::Escape).shows("Finish"));
    CHECK_FALSE(driver.shows("Next puzzle"));
}

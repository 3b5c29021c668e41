// Each task of each lesson, against every legal move.
#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "games.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/lesson.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

/// A move by the learner, who is X, and what the rules make of it.
struct Tried {
    Position before;
    Move move;
    Position after = before.after(move);
    Events events = before.events(move);
    Effects effects = effects_of(events);

    Spot spot(std::string_view name) const { return before.game().spot_named(name).value(); }
    bool lands_on(std::string_view name) const { return move.to == spot(name); }
    bool slides(std::string_view from, std::string_view to) const {
        return move.from == spot(from) && lands_on(to);
    }
    bool topples(std::string_view name) const { return std::ranges::count(effects.topples, spot(name)) > 0; }
    int height() const { return after.board_state().at(move.to).height(); }
    bool wins() const { return after.outcome() && after.outcome()->winner == Side::X; }
    bool returns(int x, int o) const { return effects.returned == PerSide<int>{x, o}; }

    bool closes_mill_with(std::string_view name) const {
        return std::ranges::any_of(events_of<event::MillClosed>(events), [&](const event::MillClosed& mill) {
            return std::ranges::count(mill.points, spot(name)) > 0;
        });
    }

    bool allows_mill() const {
        return std::ranges::any_of(after.moves(), [](const Move& reply) { return reply.take.has_value(); });
    }

    int height_of_last_to_fall() const {
        BoardState harness = before.board_state();
        int height = 0;
        for (const Event& happened : events) {
            if (const auto* topple = std::get_if<event::Toppled>(&happened))
                height = harness.at(topple->at).height();
            harness.apply(happened);
        }
        return height;
    }
};

using Condition = std::function<bool(const Tried&)>;

/// A task's words as a condition, and what the page after it says has happened.
struct Meaning {
    Condition asks;
    Condition then = [](const Tried&) { return true; };
};

const std::map<std::string, Meaning> task_meanings{
    {"Put a piece on square 5, in the middle.", {[](const Tried& it) { return it.lands_on("5"); }}},
    {"Make the stack three high.", {[](const Tried& it) { return it.height() == 3; }}},
    {"Put a fourth piece on square 5.",
     {[](const Tried& it) { return it.topples("5"); },
      [](const Tried& it) { return events_of<event::Dealt>(it.events).at(0).direction == Direction::Down; }}},
    {"Put a third piece on 5, and watch O topple it.", {[](const Tried& it) { return it.height() == 3; }}},
    {"Topple square 8, and see where your piece goes.",
     {[](const Tried& it) { return it.topples("8"); }, [](const Tried& it) { return it.returns(1, 0); }}},
    {"Topple the stack that sends pieces back to O.",
     {[](const Tried& it) { return it.effects.returned[Side::O] > 0; },
      [](const Tried& it) { return it.returns(0, 2); }}},
    {"Set off both stacks with one piece.",
     {[](const Tried& it) { return it.topples("4") && it.topples("5"); },
      [](const Tried& it) { return it.effects.topples.size() == 2; }}},
    {"Start a chain of four topples.",
     {[](const Tried& it) { return it.effects.topples.size() == 4; },
      [](const Tried& it) { return it.height_of_last_to_fall() == 5; }}},
    {"First, the wrong way: topple square 1.",
     {[](const Tried& it) { return it.topples("1"); },
      [](const Tried& it) { return it.effects.returned[Side::X] == 1 && !it.after.outcome(); }}},
    {"Play your last piece and win.", {&Tried::wins}},

    {"Place a piece on b4.", {[](const Tried& it) { return it.lands_on("b4"); }}},
    {"Take another crossing: d6 or f4.",
     {[](const Tried& it) { return std::popcount(morris::plain_board.neighbours(it.move.to)) == 4; }}},
    {"Close a mill with a1 and a4, then take a piece.",
     {[](const Tried& it) { return it.closes_mill_with("a1") && it.closes_mill_with("a4"); }}},
    {"Stop O's mill.", {[](const Tried& it) { return !it.allows_mill(); }}},
    {"Slide g7 to d7.", {[](const Tried& it) { return it.slides("g7", "d7"); }}},
    {"Slide on to a7, and take a piece.",
     {[](const Tried& it) { return it.lands_on("a7") && it.move.take; }}},
    {"Get to b4 first.",
     {[](const Tried& it) { return it.lands_on("b4"); }, [](const Tried& it) { return !it.allows_mill(); }}},
    {"Close the last gap.",
     {[](const Tried& it) { return it.after.moves().empty(); },
      [](const Tried& it) { return it.wins() && !it.move.take; }}},
    {"Slide a4 to b4, and take g1.",
     {[](const Tried& it) { return it.slides("a4", "b4") && it.move.take == it.spot("g1"); }}},
    {"Close the first mill again, and take any piece.",
     {[](const Tried& it) { return it.closes_mill_with("a4"); }}},
    {"O threatens a mill at f6. Fly there first.",
     {[](const Tried& it) { return it.lands_on("f6"); }, [](const Tried& it) { return !it.allows_mill(); }}},
    {"Fly into a mill, and win.", {&Tried::wins}},
    {"Close a mill along a diagonal, and take a piece.",
     {[](const Tried& it) { return it.closes_mill_with("a1") && it.closes_mill_with("b2"); }}},
    {"Slide from a7 into a mill, and take a piece.",
     {[](const Tried& it) { return it.move.from == it.spot("a7") && it.move.take; },
      [](const Tried& it) { return morris::is_diagonal(it.move.from.value(), it.move.to); }}},
    {"Close a mill without using a piece from your hand.",
     {[](const Tried& it) { return it.move.from && it.move.take; }}},
};

/// Returns each position that the next page may begin with.
std::vector<Position> check_task(const LessonPage& page, const Position& position) {
    CAPTURE(page.task);
    REQUIRE(task_meanings.contains(page.task));
    const Meaning& meaning = task_meanings.at(page.task);
    std::vector<Position> reached;
    for (const Move& move : position.moves()) {
        CAPTURE(move_text(position.game(), move));
        const Tried tried{position, move};
        CHECK(page.accepts(position.game(), move) == meaning.asks(tried));
        if (!meaning.asks(tried)) continue;
        CHECK(meaning.then(tried));
        reached.push_back(played(tried.after, page.reply).position());
    }
    CHECK_FALSE(reached.empty());
    return reached;
}

void check_tasks(const Lesson& lesson) {
    std::vector<Position> positions;
    for (const LessonPage& page : lesson.pages) {
        if (page.position) positions = {*page.position};
        if (page.task.empty()) continue;
        for (const Position& position : std::exchange(positions, {})) {
            std::ranges::copy(check_task(page, position), std::back_inserter(positions));
        }
    }
}

std::vector<LessonPage> lesson_pages(const Game& game) {
    std::vector<LessonPage> pages;
    for (const Lesson& lesson : lessons(game)) std::ranges::copy(lesson.pages, std::back_inserter(pages));
    return pages;
}

}  // namespace

TEST_CASE("a lesson accepts exactly the moves that do what it asks, and its next page is true of each") {
    for (const Game* game : all_games()) {
        for (const Lesson& lesson : lessons(*game)) check_tasks(lesson);
    }
}

TEST_CASE("the Morris lessons are true whichever way the board is turned") {
    const std::set<std::string_view> directions{"row", "column", "top",   "bottom",
                                                "up",  "down",   "above", "below"};
    for (const LessonPage& page : lesson_pages(morris_game())) {
        std::string text = lowercase(fmt::format("{} {}", page.text, page.task));
        std::ranges::replace_if(
            text, [](char symbol) { return symbol < 'a' || symbol > 'z'; }, ' ');
        CAPTURE(text);
        for (const std::string_view word : words_of(text)) CHECK_FALSE(directions.contains(word));
    }
}

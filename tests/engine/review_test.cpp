#include "millstack/engine/review.hpp"

#include <doctest/doctest.h>

#include "build_kind.hpp"
#include "games.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

std::vector<Judgement> review_of(const History& history) {
    std::vector<Judgement> judgements;
    review(history, {}, nullptr, [&](const Judgement& judgement) { judgements.push_back(judgement); });
    return judgements;
}

}  // namespace

TEST_CASE("a review marks the move that threw the game, and shows a better one") {
    const History history =
        played(morris_at("XX./.../.../.X..../.../.O./O.O O 0 0", "standard"), "f4-f2 d2-a7xf2");
    const std::vector<Judgement> judgements = review_of(history);
    REQUIRE(judgements.size() == 2);

    CHECK(judgements[0].mover == Side::O);
    CHECK(judgements[0].played == history.moves()[0]);
    CHECK(judgements[0].verdict == Verdict::Blunder);
    CHECK(judgements[0].played_score == Score{Score::Kind::Loss, 0, 2, true});
    CHECK(judgements[0].best_score == Score{Score::Kind::Win, 0, 1, true});
    CHECK(judgements[0].x_chance() == 1);

    // Any of the three captures wins at once, so the one that was played is a best move.
    CHECK(judgements[1].verdict == Verdict::Best);
    CHECK(judgements[1].best == judgements[1].played);
}

TEST_CASE("a slower win is no error") {
    const Judgement judgement = review_of(played(Position::start(kaos_game(), "4"), "7")).front();
    CHECK(judgement.verdict == Verdict::Good);
    CHECK(judgement.played_score.plies == 9);
    CHECK(judgement.best_score.plies == 7);
}

TEST_CASE("in the opening of Kaos, a review knows what the book knows") {
    const Judgement judgement = review_of(played(Position::start(kaos_game()), "2 5")).back();
    CHECK(judgement.verdict == Verdict::Best);
    CHECK(judgement.played_score == Score{Score::Kind::Loss, 0, 92, true});
}

TEST_CASE("a win that was proven a move ago is not let go unmarked" * doctest::skip(sanitized)) {
    // A short search sees that X's 1 loses, and yet misses O's win in the position after it.
    const History before =
        played(Position::start(kaos_game()), "5 9 4 5 5 8 9 4 2 1 9 7 9 9 7 3 1 6 1 4 9 8 3 5 9 1 8 7 3 3");
    const Judgement losing = judge(before, {.to = spot_at(0)}, nullptr, nullptr);
    REQUIRE(losing.played_score.kind == Score::Kind::Loss);
    History after = before;
    after.push(losing.played);
    const Judgement missing = judge(after, {.to = spot_at(6)}, &losing, nullptr);
    CHECK(missing.is_error());
    CHECK(missing.best_score == Score{Score::Kind::Win, 0, 11, true});
}

TEST_CASE("a win that the book knows is not let go unmarked") {
    const Judgement judgement =
        judge(played(Position::start(kaos_game()), "5 9 4 5"), {.to = spot_at(7)}, nullptr, nullptr);
    CHECK(judgement.best_score.kind == Score::Kind::Win);
    CHECK(judgement.is_error());
}

TEST_CASE("a sound opening move is no error, and gets the same review each time") {
    const History history = played(Position::start(morris_game()), "d2");
    const Judgement judgement = review_of(history).front();
    CHECK_FALSE(judgement.is_error());
    CHECK(judgement.played_score == review_of(history).front().played_score);
}

TEST_CASE("a review reports nothing after a stop request") {
    std::stop_source stop;
    int reports = 0;
    const auto report = [&](const Judgement&) {
        ++reports;
        stop.request_stop();
    };
    review(played(Position::start(kaos_game(), "4"), "1 2 3"), {}, nullptr, report, stop.get_token());
    CHECK(reports == 1);
}

TEST_CASE("verdicts have names and marks") {
    CHECK(name_of(Verdict::Inaccuracy) == "inaccuracy");
    CHECK(mark_of(Verdict::Blunder) == "??");
    CHECK(mark_of(Verdict::Good).empty());
}

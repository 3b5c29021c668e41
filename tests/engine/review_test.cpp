#include "millstack/engine/review.hpp"

#include <doctest/doctest.h>

#include "build_kind.hpp"
#include "engine/reviews.hpp"
#include "games.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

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
    CHECK(judgements[0].x_chance == 1);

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

TEST_CASE("a win that was proven a move ago is not forgotten" * doctest::skip(sanitized)) {
    History game =
        played(Position::start(kaos_game()), "5 9 4 5 5 8 9 4 2 1 9 7 9 9 7 3 1 6 1 4 9 8 3 5 9 1 8 7 3 3");
    Knowledge knowledge;
    REQUIRE(judge(game, {.to = spot_at(0)}, knowledge, nullptr).value().played_score.kind ==
            Score::Kind::Loss);
    game.push({.to = spot_at(0)});
    const Judgement missing = judge(game, {.to = spot_at(6)}, knowledge, nullptr).value();
    CHECK(missing.best != missing.played);
    CHECK(missing.best_score == Score{Score::Kind::Win, 0, 11, true});
}

TEST_CASE("in a lost game, a move that costs pieces or much time is an error" * doctest::skip(sanitized)) {
    const History game =
        played(Position::start(kaos_game()), "5 5 2 9 1 5 4 2 5 8 6 9 8 5 2 6 2 2 7 5 4 8 2 4 7 1 6 4 1");
    const auto judged = [&](int ply) { return judged_alone(game.prefix(ply), game.moves()[ply]); };
    CHECK(judged(13).is_error());  // It loses in 22 moves instead of 30.
    CHECK_FALSE(judged(15).is_error());
    CHECK(judged(19).forecast.pieces == 6);
    CHECK(judged(21).sacrificed == 3);
    const Judgement costly = judged(27);
    CHECK(costly.is_error());
    CHECK(costly.damage.by_move == 2);
}

TEST_CASE("a move is not marked only because the search can't prove that it wins") {
    const Position position = Position::start(morris_game());
    const ScoredMove proven{{.to = spot_at(0)}, {Score::Kind::Win, 0, 9, true}};
    CHECK(judgement_of(position, {{.to = spot_at(1)}, {.estimate = 300}}, proven).verdict == Verdict::Good);
    CHECK(judgement_of(position, {{.to = spot_at(1)}, {.estimate = 0}}, proven).verdict == Verdict::Blunder);
}

TEST_CASE("accuracy falls with each error, and the turning point is the last blunder that mattered") {
    using enum Verdict;
    const auto move = [](Side side, Verdict verdict, double cost, int before, int after) {
        return Judgement{.mover = side,
                         .played_score = {.estimate = after},
                         .best_score = {.estimate = before},
                         .verdict = verdict,
                         .cost = cost};
    };
    std::vector game{move(Side::X, Best, 0, 0, 0), move(Side::O, Inaccuracy, 0.15, -100, -200)};
    CHECK(accuracy_of(game, Side::X) == 100);
    CHECK(accuracy_of(game, Side::O) == 50);
    CHECK_FALSE(accuracy_of(std::span(game).first(1), Side::O));
    CHECK_FALSE(turning_point(std::span(game).first(1)));
    CHECK(turning_point(game) == 1);
    game.push_back(move(Side::X, Blunder, 0.9, 300, -300));
    game.push_back(move(Side::O, Blunder, 0.4, 300, 0));
    game.push_back(move(Side::X, Inaccuracy, 0.1, 0, -30));
    CHECK(turning_point(game) == 3);
}

TEST_CASE("a sound opening move is no error, and gets the same review each time") {
    const History history = played(Position::start(morris_game()), "d2");
    const Judgement judgement = review_of(history).front();
    CHECK_FALSE(judgement.is_error());
    CHECK(judgement.played_score == review_of(history).front().played_score);
}

TEST_CASE("every move has a verdict after the first stage, and nothing is reported after a stop request") {
    const History game = random_game(Position::start(morris_game()), 3, 30);
    Knowledge knowledge;
    std::stop_source stop;
    int reports = 0;
    const auto report = [&](const ReviewProgress& progress) {
        CHECK(progress.stage == ReviewStage::Glancing);
        if (++reports > game.length()) stop.request_stop();
    };
    review(game, knowledge, nullptr, report, stop.get_token());
    CHECK(reports == game.length() + 1);
    CHECK(std::ssize(judgements_of(game, knowledge)) == game.length());
}

TEST_CASE("verdicts have names and marks") {
    CHECK(name_of(Verdict::Inaccuracy) == "inaccuracy");
    CHECK(mark_of(Verdict::Blunder) == "??");
    CHECK(mark_of(Verdict::Good).empty());
}

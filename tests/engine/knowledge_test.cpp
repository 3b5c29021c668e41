#include "millstack/engine/knowledge.hpp"

#include <doctest/doctest.h>

#include "games.hpp"
#include "millstack/engine/review.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

/// Tells a Knowledge what imaginary searches of Morris found.
struct Lesson {
    Knowledge knowledge;

    static History after(std::string_view moves) { return played(Position::start(morris_game()), moves); }

    /// `line` is the best line from the position after `moves`.
    void learn(std::string_view moves, std::string_view line, Score score, std::uint64_t nodes,
               std::string_view left_out = "") {
        const History history = after(moves);
        const History whole = played(history.position(), line);
        const Analysis analysis{
            {{whole.moves().front(), score, {whole.moves().begin(), whole.moves().end()}}}, 1, nodes};
        knowledge.learn(
            history, analysis,
            left_out.empty() ? std::nullopt : std::optional(find_move(history.position(), left_out).value()));
    }

    Score score_after(std::string_view moves) const {
        return knowledge.assessment_of(after(moves)).value().score;
    }

    Verdict verdict_on_last(std::string_view moves) const {
        return judgements_of(after(moves), knowledge).back().verdict;
    }
};

}  // namespace

TEST_CASE("what is learned later in a game corrects the moves before it") {
    Lesson lesson;
    lesson.learn("", "d6 b4", {.estimate = 0}, 1000, "a1");
    lesson.learn("a1", "d2 f4", {.estimate = 5}, 1000);
    CHECK(lesson.verdict_on_last("a1") == Verdict::Good);

    lesson.learn("a1 d2", "f4 b4", {.estimate = -300}, 1000);
    CHECK(lesson.score_after("a1") == Score{.estimate = 300});
    CHECK(lesson.verdict_on_last("a1") == Verdict::Blunder);
}

TEST_CASE("a deeper search corrects a verdict, and a shallower one doesn't") {
    Lesson lesson;
    lesson.learn("", "d6 b4", {.estimate = 0}, 1000, "a1");
    lesson.learn("a1", "d2 f4", {.estimate = 300}, 1000);
    CHECK(lesson.verdict_on_last("a1") == Verdict::Blunder);
    lesson.learn("a1", "b4 f4", {.estimate = 3}, 50'000);
    CHECK(lesson.verdict_on_last("a1") == Verdict::Good);
    lesson.learn("a1", "f4 b4", {.estimate = 400}, 2000);
    CHECK(lesson.score_after("a1") == Score{.estimate = 3});
    CHECK(lesson.knowledge.assessment_of(Lesson::after("a1")).value().moves.front().move ==
          Lesson::after("a1 b4").moves().back());
}

TEST_CASE("a proof from the position before beats an estimate, and brings its move") {
    Lesson lesson;
    lesson.learn("a1", "d2 f4", {.estimate = 0}, 1'000'000);
    lesson.learn("", "a1 b4 d6", {Score::Kind::Loss, 0, 12, true}, 1000);
    const Assessment known = lesson.knowledge.assessment_of(Lesson::after("a1")).value();
    CHECK(known.score == Score{Score::Kind::Win, 0, 11, true});
    CHECK(known.moves.front().move == Lesson::after("a1 b4").moves().back());
}

TEST_CASE("a position is not called lost while a move has not been refuted") {
    Lesson lesson;
    lesson.learn("", "a1 b4", {.estimate = 0}, 1000);
    lesson.learn("a1", "b4 d6", {Score::Kind::Win, 0, 9, true}, 1000);
    CHECK(lesson.score_after("").kind == Score::Kind::Estimate);
    lesson.learn("", "d6 b4", {Score::Kind::Loss, 0, 14}, 1000, "a1");
    CHECK(lesson.score_after("") == Score{Score::Kind::Loss, 0, 14});
}

TEST_CASE("a loss is not called quick while a move without a score may last longer") {
    Lesson lesson;
    lesson.learn("", "a1 b4", {Score::Kind::Loss, 0, 14}, 1000);
    lesson.learn("a1", "b4 d6", {Score::Kind::Win, 0, 7, true}, 1000);
    CHECK(lesson.score_after("") == Score{Score::Kind::Loss, 0, 14});
}

TEST_CASE("a first verdict doesn't say that the game was lost before a refuted move") {
    Lesson lesson;
    lesson.learn("", "a1 b4", {.estimate = 0}, 1000);
    lesson.learn("a1", "b4 d6", {Score::Kind::Win, 0, 9, true}, 1000);
    CHECK(judgements_of(Lesson::after("a1"), lesson.knowledge).at(0).best_score.kind ==
          Score::Kind::Estimate);
}

TEST_CASE("a draw from a tablebase comes before a move that only looks as good") {
    Lesson lesson;
    lesson.learn("", "d6 b4", {.kind = Score::Kind::Draw, .estimate = -30, .looked_up = true}, 1000);
    lesson.learn("a1", "b4 d6", {.estimate = -50}, 1000);
    lesson.learn("", "d6 b4", {.kind = Score::Kind::Draw, .estimate = -30, .looked_up = true}, 1000);
    CHECK(lesson.knowledge.assessment_of(Lesson::after("")).value().moves.front().move ==
          Lesson::after("d6").moves().back());
}

TEST_CASE("a hint doesn't repeat a move that has since been refuted") {
    History history = Lesson::after("d6 b4 d2 g4 a1 d3 a7 a4 c4 f4");
    Knowledge knowledge;
    const Move first = hint(history, knowledge, nullptr).move;
    history.push(first);
    const Move reply = history.position().moves().front();
    knowledge.learn(history, {{{reply, {Score::Kind::Win, 0, 21, true}, {reply}}}, 1, 1000});
    history.pop();
    CHECK(hint(history, knowledge, nullptr).move != first);
}

TEST_CASE("whatever is searched in whatever order, a move has the score of the position after it") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 11, 40);
        Knowledge knowledge;
        Random random(2);
        for (int ply = 0; ply < 3 * (game.length() + 1); ++ply) {
            const History so_far = game.prefix(ply <= game.length() ? ply : random.below(game.length()));
            knowledge.learn(so_far, analyze(so_far, {.nodes = 50 + random.below(500),
                                                     .all_moves = random.below(2) == 0}));
        }
        const std::vector<Judgement> judgements = judgements_of(game, knowledge);
        REQUIRE(std::ssize(judgements) == game.length());
        for (int ply = 0; ply < game.length(); ++ply) {
            const Assessment after = knowledge.assessment_of(game.prefix(ply + 1)).value();
            CHECK(after_move(judgements[ply].played_score) == after.score);
        }
        CHECK_FALSE(knowledge.assessment_of(History(start, !game.draws())));
    }
}

// A study's lines, the editor, the analyst, and the words for verdicts.
#include "millstack/controller/study/study.hpp"

#include <doctest/doctest.h>

#include "games.hpp"
#include "millstack/controller/study/analyst.hpp"
#include "millstack/controller/study/editor.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/controller/training/personal_puzzles.hpp"
#include "millstack/controller/training/puzzle_attempt.hpp"
#include "millstack/controller/training/results.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Study study_of(std::string_view moves) {
    return Study(records::read_record(fmt::format("[Game \"kaos\"] {}", moves)).record);
}

void follow(Study& study, std::string_view squares) {
    study.go_to(Study::Node::Root);
    for (const std::string_view square : words_of(squares))
        study.play({.to = kaos_game().spot_named(square).value()});
}

std::string saved_moves(const Study& study) {
    const std::string text = records::record_text(study.record());
    return std::string(trim(text.substr(text.find("\n\n"))));
}

std::string refusal_of(const Editor& editor) {
    return editor.position().error().cause();
}

}  // namespace

TEST_CASE("a variation is promoted one level at a time") {
    Study study = study_of("1 2 (3 4 (5 6)) 7");
    follow(study, "1 3 5");
    CHECK_FALSE(study.is_changed());
    study.promote();
    CHECK(saved_moves(study) == "1. 1 2 (1... 3 2. 5 (2. 4) 2... 6) 2. 7 *");
    study.promote();
    CHECK(saved_moves(study) == "1. 1 3 (1... 2 2. 7) 2. 5 (2. 4) 2... 6 *");
    CHECK(study.is_changed());
    CHECK_FALSE(study.in_variation());
}

TEST_CASE("a declared result belongs to the move after which it was declared") {
    Study study = study_of("1 2 0-1");
    follow(study, "1 2 3");
    follow(study, "1 4");
    study.promote();
    CHECK(saved_moves(study) == "1. 1 4 (1... 2 2. 3) *");
    follow(study, "1 2");
    study.promote();
    CHECK(saved_moves(study) == "1. 1 2 (1... 4) (1... 2 2. 3) 0-1");
    study.erase();
    CHECK(saved_moves(study) == "1. 1 (1. 1 4) *");
    CHECK(study.tree().size() == 2);
}

TEST_CASE("an unfinished main line grows, but a line that is only watched goes again") {
    Study study = study_of("1");
    follow(study, "1 2");
    study.mark_saved();
    study.go_to(study.add_temporary_line(std::vector<Move>{{.to = spot_at(8)}, {.to = spot_at(7)}}));
    CHECK(study.tree().size() == 4);
    CHECK(saved_moves(study) == "1. 1 2 *");
    CHECK_FALSE(study.is_changed());
    SUBCASE("when it is left") {
        follow(study, "1 2 3");
        CHECK(saved_moves(study) == "1. 1 2 2. 3 *");
        CHECK(study.tree().size() == 3);
    }
    SUBCASE("but its first move may be played all the same") {
        follow(study, "1 2 9");
        CHECK(saved_moves(study) == "1. 1 2 2. 9 *");
        CHECK(study.is_changed());
    }
    SUBCASE("unless the player has worked on it") {
        study.set_comment("mine");
        follow(study, "1 2 3");
        CHECK(saved_moves(study) == "1. 1 2 2. 3 (2. 9 8 {mine}) *");
    }
}

TEST_CASE("a promotion that would nest too deeply is refused, and changes nothing") {
    records::Record record{played(Position::start(kaos_game()), "1 2", false)};
    record.annotations = record.tree();
    Study::Node node = record.annotations.parent(record.annotations.last());
    for (int nesting = 1; nesting <= 100; ++nesting) {
        node = record.annotations.add(node, {.to = spot_at(4)});
        record.annotations.add(node, {.to = spot_at(0)});
    }
    Study study(record);
    follow(study, "2");
    CHECK_THROWS_WITH(study.promote(), "variations are nested deeper than the limit of 100");
    CHECK(study.in_variation());
}

TEST_CASE("trying a slip again never accepts the slip itself") {
    const records::Record game{played(Position::start(morris_game()), "d2 d6"), {{}, {Level{1}}}};
    const Move better{.to = spot_at(4)};
    const std::vector<engine::Judgement> judgements{
        {Side::X, game.history.moves()[0], {}, better, {}, engine::Verdict::Mistake},
        {Side::O, game.history.moves()[1], {}, better, {}, engine::Verdict::Blunder}};
    const std::vector<Mistake> mistakes = mistakes_in(game, judgements);
    REQUIRE(mistakes.size() == 1);
    engine::Knowledge knowledge;
    CHECK(judge_retry(mistakes[0], game.history.moves()[0], knowledge, Waker()).result().is_error());
    CHECK_FALSE(judge_retry(mistakes[0], better, knowledge, Waker()).result().is_error());
    CHECK(mistakes_in(game, judgements, Side::O).at(0).played == game.history.moves()[1]);
}

TEST_CASE("a person's mistakes are kept as puzzles once, and stay deleted") {
    const Scratch folder;
    const History game = played(Position::start(morris_game(), "standard"), "d2 d6 b4");
    const auto mistake = [&](int ply, engine::Verdict verdict, const PerSide<Player>& players) {
        return Mistake{game.prefix(ply), players, game.moves()[ply], {.to = spot_at(0)}, verdict};
    };
    using engine::Verdict;
    const std::vector mistakes{mistake(0, Verdict::Blunder, {}),
                               mistake(1, Verdict::Blunder, {{}, {Level{1}}}),
                               mistake(1, Verdict::Inaccuracy, {}), mistake(2, Verdict::Mistake, {})};
    records::Preferences file(folder / "mistakes.txt");
    CHECK(keep_as_puzzles(file, mistakes) == 2);
    const auto reopened = [&] { return personal_puzzles(records::Preferences(folder / "mistakes.txt")); };
    REQUIRE(reopened().size() == 2);
    CHECK(reopened()[0].before.position() == game.positions()[2]);
    CHECK(reopened()[1].account == "You played d2, which was a blunder.");

    delete_puzzle(file, mistakes[0]);
    CHECK(keep_as_puzzles(file, mistakes) == 0);
    CHECK(reopened().size() == 1);
}

TEST_CASE("a mistake that repeats a position is no puzzle, since a puzzle has no history") {
    const Position start = Position::parse(morris_game(), "XX./X../X../....../..O/..O/.OO X 0 0", "standard");
    const History game = played(start, "a4-a7 g4-g1 a7-a4 g1-g4");
    const Mistake repeats{game.prefix(3), {}, game.moves()[3], {}, engine::Verdict::Blunder};
    const Mistake is_new{game.prefix(1), {}, game.moves()[1], {}, engine::Verdict::Blunder};
    const Scratch folder;
    records::Preferences file(folder / "mistakes.txt");
    CHECK(keep_as_puzzles(file, std::vector{repeats}) == 0);
    CHECK(keep_as_puzzles(file, std::vector{is_new}) == 1);
}

TEST_CASE("version 1 of the file of mistakes opens, and a line that is not a puzzle is skipped") {
    const auto puzzles =
        personal_puzzles(records::Preferences(TESTS_FOLDER "/records/fixtures/version-1-mistakes.txt"));
    REQUIRE(puzzles.size() == 2);
    CHECK(&puzzles[0].before.game() == &kaos_game());
    CHECK(puzzles[1].before.position().variant() == "standard");
    CHECK(puzzles[1].verdict == engine::Verdict::Blunder);

    const Scratch folder;
    const std::string id = puzzles[0].id();
    for (const char* value :
         {"", "1 | chess | 12 | x | 1 | 2 | blunder", "1 | kaos | 12 | X | 1 | 2 | blunder", "| | | | | |"})
        CHECK(
            personal_puzzles(records::Preferences(folder.put("bad.txt", fmt::format("{} = {}\n", id, value))))
                .empty());
}

TEST_CASE("the editor says why a position is impossible") {
    Editor morris(Position::start(morris_game()));
    morris.put(spot_at(0), Side::O);
    morris.put(spot_at(0), Side::X);
    CHECK(morris.position().value().text() == "X../.../.../....../.../.../... X 8 9");
    morris.change_hand(Side::X, 1);
    CHECK(refusal_of(morris) == "X has 1 piece on the board and 9 in hand but owns 9");

    Editor kaos(kaos_at("XO/./././././././. X"));
    kaos.change_hand(Side::X, -2);
    CHECK(refusal_of(kaos) == "X has 1 on the board and 9 in hand, but each side owns 12");
    kaos.change_hand(Side::O, -2);
    CHECK(kaos.position().value() == kaos_at("XO/./././././././. X", "10"));
    kaos.change_variant(-1);
    CHECK(kaos.position().value() == kaos_at("XO/./././././././. X", "9"));
}

TEST_CASE("every position of a game comes out of the editor as it went in") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 5, 60);
        for (const Position& position : game.positions().first(game.length()))
            CHECK(Editor(position).position().value() == position);
    }
}

TEST_CASE("the analyst drops a position for the next, and stops by itself when it is sure") {
    const Waker waker = Waker::create();
    engine::Knowledge knowledge;
    Analyst analyst(knowledge, waker);
    const History start(Position::start(morris_game()), true);
    analyst.start(start);
    waker.sleep(std::nullopt);
    CHECK(knowledge.assessment_of(start).value().moves.size() == 24);

    const History ending(kaos_at("OOO/././././././XX/X O", "4"), true);
    analyst.start(ending);
    while (analyst.status().searching) waker.sleep(std::nullopt);
    const engine::Assessment analysis = knowledge.assessment_of(ending).value();
    REQUIRE(analysis.moves.size() == 9);
    CHECK(standing_label(analysis.moves.front().score, Side::O) == "O wins in 1");
    CHECK(standing_label(analysis.moves.back().score, Side::O) == "X wins in 1");
}

TEST_CASE("a value means the same whoever is to move") {
    using enum engine::Score::Kind;
    for (const engine::Score& score :
         {engine::Score{Estimate, 80}, {Estimate, -10}, {Win, 0, 7, true}, {Loss, 0, 8}, {Draw}}) {
        CHECK(standing_label(score, Side::X) == standing_label(reversed(score), Side::O));
        CHECK(standing_text(score, Side::X) == standing_text(reversed(score), Side::O));
    }
    CHECK(standing_label({Estimate, 80}, Side::O) == "O ahead -0.8");
    CHECK(standing_text({Loss, 0, 8}, Side::X) == "O wins within 4 moves");
    CHECK(standing_tag({Estimate, 1234}, Side::X) == "+12.3");
}

TEST_CASE("no verdict contradicts itself") {
    using enum engine::Score::Kind;
    std::vector<engine::Score> scores{{Loss, 0, 4, true}, {Draw}, {Win, 0, 11, true}};
    for (int estimate = -700; estimate <= 700; estimate += 20) scores.push_back({Estimate, estimate});
    for (const engine::Score& best : scores) {
        for (const engine::Score& played : scores) {
            if (winning_chance(played) > winning_chance(best)) continue;
            const engine::Judgement judged = engine::judgement_of(
                Position::start(morris_game()), {{.to = spot_at(0)}, played}, {{.to = spot_at(1)}, best});
            const std::string words =
                fmt::format("{} {}", swing_text(morris_game(), judged), judged_phrase(morris_game(), judged));
            CAPTURE(words);
            // A win or a draw is said to be missed exactly when that is proven.
            const bool proven = best.kind != Estimate && played.kind != Estimate && played.kind != best.kind;
            CHECK((words.find("misses") != std::string::npos) == proven);
            if (!judged.is_error()) continue;
            for (const char* praise : {"X is", "X wins", "out ahead", "well ahead (", "level"})
                CHECK(words.find(praise) == std::string::npos);
        }
    }
}

TEST_CASE("every wrong first move of a puzzle is explained by the answer to it") {
    for (const Game* game : all_games()) {
        const engine::Puzzle puzzle = engine::puzzles(*game).front();
        for (const Move& move : puzzle.position.moves()) {
            PuzzleAttempt attempt(puzzle);
            Match match = attempt.start();
            match.play(move);
            attempt.judge(match);
            CHECK(attempt.failure().empty() == (move == puzzle.solution));
            if (attempt.failed())
                CHECK(attempt.failure().find(fmt::format(
                          "answers {}, which ", move_text(*game, attempt.reply(match).value()))) == 2);
        }
    }
}

TEST_CASE("results count only finished games against a level that were the player's own") {
    const auto game = [](int level, std::optional<Side> winner, bool own = true) {
        const auto result =
            own ? records::result_of(Outcome{winner, Ending::Declared}) : records::Result::Unfinished;
        return records::GameSummary{{}, &kaos_game(), {{Level{level}}, {}}, true, winner, true, !own, result};
    };
    const LevelResults results(
        kaos_game(), std::vector{game(2, Side::X), game(2, Side::O), game(2, {}), game(6, Side::O, false)});
    CHECK(results.against(Level{2}) == Tally{1, 1, 1});
    CHECK(results.assisted() == Tally{1, 0, 0});
    CHECK(results.next_level() == Level{3});
    CHECK(results.fresh_loss());
    CHECK(LevelResults(kaos_game(), std::vector{game(6, Side::O)}).next_level() == Level{6});
    CHECK(LevelResults(morris_game(), std::vector{game(6, Side::O)}).next_level() == Level{1});
}

TEST_CASE("damage is told in the game's own terms") {
    engine::Judgement judged{.mover = Side::O,
                             .played_score = {.estimate = -200},
                             .best_score = {.estimate = -150},
                             .verdict = engine::Verdict::Inaccuracy,
                             .damage = {.by_reply = 3}};
    CHECK(swing_text(kaos_game(), judged, Wording({{Level{3}}, {}})) ==
          "This lets X send three of your pieces home.");
    judged.damage = {.by_move = 2};
    CHECK(swing_text(kaos_game(), judged) == "This sends two of O's own pieces home.");
    judged.damage = {.spared = 1};
    CHECK(swing_text(morris_game(), judged) == "This misses the chance to take one of X's pieces.");

    judged.damage = {};
    judged.forecast = {.pieces = 6, .moves = 2};
    CHECK(swing_text(kaos_game(), judged)
              .starts_with("This can send six of O's pieces home within two moves, and O may last about "));
    CHECK(better_phrase(kaos_game(), judged).starts_with("may last about "));
    CHECK(bar_text(kaos_game(), judged.best_score, Side::O).starts_with("X should win in ~"));
    CHECK(bar_text(morris_game(), judged.best_score, Side::O) == "X is ahead");
    CHECK(swing_text(morris_game(), judged) == "O falls further behind, and now X is well ahead.");

    judged.verdict = engine::Verdict::Good;
    judged.sacrificed = 3;
    CHECK(swing_text(kaos_game(), judged) ==
          "This sends three of O's own pieces home, but no move does much better.");
}

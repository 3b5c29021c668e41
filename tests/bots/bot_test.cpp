#include "millstack/bots/bot.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "controller/harness.hpp"
#include "millstack/controller/players/series.hpp"
#include "millstack/controller/text/wording.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/waker.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

/// Plays the first legal move. It writes all that it is told to $1, before it answers.
const std::string first_mover = R"(while read -r line; do echo "$line" >>"$1"; case $line in
    legal*) legal=${line#legal };; go*) echo "${legal%% *}";; esac; done)";

bots::Bot shell_bot(const std::string& script, const std::string& argument = "/dev/null") {
    return {{{"sh", "-c", script, "bot", argument}}, 50ms};
}

/// A person is X.
struct BotTable {
    Waker waker = Waker::create();
    Harness harness;

    explicit BotTable(const bots::Bot& bot, const records::Record& record = two_people())
        : harness(Referee(Match(record), seats_for({}, waker, {{}, seat_factory(bot)}))) {}

    void play(std::string_view spot) {
        harness.choose(spot);
        while (harness.referee.match().computer_to_move() && waker.sleep(30s) == Waker::Reason::Woken)
            harness.wait(0s);
    }
};

std::string fault_of(const std::string& script) {
    BotTable game(shell_bot(script));
    for (const char* square : {"5", "9"}) game.play(square);
    CHECK(game.harness.outcome() == Outcome{Side::X, Ending::Declared});
    return game.harness.referee.match().forfeit();
}

}  // namespace

TEST_CASE("a bot is told the game, every move, its choices and the result") {
    const Scratch scratch;
    {
        BotTable game(shell_bot(first_mover, scratch / "log"));
        game.play("5");
        game.harness.submit(action::OfferDraw{});
        CHECK(game.harness.count<report::DrawDeclined>() == 1);
        game.harness.submit(action::Resign{});
    }
    CHECK(records::read_file(scratch / "log") ==
          "game kaos 12\nplayed 5\nposition ././././X/./././. O\nlegal 1 2 3 4 5 6 7 8 9\ngo 50\nplayed "
          "1\nresult 0-1\n");
}

TEST_CASE("after an undo, a new process is told the game as it then is") {
    const Scratch scratch;
    BotTable game(shell_bot(first_mover, scratch / "log"), two_people(morris_game()));
    game.play("d2");
    game.play("d6");
    game.harness.submit(action::Undo{});
    game.play("g7");
    CHECK(game.harness.moves() == "d2 a1 g7 a4");
    CHECK(
        records::read_file(scratch / "log").find("game morris classic\nplayed d2\nplayed a1\nplayed g7\n") !=
        std::string::npos);
}

TEST_CASE("a bot that crashes, hangs, floods or answers illegally forfeits, and is quoted") {
    const std::string on_go = "grep -q ^go; ";
    CHECK(fault_of("echo 'Oh no' >&2; exit 3") == "ended with status 3, after writing \"Oh no\"");
    CHECK(fault_of(on_go + "kill -KILL $$").starts_with("was killed by signal 9"));
    CHECK(fault_of(on_go + "printf '\\033[2J10\\n'; sleep 60") ==
          "answered \"?[2J10\", which is no legal move");
    CHECK(fault_of(on_go + "printf '1\\n2\\n'; sleep 60") == "said \"2\" without being asked");
    CHECK(
        fault_of(on_go + "yes | tr -d '\\n'").starts_with("sent more than 1000 bytes for one answer: \"yyy"));
    CHECK(fault_of(on_go + "yes ''").starts_with("sent more than 1000 bytes"));
    CHECK(fault_of(on_go + "printf ' 1\\r\\n'; yes busy >&2")
              .starts_with("gave no answer in 1050 ms (perhaps it doesn't flush its output), after"));
}

TEST_CASE("a forfeit is said in the result and kept in the record, and a resignation is none") {
    BotTable game(shell_bot("exit 1"));
    game.play("5");
    const Match& match = game.harness.referee.match();
    CHECK(Wording(match).result(*match.outcome()) == "You win! O forfeits: it ended with status 1.");
    CHECK(records::record_text(match.record()).ends_with("1. 5 {O forfeits: it ended with status 1.} 1-0\n"));
    game.harness.referee.submit(action::Undo{}, {});
    CHECK(records::record_text(match.record()).ends_with("1. 5 *\n"));

    BotTable polite(shell_bot("grep -q ^go; echo Resign"));
    polite.play("5");
    CHECK(polite.harness.outcome() == Outcome{Side::X, Ending::Resignation});
}

TEST_CASE("bots are named after their files, with as much more as tells them apart") {
    const auto names = [](std::initializer_list<std::string_view> texts) {
        std::vector<Command> commands(texts.size());
        std::ranges::transform(texts, commands.begin(), Command::parse);
        return join(bots::names_for(commands), ", ");
    };
    CHECK(names({"./bots/one", "python3 -u '" TESTS_FOLDER "/../docs/examples/bot.py'"}) == "one, bot.py");
    CHECK(names({"class/ann/bot.py", "./class/bob/bot.py", "class/cat/mine.py"}) ==
          "ann/bot.py, bob/bot.py, mine.py");
    CHECK(names({"ann/build/bot", "bob/build/bot"}) == "ann/bot, bob/bot");
    CHECK(names({"./bot --depth 1", "./bot --depth 2", "./bot"}) == "bot --depth 1, bot --depth 2, bot");
    CHECK(names({"./bot", "./bot", "./bot"}) == "bot, bot (2), bot (3)");
}

TEST_CASE("a series plays each opening from both sides, and a seed repeats it") {
    const Series series{two_people(), {{{Level{3}}}, {{}, seat_factory(shell_bot(first_mover))}}, 4, 4, 7};
    const auto moves_played = [&] {
        std::vector<std::string> games;
        const CrossTable table = play_series(series, [&](const Match& game, const CrossTable&) {
            CHECK(game.record().players[both_sides[games.size() % 2]].level == Level{3});
            games.push_back(moves_text(game.game(), game.history().moves()));
        });
        CHECK(table.total(0).wins == 4);
        return games;
    };
    const std::vector<std::string> games = moves_played();
    CHECK(games[0].substr(0, 7) == games[1].substr(0, 7));
    CHECK(games[0].substr(0, 7) != games[2].substr(0, 7));
    CHECK(moves_played() == games);
}

TEST_CASE("a round robin pairs everyone, and drops a bot that keeps forfeiting or can't start") {
    const auto bot = [](const bots::Bot& program) { return Series::Entrant{{}, seat_factory(program)}; };
    const Series series{
        two_people(),
        {bot(shell_bot("exit 1")), bot(shell_bot(first_mover)), {{Level{3}}}, bot({{{"./none"}}})},
        4,
        4,
        7};
    int played = 0;
    const CrossTable table = play_series(series, [&](const Match&, const CrossTable&) { ++played; });
    CHECK(played == Series::forfeits_to_drop + 4);
    CHECK(table.games() == series.total_games());
    CHECK(table.forfeits() == series.total_games() - 4);
    CHECK(table.why_dropped(0) == "it forfeited 3 games in a row");
    CHECK(table.why_dropped(3) == "it could not play (can't start ./none: No such file or directory)");
    std::string standings;
    for (const auto& [player, rank, score] : table.standings())
        standings +=
            fmt::format("{}. player {}: {} won, {} forfeited\n", rank, player, score.wins, score.forfeits);
    CHECK(standings ==
          "1. player 2: 12 won, 0 forfeited\n2. player 1: 8 won, 0 forfeited\n3. player 0: 0 won, 12 "
          "forfeited\n3. player 3: 0 won, 12 forfeited\n");
}

TEST_CASE("a bot that has finished most of its games is not dropped for a bad run") {
    const Scratch scratch;
    // It counts its games in a file, and fails in the fifth to the seventh.
    const std::string script =
        R"(echo >>"$1"; case $(wc -l <"$1") in 5|6|7) exit 1;; esac; set /dev/null; )" + first_mover;
    const Series series{
        two_people(), {{{}, seat_factory(shell_bot(script, scratch / "count"))}, {{Level{1}}}}, 8, 4, 7};
    const CrossTable table = play_series(series, [](const Match&, const CrossTable&) {});
    CHECK(table.forfeits() == 3);
    CHECK_FALSE(table.is_dropped(0));
}

TEST_CASE("a score's interval is Clopper and Pearson's") {
    CHECK(SeriesScore{5, 0, 5}.interval_text() == "95% confidence: 18.7% to 81.3%");
    CHECK(SeriesScore{10, 0, 0}.interval_text() == "95% confidence: 69.2% to 100.0%");
    CHECK(SeriesScore{0, 0, 1}.interval_text() == "95% confidence: 0.0% to 97.5%");
    CHECK(SeriesScore{}.interval_text() == "95% confidence: 0.0% to 100.0%");
    CHECK(SeriesScore{500'000, 0, 500'000}.interval_text() == "95% confidence: 49.9% to 50.1%");
    CHECK(SeriesScore{1, 2, 0}.text() == "1 won, 2 drawn, 0 lost: 66.7%");
}

TEST_CASE("the interval holds the true score in 95% of matches, however short") {
    const auto coverage = [](int games, double win, double draw) {
        double held = 0;
        for (int wins = 0; wins <= games; ++wins) {
            for (int draws = 0; wins + draws <= games; ++draws) {
                const int losses = games - wins - draws;
                const auto [low, high] = SeriesScore{wins, draws, losses}.interval();
                if (win + draw / 2 < low || win + draw / 2 > high) continue;
                const double ways = std::tgamma(games + 1) / std::tgamma(wins + 1) / std::tgamma(draws + 1) /
                                    std::tgamma(losses + 1);
                held += ways * std::pow(win, wins) * std::pow(draw, draws) * std::pow(1 - win - draw, losses);
            }
        }
        return held;
    };
    for (const int games : {1, 2, 3, 6, 11, 20}) {
        for (const double draw : {0.0, 0.1, 0.5, 0.9}) {
            for (int tenths = 0; tenths < 10; ++tenths)
                CHECK(coverage(games, (1 - draw) * tenths / 10, draw) >= 0.95);
        }
    }
}

#include <doctest/doctest.h>

#include <atomic>
#include <mutex>

#include "archived.hpp"
#include "controller/harness.hpp"
#include "millstack/controller/players/thinking.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/preferences.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Saver keeping(const std::filesystem::path& file) {
    Saver saver;
    saver.add_target(records::SaveFile(file));
    return saver;
}

/// While a test holds it, the disk is endlessly slow.
std::mutex disk;
std::atomic<int> syncs;

}  // namespace

// Takes the place of the system's.
extern "C" int fsync(int /*fd*/) {
    const std::scoped_lock busy(disk);
    ++syncs;
    return 0;
}

TEST_CASE("a mill is saved before its capture is chosen, and undo takes it out again") {
    const Scratch scratch;
    Harness harness(two_people(morris_game()), keeping(scratch / "game.pgn"));
    for (const char* name : {"g1", "b2", "g4", "b4", "a1", "d1", "a4", "d2", "g7"}) harness.choose(name);
    records::Record saved = records::load_record(scratch / "game.pgn").record;
    CHECK(Match(saved).board_state() == harness.referee.match().board_state());

    // The computer finishes the move that was begun, although a7 would close a mill too.
    saved.players[Side::X].level = Level{1};
    CHECK(think(Match(saved)).result().to == harness.spot("g7"));

    harness.submit(action::Undo{});
    CHECK(!records::load_record(scratch / "game.pgn").record.capture_due);
}

TEST_CASE("a file that has changed since it was saved is not the game's own any more") {
    const Scratch scratch;
    const records::Record game = records::play_on(two_people(), "5").record;
    Saver saver = keeping(scratch / "kept.pgn");
    saver.save(game);
    CHECK(saver.save_as(scratch / "named.pgn", game));
    for (const char* name : {"kept.pgn", "named.pgn"}) {
        CHECK(!saver.question_before_saving(scratch / "." / name, game));
        scratch.put(name, "notes");
        CHECK(saver.question_before_saving(scratch / name, game).value().state ==
              "has changed since it was saved");
    }
    saver.save(game);
    CHECK(saver.take_result().error().cause().ends_with("it has changed since it was saved"));
    CHECK(records::read_file(scratch / "kept.pgn") == "notes");
    CHECK(saver.save_as(scratch / "kept.pgn", game));
    saver.save(game);
    CHECK(saver.is_up_to_date());
}

TEST_CASE("a failed save is tried again, and moves count as lost only if no file has them") {
    const Scratch scratch;
    Saver saver = keeping(scratch / "later/game.pgn");
    saver.begin(two_people());
    CHECK_FALSE(saver.take_result());
    CHECK(saver.flush(two_people()));

    const records::Record game = records::play_on(two_people(), "5").record;
    saver.save(game);
    CHECK(saver.flush(game).error().cause().ends_with("No such file or directory"));
    CHECK(saver.save_as(scratch / "elsewhere.pgn", game));
    CHECK(saver.flush(game));

    const records::Record longer = records::play_on(game, "1").record;
    saver.save(longer);
    CHECK_FALSE(saver.flush(longer));
    std::filesystem::create_directory(scratch / "later");
    CHECK(saver.flush(longer));
    CHECK(records::load_record(scratch / "later/game.pgn").record.history.length() == 2);
}

TEST_CASE("moves don't wait for a slow disk, and reach it all together") {
    const Scratch scratch;
    records::Archive archive(scratch / "state");
    Saver saver = keeping(scratch / "game.pgn");
    saver.add_target(archive.begin_game());
    saver.save_in_background(Waker());
    syncs = 0;
    std::unique_lock slow(disk);
    Harness harness(two_people(), std::move(saver));
    for (const char* square : {"1", "2", "3", "4", "5"}) harness.choose(square);
    const auto journal = std::filesystem::directory_iterator(scratch / "state/.journal")->path();
    CHECK(records::load_record(journal).record.history.length() == 5);
    CHECK(scratch.listing().find("game.pgn") == std::string::npos);

    slow.unlock();
    CHECK(harness.referee.adjourn(harness.now));
    CHECK(records::load_record(scratch / "game.pgn").record.history.length() == 5);
    CHECK(games_in(archive).at(0).record.history.length() == 5);
    // Each save syncs two files and their folders: the last save, and perhaps one that had begun.
    CHECK((syncs == 4 || syncs == 8));
}

TEST_CASE("nor do settings, and a failure to save one is still told") {
    const Scratch scratch;
    records::Preferences settings(scratch / "settings.txt");
    settings.save_in_background(Waker());
    std::unique_lock slow(disk);
    settings.set("speed", "slow");
    settings.set("theme", "paper");
    settings.set("speed", "fast");
    slow.unlock();
    settings.wait();
    CHECK(records::Preferences(scratch / "settings.txt").get("speed") == "fast");
    CHECK(records::Preferences(scratch / "settings.txt").get("theme") == "paper");
    CHECK(settings.take_result());

    scratch.put("settings.txt", std::string(4, '\0'));
    settings.set("speed", "off");
    settings.wait();
    CHECK(std::string(settings.take_result().error().what()).ends_with("this is not a text file"));
}

TEST_CASE("postponed saves are made as one, and at least once a second") {
    const Scratch scratch;
    Harness harness(two_people(), keeping(scratch / "game.pgn"));
    const auto saved_moves = [&] {
        return records::load_record(scratch / "game.pgn").record.history.length();
    };
    harness.referee.postpone_saves(true);
    for (const char* square : {"1", "2"}) harness.choose(square);
    CHECK(saved_moves() == 0);
    harness.wait(1s).choose("3");
    harness.choose("4");
    CHECK(saved_moves() == 2);
    harness.referee.postpone_saves(false);
    CHECK(saved_moves() == 4);
}

TEST_CASE("a copy of an autosaved game goes on in its own file, and other moves are given moves") {
    const Scratch scratch;
    records::Archive archive(scratch.folder());
    const Match own(records::play_on(against_seat(), "5 1").record);
    archive.begin_game().save(own.record());

    Match copy(own.record());
    autosave_for(copy, archive).save(copy.record());
    CHECK(!copy.record().assistance);
    CHECK(games_in(archive).size() == 1);

    Match edited(records::play_on(own.record(), "2 3").record);
    autosave_for(edited, archive).save(edited.record());
    CHECK(edited.record().assistance == records::Assistance::GivenMoves);
    CHECK(games_in(archive).size() == 2);

    records::Record undone_win = against_seat();
    undone_win.assistance = records::Assistance::Undo;
    undone_win.first_result = records::Result::XWins;
    Match loaded(undone_win);
    autosave_for(loaded, archive);
    CHECK(loaded.record().first_result == records::Result::Unfinished);
}

TEST_CASE("a save by name drops no game of a file that holds several") {
    const Scratch scratch;
    const auto file = scratch.put("club.pgn", "1. 1 2\n\n1. 3 4\n");
    const records::Record game = Match(records::play_on(two_people(), "5").record).record();
    CHECK(Saver().question_before_saving(file, game).value().question == "Add this one to them?");
    CHECK(Saver().save_as(file, game));

    const records::Record later = records::play_on(game, "6").record;
    CHECK(Saver().question_before_saving(file, later).value().question ==
          "Replace game 3, and keep the others?");
    CHECK(Saver().save_as(file, later));
    CHECK(records::read_file(file) == "1. 1 2\n\n1. 3 4\n\n" + records::record_text(later));
}

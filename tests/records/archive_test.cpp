#include "millstack/records/archive.hpp"
#include "archived.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "records/equality.hpp"
#include "records/long_game.hpp"
#include "records/mishaps.hpp"
#include "records/reading.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;
namespace fs = std::filesystem;

namespace {

Record game(std::string_view moves) {
    return {.history = played(Position::start(kaos_game(), "4"), moves)};
}

struct EmptyArchive {
    Scratch scratch;
    Archive archive{scratch.folder()};

    /// The moves of each game, newest first.
    std::string all() const {
        std::vector<std::string> games;
        for (const ArchivedGame& saved : games_in(archive)) games.push_back(moves_of(saved.record));
        return join(games, ", ");
    }

    std::string to_continue() {
        const auto saved = archive.game_to_continue();
        return saved ? moves_of(saved->record) : "none";
    }
};

}  // namespace

TEST_CASE_FIXTURE(EmptyArchive, "nothing is made on disk before the first save") {
    Archive deep(scratch / "state/millstack");
    Autosave autosave = deep.begin_game();
    CHECK(games_in(deep).empty());
    CHECK(!deep.game_to_continue());
    CHECK(scratch.listing().empty());

    autosave.save(game("5"));
    CHECK(games_in(deep).at(0).saved_at.size() == std::string_view("2026-12-25 14:05").size());
    for (const char* folder : {"state", "state/millstack"})
        CHECK(fs::status(scratch / folder).permissions() == fs::perms::owner_all);
}

TEST_CASE_FIXTURE(EmptyArchive, "a game from the future doesn't stay ahead of those played since") {
    archive.begin_game().save(game("1"));
    fs::last_write_time(games_in(archive).at(0).file,
                        fs::file_time_type::clock::now() + std::chrono::days(1));
    CHECK(to_continue() == "1");
    archive.begin_game().save(game("2"));
    CHECK(to_continue() == "2");
    CHECK(all() == "2, 1");
}

TEST_CASE_FIXTURE(EmptyArchive, "the newest unfinished game is continued, in its own file") {
    archive.begin_game().save(game("1"));
    archive.begin_game().save(game("2"));
    archive.begin_game().save(game("1 2 3 4 5 6 7"));
    CHECK(all() == "1 2 3 4 5 6 7, 2, 1");
    CHECK(to_continue() == "2");

    archive.resume(games_in(archive).back()).save(game("1 9"));
    CHECK(all() == "1 9, 1 2 3 4 5 6 7, 2");
    CHECK(to_continue() == "1 9");
}

TEST_CASE_FIXTURE(EmptyArchive, "a game that ends and is undone stays one game") {
    archive.begin_game().save(game("1 2 3 4 5 6"));
    archive.resume(games_in(archive).at(0)).save(game("1 2 3 4 5 6 7"));
    CHECK(to_continue() == "none");
    CHECK(scratch.listing().ends_with(".finished.pgn"));

    archive.resume(games_in(archive).at(0)).save(game("1 2 3"));
    CHECK(to_continue() == "1 2 3");
    CHECK(all() == "1 2 3");
}

TEST_CASE_FIXTURE(EmptyArchive, "two copies never write to one file") {
    archive.begin_game().save(game("1"));
    const ArchivedGame seen_by_both = games_in(archive).at(0);
    {
        Autosave first = archive.resume(seen_by_both);
        CHECK(to_continue() == "none");
        archive.resume(seen_by_both).save(game("1 3"));
        first.save(game("1 2"));
        CHECK(to_continue() == "1 3");
    }
    archive.resume(seen_by_both).save(game("1 4"));
    CHECK(all() == "1 4, 1 2, 1 3");
}

TEST_CASE_FIXTURE(EmptyArchive, "kill -9 in the midst of saving leaves a whole game, free to be continued") {
    const History history = long_game(Position::start(morris_game()), 50);
    const pid_t child = ::fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        ::alarm(60);  // In case its parent dies first.
        Autosave autosave = archive.begin_game();
        for (int length = 0;; length = length % history.length() + 1)
            autosave.save({.history = history.prefix(length)});
    }
    for (int looks = 0; looks < 20; looks += static_cast<int>(games_in(archive).size()))
        std::this_thread::yield();
    CHECK(to_continue() == "none");
    ::kill(child, SIGKILL);
    ::waitpid(child, nullptr, 0);

    const History saved = archive.game_to_continue().value().record.history;
    CHECK(same_game(saved, history.prefix(saved.length())));
    CHECK(archive.take_warnings().empty());
}

TEST_CASE_FIXTURE(EmptyArchive, "damaged files are set aside and reported once") {
    scratch.put("a.pgn.damaged", "earlier");
    scratch.put("a.pgn", "[Format \"Mill");
    fs::resize_file(scratch.put("b.pgn", ""), 17 << 20);
    CHECK(to_continue() == "none");
    CHECK(scratch.listing() == "a.pgn.damaged a.pgn.damaged-2 b.pgn.damaged");
    CHECK(read_file(scratch / "a.pgn.damaged-2") == "[Format \"Mill");
    CHECK(archive.take_warnings().at(1).ends_with(
        fmt::format("kept as {}.", (scratch / "a.pgn.damaged-2").string())));
    CHECK(all().empty());
    CHECK(archive.take_warnings().empty());
}

TEST_CASE_FIXTURE(EmptyArchive, "a newer format, and whatever is no game, is left in place") {
    scratch.put("old.pgn", fixture("version-1-kaos.pgn"));
    scratch.put("newer.pgn", "[Format \"Millstack 7\"]");
    scratch.put("notes.txt", "hello");
    fs::create_directory(scratch / "folder.pgn");
    CHECK(to_continue() == "5 5 9 1");
    CHECK(all() == "5 5 9 1");
    CHECK(scratch.listing() == ".index folder.pgn newer.pgn notes.txt old.pgn");
    CHECK(archive.take_warnings().empty());
}

TEST_CASE_FIXTURE(EmptyArchive, "the draft of a killed save is cleared away, and nothing else") {
    scratch.put(".millstack-draft-1", "half");
    scratch.put("notes", "");
    CHECK(all().empty());
    CHECK(scratch.listing() == "notes");
}

TEST_CASE_FIXTURE(EmptyArchive, "a save that got no further than the journal is completed by the next look") {
    {
        Autosave autosave = archive.begin_game();
        autosave.save(game("1"));
        autosave.journal(Autosave::Snapshot(game("1 2 3 4 5 6 7")));
        CHECK(all() == "1");  // The game is still being played.
    }
    const fs::path journal = fs::directory_iterator(scratch / ".journal")->path();
    SUBCASE("after a kill") {
        CHECK(all() == "1 2 3 4 5 6 7");
        CHECK(scratch.listing().ends_with(".finished.pgn"));
    }
    SUBCASE("but not if the game's file is newer") {
        for (const auto& file : fs::directory_iterator(scratch.folder()))
            fs::last_write_time(file, fs::last_write_time(journal) + std::chrono::milliseconds(1));
        CHECK(all() == "1");
    }
    SUBCASE("but not if a power cut has damaged the journal") {
        fs::resize_file(journal, 40);
        CHECK(all() == "1");
    }
    CHECK(!fs::exists(journal));
    CHECK(archive.take_warnings().empty());
}

TEST_CASE_FIXTURE(EmptyArchive, "saving recovers from a full disk and from a removed folder") {
    Autosave autosave = archive.begin_game();
    autosave.save(game("1"));
    CHECK(error_of([&] {
              const FullDisk full;
              autosave.save(game("1 2"));
          }).ends_with("File too large"));
    CHECK(all() == "1");

    fs::remove_all(scratch.folder());
    autosave.save(game("1 2 3"));
    CHECK(all() == "1 2 3");
    CHECK(to_continue() == "none");
}

TEST_CASE_FIXTURE(EmptyArchive, "without a usable folder there are no games, and saving says why") {
    for (const auto& folder : {std::optional<fs::path>(), {scratch.put("file", "") / "millstack"}}) {
        Archive nowhere(folder);
        CHECK(games_in(nowhere).empty());
        CHECK(!nowhere.game_to_continue());
        CHECK(error_of([&] {
                  nowhere.begin_game().save(game("5"));
              }).ends_with(folder ? "Not a directory" : "is set"));
    }
}

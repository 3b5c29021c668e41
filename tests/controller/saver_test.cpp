#include <doctest/doctest.h>

#include "controller/table.hpp"
#include "millstack/controller/thinking.hpp"
#include "millstack/records/reader.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;

namespace {

Saver keeping(const std::filesystem::path& file) {
    Saver saver;
    saver.keep_in(file);
    return saver;
}

}  // namespace

TEST_CASE("a mill is saved before its capture is chosen, and undo takes it out again") {
    const Scratch scratch;
    Table table(two_people(morris_game()), keeping(scratch / "game.pgn"));
    for (const char* name : {"g1", "b2", "g4", "b4", "a1", "d1", "a4", "d2", "g7"}) table.choose(name);
    records::Record saved = records::load_record(scratch / "game.pgn");
    CHECK(Match(saved).tableau() == table.referee.match().tableau());

    // The computer finishes the move that was begun, although a7 would close a mill too.
    saved.players[Side::X].level = Level{1};
    CHECK(think(Match(saved)).result().to == table.spot("g7"));

    table.submit(action::Undo{});
    CHECK(!records::load_record(scratch / "game.pgn").capture_due);
}

TEST_CASE("a file that has changed since it was saved is not the game's own any more") {
    const Scratch scratch;
    const records::Record game = records::play_on(two_people(), "5");
    Saver saver = keeping(scratch / "kept.pgn");
    CHECK(!saver.keep(game));
    CHECK(!saver.save_as(scratch / "named.pgn", game));
    for (const char* name : {"kept.pgn", "named.pgn"}) {
        CHECK(!saver.would_replace_another(scratch / "." / name));
        scratch.put(name, "notes");
        CHECK(saver.would_replace_another(scratch / name));
        CHECK(saver.has_written(scratch / name));
    }
}

TEST_CASE("a failed save is tried again, and moves count as lost only if no file has them") {
    const Scratch scratch;
    Saver saver = keeping(scratch / "later/game.pgn");
    CHECK(saver.begin(two_people()));
    CHECK(!saver.secure(two_people()));

    const records::Record game = records::play_on(two_people(), "5");
    saver.keep(game);
    CHECK(saver.secure(game).value().ends_with("No such file or directory"));
    CHECK(!saver.save_as(scratch / "elsewhere.pgn", game));
    CHECK(!saver.secure(game));

    const records::Record longer = records::play_on(game, "1");
    saver.keep(longer);
    CHECK(saver.secure(longer));
    std::filesystem::create_directory(scratch / "later");
    CHECK(!saver.secure(longer));
    CHECK(records::load_record(scratch / "later/game.pgn").history.length() == 2);
}

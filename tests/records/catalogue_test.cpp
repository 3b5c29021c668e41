#include "millstack/records/catalogue.hpp"
#include "archived.hpp"

#include <doctest/doctest.h>

#include "games.hpp"
#include "millstack/records/files.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

Record against_level_two(std::string_view moves, Side person = Side::X) {
    Record record{played(Position::start(kaos_game(), "4"), moves), {{Level{2}}, {Level{2}}}};
    record.players[person] = {.name = "Ann é"};
    return record;
}

std::vector<GameSummary> listed(const Archive& archive, int files_to_read) {
    Catalogue catalogue(archive);
    catalogue.read_on(files_to_read);
    return catalogue.games();
}

}  // namespace

TEST_CASE("a catalogue reads each file once, and then goes by its index") {
    const Scratch scratch;
    const Archive archive(scratch.folder());
    archive.begin_game().save(against_level_two("1 2 3 4 5 6 7"));
    Autosave latest = archive.begin_game();
    latest.save(against_level_two("5 5", Side::O));

    CHECK(listed(archive, 0).empty());
    CHECK(listed(archive, 1).size() == 1);
    CHECK(listed(archive, 1).size() == 2);
    const std::vector<GameSummary> games = listed(archive, 0);
    REQUIRE(games.size() == 2);
    CHECK_FALSE(games[0].finished);
    CHECK(games[1].game == &kaos_game());
    CHECK(games[1].players == PerSide<Player>({.name = "Ann é"}, {Level{2}}));
    CHECK(games[1].finished);
    CHECK(games[1].winner == Side::X);
    CHECK(games[1].assisted);  // It had four pieces a side.

    SUBCASE("but a file that has changed is read again") {
        latest.save(against_level_two("5 5"));
        CHECK(listed(archive, 0).empty());
        CHECK(listed(archive, 1).at(0).players[Side::X].is_human());
    }
    SUBCASE("and so is whatever a damaged index lacks") {
        const std::string index = read_file(scratch / ".index");
        for (const std::string& damaged :
             {index.substr(0, index.size() - 3), std::string("\x1b\n\t\t\n"), std::string()}) {
            write_file(scratch / ".index", damaged);
            CHECK(listed(archive, 0).size() < 2);
            CHECK(listed(archive, 2).size() == 2);
        }
    }
}

TEST_CASE("a game in which no person has moved is not in the catalogue") {
    const Scratch scratch;
    const Archive archive(scratch.folder());
    archive.begin_game().save(against_level_two("5", Side::O));
    Record resigned = against_level_two("");
    resigned.declared = {Side::O, Ending::Resignation};
    archive.begin_game().save(resigned);
    archive.begin_game().save({played(Position::start(kaos_game()), "5 5 5"), {{Level{1}}, {Level{1}}}});
    CHECK(listed(archive, 3).empty());
    archive.begin_game().save(against_level_two("5"));
    CHECK(listed(archive, 3).size() == 1);
    CHECK(listed(Archive(std::nullopt), 3).empty());
}

TEST_CASE("a catalogue deletes a game, unless it is being played") {
    const Scratch scratch;
    Archive archive(scratch.folder());
    archive.begin_game().save(against_level_two("1"));
    Autosave in_play = archive.begin_game();
    in_play.save(against_level_two("2"));

    Catalogue catalogue(archive);
    catalogue.read_on(2);
    CHECK_THROWS_WITH(catalogue.remove(0), "that game is being played, so it is kept");
    catalogue.remove(1);
    CHECK(catalogue.games().size() == 1);
    REQUIRE(games_in(archive).size() == 1);
    CHECK(games_in(archive)[0].record.history.moves()[0].to == spot_at(1));
}

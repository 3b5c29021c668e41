#include "millstack/remote/invitation.hpp"

#include <doctest/doctest.h>

#include <set>

#include "millstack/remote/meeting.hpp"
#include "millstack/support/error.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::remote;

TEST_CASE("an address is a name, IPv4 or IPv6, with or without its port") {
    CHECK(Address::parse("example.test:80") == Address{"example.test", 80});
    CHECK(Address::parse("127.0.0.1").text() == "127.0.0.1:7924");
    CHECK(Address::parse("[::1]:0") == Address{"::1", 0});
    CHECK(Address::parse("::1").text() == "[::1]:7924");
    CHECK(Address::parse(":81") == Address{"", 81});
    for (const char* text : {"host:", "host:65536", "host:-1", "a b", "\x1b[2J", "[::1]:x"})
        CHECK_THROWS_AS(Address::parse(text), Error);
}

TEST_CASE("a code has ten characters of 32 kinds, and may be typed loosely") {
    std::set<char> seen;
    for (int count = 0; count < 300; ++count) {
        const std::string code = parse_code(new_code());
        REQUIRE(code.size() == 11);
        seen.insert(code.begin(), code.end());
    }
    CHECK(seen.size() == 33);
    CHECK(same_code("k7mq0-x1fd1", "K7MQOXlFDI"));
    CHECK_FALSE(same_code("k7mq0-x1fd1", "k7mq0-x1fd"));
    CHECK_FALSE(same_code("k7mq0-x1fd1", "k7mq0-x1fd2"));
    for (const char* text : {"short", "----------", "with a space"}) CHECK_THROWS_AS(parse_code(text), Error);
}

TEST_CASE("an invitation is read as it is shown, or as its command") {
    const Invitation invitation = Invitation::parse(" [::1]:5  k7mq2–x9fd4 ");
    CHECK(invitation.command() == "millstack join '[::1]:5' --code k7mq2-x9fd4");
    CHECK(Invitation::parse(invitation.command()).command() == invitation.command());
    CHECK_THROWS_AS(Invitation::parse("localhost"), Error);
}

TEST_CASE("a link of version 1 leads back to its friend, and a game without one leads nowhere") {
    const test::Scratch state;
    std::filesystem::copy_file(TESTS_FOLDER "/records/fixtures/version-1-study.pgn", state / "game.pgn");
    records::Archive archive(state.folder());
    const records::ArchivedGame game = archive.games().at(0);
    CHECK_FALSE(appointment_for(game, archive));

    std::filesystem::copy_file(TESTS_FOLDER "/remote/version-1.link", state / "game.link");
    const Appointment appointment = last_hosted(game.record.history.game(), archive).value();
    CHECK(appointment.invitation.command() == "millstack join 127.0.0.1:7924 --code k7mq2-x9fd4");
    CHECK(appointment.hosting->friends_side == Side::X);
}

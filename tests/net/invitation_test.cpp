#include "millstack/net/invitation.hpp"
#include "archived.hpp"

#include <doctest/doctest.h>

#include <set>

#include "millstack/net/handshake.hpp"
#include "millstack/support/error.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::net;

TEST_CASE("an address is a name, IPv4 or IPv6, with or without its port") {
    CHECK(Address::parse("example.test:80") == Address{"example.test", 80});
    CHECK(Address::parse("127.0.0.1").text() == "127.0.0.1:7924");
    CHECK(Address::parse("[::1]:0") == Address{"::1", 0});
    CHECK(Address::parse("::1").text() == "[::1]:7924");
    CHECK(Address::parse(":81") == Address{"", 81});
    for (const char* text : {"host:", "host:65536", "host:-1", "a b", "\x1b[2J", "[::1]:x"})
        CHECK_THROWS_AS(Address::parse(text), Error);
}

TEST_CASE("a code has sixteen characters of 32 kinds, and may be typed loosely") {
    std::set<char> seen;
    for (int count = 0; count < 300; ++count) {
        const std::string code = parse_code(new_code());
        REQUIRE(code.size() == 19);
        seen.insert(code.begin(), code.end());
    }
    CHECK(seen.size() == 33);
    CHECK(same_code("k7mq0-x1fd1", "K7MQOXlFDI"));
    CHECK_FALSE(same_code("k7mq0-x1fd1", "k7mq0-x1fd"));
    CHECK_FALSE(same_code("k7mq0-x1fd1", "k7mq0-x1fd2"));
    for (const char* text : {"fifteen-is-too-few", "----------------", "sixteen with some spaces"})
        CHECK_THROWS_AS(parse_code(text), Error);
    CHECK_THROWS_WITH(parse_code("k7mq2-x9fd4"),
                      "a code has from 16 to 64 letters and digits, and this has 10. If Millstack 1.1 made "
                      "it, the host must upgrade");
}

TEST_CASE("an invitation is read as it is shown, or as its command") {
    const Invitation invitation = Invitation::parse(" [::1]:5  k7mq–2x9f–d4hw–8c3t ");
    CHECK(invitation.command() == "millstack join '[::1]:5' --code k7mq-2x9f-d4hw-8c3t");
    CHECK(Invitation::parse(invitation.command()).command() == invitation.command());
    CHECK_THROWS_AS(Invitation::parse("localhost"), Error);
}

TEST_CASE("a link file of either version leads back to its friend, and a game without one leads nowhere") {
    const test::Scratch state;
    std::filesystem::copy_file(TESTS_FOLDER "/records/fixtures/version-1-study.pgn", state / "game.pgn");
    records::Archive archive(state.folder());
    const records::ArchivedGame game = games_in(archive).at(0);
    CHECK_FALSE(config_for(game, archive));

    std::filesystem::copy_file(TESTS_FOLDER "/net/version-1.link", state / "game.link");
    const SessionConfig config = last_hosted(game.record.history.game(), archive).value();
    CHECK(config.invitation.address.text() == "127.0.0.1:7924");
    CHECK(config.hosting->friends_side == Side::X);
    CHECK(config.invitation.code.size() == new_code().size());  // The old one was sent unencrypted.

    state.put("game.link", "Millstack link 1 join X 127.0.0.1:7924 a-long-code-of-ones-own\n");
    CHECK(config_for(game, archive)->needs_code());
    CHECK(last_joined({{"127.0.0.1"}, new_code()}, archive).has_value() == !game.record.outcome());

    std::filesystem::copy_file(TESTS_FOLDER "/net/version-2.link", state / "game.link",
                               std::filesystem::copy_options::overwrite_existing);
    CHECK(config_for(game, archive)->invitation.command() ==
          "millstack join 127.0.0.1:7924 --code k7mq-2x9f-d4hw-8c3t");
}

TEST_CASE("a loopback network holds for a host and for a guest, before any socket is opened") {
    const records::Archive archive(std::nullopt);
    const SessionConfig::Hosting hosting{controller::new_game(Position::start(*all_games().front()))};
    for (const char* host : {"192.0.2.1", "0.0.0.0", "::", "127.0.0.1.test"})
        CHECK_FALSE(Address{host}.is_loopback());
    for (const char* host : {"127.0.0.2", "LocalHost", "::1"}) CHECK(Address{host}.is_loopback());

    // This is another name of the loopback address, but only a resolver would know.
    const Invitation unknown{{"127.1", 0}, new_code()};
    CHECK_THROWS_WITH(Handshake({unknown}, Network::Loopback, archive, Waker()),
                      doctest::Contains("is not a loopback address"));
    CHECK_THROWS_WITH(Handshake({unknown, hosting}, Network::Loopback, archive, Waker()),
                      doctest::Contains("is not a loopback address"));
    CHECK(Handshake({{{"", 0}, new_code()}, hosting}, Network::Loopback, archive, Waker())
              .invitation()
              .address.host == "127.0.0.1");
}

// Two real programs, through a relay on the loopback address.
#include <doctest/doctest.h>

#include "net/relay.hpp"
#include "program/console.hpp"
#include "program/hosting.hpp"
#include "program/ordeal.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

const std::string shared_code = "k7mq-2x9f-d4hw-8c3t";

Launch hosting(std::vector<std::string> more) {
    more.insert(more.begin(),
                {"host", "kaos", "--listen", "127.0.0.1:0", "--code", shared_code, "--x-name", "Ann"});
    return {more};
}

Launch joining(std::uint16_t port, const std::string& view) {
    return {{"join", fmt::format("127.0.0.1:{}", port), "--code", shared_code, "--name", "Bob", view}};
}

}  // namespace

TEST_CASE("games through cuts and kills end with the same record on both sides") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Ordeal ordeal = play_through_mishaps(seed);
        CAPTURE(ordeal.hosts_record);
        CAPTURE(ordeal.guests_record);
        CAPTURE(ordeal.errors);
        CHECK(ordeal.ended_alike());
    }
}

TEST_CASE("the full screen plays plain mode, with an undo, a draw and a rematch") {
    Console ann(hosting({"--speed", "off"}));
    Relay relay(1);
    relay.lead_to(port_of(ann));
    Console bob(joining(relay.port(), "--plain"));
    REQUIRE(ann.shows("Your move"));
    CHECK(bob.shows("Waiting for Ann (X)."));
    ann.send("i");
    CHECK(ann.shows("Hints are off"));
    ann.send("\t");
    CHECK(ann.shows("A game with a friend can be studied"));
    ann.send("5");
    CHECK(ann.shows("Bob is thinking"));
    ann.send("u");
    REQUIRE(bob.shows("Ann (X) asks to take their last move back."));
    bob.send("yes\n");
    REQUIRE(ann.shows("Bob lets you take the move back."));

    bob.send("draw\n");
    REQUIRE(ann.shows("Bob (O) offers a"));
    ann.send("y");
    REQUIRE(bob.shows("A rematch, with sides swapped?"));
    bob.send("yes\n");
    REQUIRE(ann.shows("A rematch is offered"));
    ann.send("n");
    REQUIRE(ann.shows("X to move. Bob is thinking"));
    bob.send("7\n");
    REQUIRE(ann.shows("Your move"));
    bob.send("resign\n");
    REQUIRE(ann.shows("You win! Bob (X) resigned."));
    bob.send("no\n");
    CHECK(bob.exit_status() == 0);
    CHECK(ann.shows("Your friend has left."));
}

TEST_CASE("a link that goes dead is shown on both sides, and the game then goes on") {
    Console ann(hosting({"--speed", "off", "--clock", "5"}));
    Relay relay(1);
    relay.lead_to(port_of(ann));
    Console bob(joining(relay.port(), "--ascii"));
    REQUIRE(ann.shows("Your move"));
    relay.freeze(true);
    ann.send("5");
    CHECK(ann.shows("NO LINK"));
    CHECK(bob.shows("NO LINK"));
    relay.freeze(false);
    CHECK(bob.shows("Your move"));
}

TEST_CASE("a game from the menus goes on with Continue, after both programs were killed") {
    const std::array<Scratch, 2> homes;
    const auto launch = [&](int home) {
        return Launch{{"--speed", "off"}, {"HOME=" + homes[home].folder().string()}};
    };
    {
        Console ann(launch(0));
        Console bob(launch(1));
        REQUIRE((ann.shows("Play Kaos") && bob.shows("Play Kaos")));
        ann.send(key::enter + "jjhh" + "kk" + key::enter);  // O is a friend online.
        const std::string invitation =
            fmt::format("127.0.0.1:{} {}", port_of(ann), word_after(ann, "Code  "));
        bob.send(key::enter + "\x1bOFk" + key::enter + invitation + key::enter);
        REQUIRE(ann.shows("Your move"));
        ann.send("5");
        REQUIRE(bob.shows("Your move"));
    }
    Console bob(launch(1));
    REQUIRE(bob.shows("over the network"));
    bob.send(key::enter);
    CHECK(bob.shows("Nobody answers"));
    Console ann(launch(0));
    REQUIRE(ann.shows("Continue"));
    ann.send(key::enter);
    REQUIRE(bob.shows("Your move"));
    bob.send("1");
    CHECK(ann.shows("last move: O 1"));
}

TEST_CASE("without --code, join takes the code from the environment or asks for it") {
    Console ann(hosting({"--speed", "off"}));
    const std::vector<std::string> arguments{"join", fmt::format("127.0.0.1:{}", port_of(ann)), "--plain"};
    {
        Console bob({arguments, {"MILLSTACK_CODE=" + shared_code}});
        CHECK(bob.shows("Waiting for Ann (X)."));
    }
    Console bob({arguments});
    REQUIRE(bob.shows("The host's code:"));
    bob.send(uppercase(shared_code) + "\n");
    CHECK(bob.shows("Waiting for Ann (X)."));
    CHECK(run("join 127.0.0.1:1").status == 2);
}

TEST_CASE("a wrong code, a short one or a bad address is refused with its cause") {
    Console ann(hosting({}));
    const Result wrong = run(fmt::format("join 127.0.0.1:{} --code 0000000000000000", port_of(ann)));
    CHECK(wrong.status == 1);
    CHECK(wrong.errors == "millstack: the host refuses: the code is wrong\n");
    CHECK(run("host kaos --listen 127.0.0.1:0 --code abc").status == 2);
    CHECK(run("join 127.0.0.1:99999 --code 0000000000000000").status == 2);
    CHECK(run("host kaos --listen 127.0.0.1:0 -x 2 -o 3").status == 2);
}

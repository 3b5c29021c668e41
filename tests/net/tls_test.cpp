// The link's encryption: against the openssl command as an independent peer, and through a meddling relay.
#include <doctest/doctest.h>

#include "bots/bot_process.hpp"
#include "millstack/support/text.hpp"
#include "net/links.hpp"
#include "net/relay.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::net;
using namespace millstack::test;

namespace {

/// From Python's hashlib.scrypt(b"k7mq2x9fd4hw8c3t", salt=b"millstack 2", n=32768, r=8, p=1, dklen=32).
const std::string the_key = "533c5853583eafbf6158332390e3bb1cc502d74c69206b8ef61bf891da5b472d";

using Process = bots::BotProcess;

struct Openssl : Process {
    explicit Openssl(std::vector<std::string> words, bool has_key = true)
        : Process({command(std::move(words), has_key)}) {}

    static std::vector<std::string> command(std::vector<std::string> words, bool has_key) {
        words.insert(words.begin(), "openssl");
        if (has_key) words.insert(words.end(), {"-psk", the_key, "-psk_identity", "millstack 2"});
        return words;
    }

    /// The next line that holds this text. Empty if the output ends first.
    std::string line_with(std::string_view text) {
        for (Output heard; (heard = read_line(std::chrono::seconds(30))).kind == Output::Kind::Line;) {
            if (heard.text.find(text) != std::string::npos) return std::string(trim(heard.text));
        }
        return "";
    }

    Address address() { return Address::parse(words_of(line_with("ACCEPT")).at(1)); }
};

}  // namespace

TEST_CASE("openssl s_client gets in with the key, by X25519 and without a ticket") {
    HostEnd host;
    Openssl client({"s_client", "-tls1_3", "-connect", host.address().text()});
    CHECK(client.line_with("Temp Key").find("X25519") != std::string::npos);
    client.write("millstack 2 join Bob\n");
    CHECK(host.next() == "up Bob");
    CHECK(client.line_with("millstack") == "millstack 2 welcome");
    host.link->send("the end\n");
    CHECK(client.line_with("e") == "the end");
}

TEST_CASE("a host takes no other group, no older version and no client without the key") {
    HostEnd host;
    for (const auto& [option, has_key] :
         {std::pair("-groups=ffdhe8192:P-521", true), {"-tls1_2", true}, {"-tls1_3", false}}) {
        Openssl client({"s_client", option, "-connect", host.address().text()}, has_key);
        client.write("millstack 2 join Eve\n");
        CHECK(client.line_with("welcome").empty());
    }
    CHECK_FALSE(host.link->take());
}

TEST_CASE("a guest joins openssl s_server, if that has the key") {
    Openssl server({"s_server", "-tls1_3", "-nocert", "-accept", "127.0.0.1:0"});
    GuestEnd guest(server.address());
    CHECK(server.line_with(" join ").starts_with("millstack 2 join Bob"));
    server.write("millstack 2 welcome\n");
    CHECK(guest.next() == "up ");
}

TEST_CASE("a guest refuses a server that has a certificate in place of the key") {
    const Scratch scratch;
    const std::string pem = (scratch / "server.pem").string();
    Openssl({"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-keyout", pem, "-out",
             pem},
            false)
        .line_with("never");
    Openssl server({"s_server", "-tls1_3", "-cert", pem, "-accept", "127.0.0.1:0"}, false);
    GuestEnd guest(server.address());
    CHECK(guest.next() == "given up the host refuses: the code is wrong");
}

TEST_CASE("a relay can read nothing, and what it has recorded lets nobody in") {
    HostEnd host;
    Relay relay(1);
    relay.lead_to(host.port);
    GuestEnd guest({"127.0.0.1", relay.port()});
    REQUIRE(host.next().starts_with("up Bob"));
    REQUIRE(guest.next() == "up ");
    guest.link->send("move 5 0 0 0\n");
    REQUIRE(host.next() == "line move 5 0 0 0");
    const auto [from_guest, from_host] = relay.recording();
    for (const char* secret : {"k7mq", "Bob", "join", "welcome", "move"})
        CHECK((from_guest + from_host).find(secret) == std::string::npos);

    const Descriptor replayer = dial(host.port);
    say(replayer, from_guest);
    all_heard(replayer);
    guest.link->send("still here\n");
    CHECK(host.next() == "line still here");
}

TEST_CASE("a byte that is changed, dropped or replayed only drops the link, which then recovers") {
    HostEnd host;
    Relay relay(2);
    relay.lead_to(host.port);
    GuestEnd guest({"127.0.0.1", relay.port()});
    for (const auto meddling : {Relay::Meddling::Change, Relay::Meddling::Drop, Relay::Meddling::Replay}) {
        REQUIRE(host.next().starts_with("up Bob"));
        REQUIRE(guest.next() == "up ");
        relay.meddle(meddling);
        guest.link->send(join(std::vector<std::string>(20, "move 5 0 0 0\n"), ""));
        guest.link->send("more\n");
        std::string event;
        while ((event = host.next()).starts_with("line"))
            CHECK((event == "line move 5 0 0 0" || event == "line more"));
        CHECK(event.starts_with("down "));
        CHECK(guest.next().starts_with("down "));
    }
    CHECK(host.next().starts_with("up Bob"));
}

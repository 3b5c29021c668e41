// The clocks of a game with a friend.
#include <doctest/doctest.h>

#include "net/friends.hpp"

using namespace millstack;
using namespace millstack::controller;
using namespace millstack::test;
using records::TimeLeft;

namespace {

/// The guest is to move, with a minute left.
struct TimedFriends : Friends {
    TimedFriends() : Friends(timed(two_people(), "1")) { play("5"); }
};

}  // namespace

TEST_CASE("a friend's move waits for the last to be shown, but only as long as that takes at normal speed") {
    Friends pair(timed(two_people(), "1+2"));
    pair.host->pacing.animating = true;
    pair.play("5");
    pair.wait(100ms);
    pair.guest->choose("1");
    pair.wait(199ms);
    CHECK(pair.host->moves() == "5");
    pair.wait(1ms);
    CHECK(pair.host->moves() == "5 1");
    pair.wait(1300ms);
    CHECK(pair.host->left() == TimeLeft(61s, 61'900ms));
}

TEST_CASE("nothing that the mover does at the keyboard stops the clock") {
    TimedFriends pair;
    pair.play("1 2");
    SUBCASE("watching again") {
        pair.guest->pacing.animating = true;
    }
    SUBCASE("offering a draw") {
        CHECK(pair.guest->submit(action::OfferDraw{}).empty());
    }
    SUBCASE("asking to undo") {
        CHECK(pair.guest->submit(action::Undo{}).empty());
    }
    SUBCASE("pausing") {
        CHECK(pair.guest->submit(action::Pause{}) == "this game can't be paused");
    }
    pair.wait(0s);
    pair.wait(59s);
    CHECK(pair.host->left() == TimeLeft(60s, 1s));
    pair.wait(1s);
    CHECK(pair.host->outcome() == Outcome{Side::X, Ending::Time});
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("an offer that is left unanswered doesn't keep the mover from moving") {
    TimedFriends pair;
    pair.guest->submit(action::OfferDraw{});
    pair.wait(1s);
    pair.play("1");
    CHECK(pair.host->moves() == "5 1");
    CHECK_FALSE(pair.host->referee.draw_offer());
}

TEST_CASE("time that was spent stays spent, though a program starts again from an older save") {
    TimedFriends pair;
    const std::string saved = pair.guest.text();
    pair.wait(5s);
    pair.cut();
    pair.restart(pair.guest, saved);
    pair.wait(20s);
    pair.connect();
    pair.settle();
    CHECK(pair.guest->left() == TimeLeft(60s, 55s));

    pair.wait(30s);
    pair.cut();
    pair.restart(pair.host, saved);
    pair.connect();
    pair.settle();
    CHECK(pair.host->left() == TimeLeft(60s, 25s));
    CHECK(pair.guest->left() == TimeLeft(60s, 25s));
}

TEST_CASE("a move that a dead link swallows costs its maker nothing") {
    TimedFriends pair;
    pair.wait(58s);
    pair.guest->choose("1");
    pair.host.wait(6s);
    CHECK_FALSE(pair.host->outcome());
    pair.cut();
    pair.wait(30s);
    pair.connect();
    pair.settle();
    CHECK(pair.host->moves() == "5 1");
    CHECK(pair.host->left() == TimeLeft(60s, 2s));
    CHECK(pair.guest.text() == pair.host.text());
}

TEST_CASE("lag is free up to two seconds a move, and the rest is charged on both machines") {
    for (const auto& [lag, left] : {std::pair(2300ms, 50'000ms), {5300ms, 47'000ms}}) {
        TimedFriends pair;
        pair.wait(10s);
        pair.guest->choose("1");
        pair.host.wait(lag);  // The first 300 ms are the time in which 5 could have been shown.
        pair.settle();
        CHECK(pair.host->left()[Side::O] == left);
        CHECK(pair.guest.text() == pair.host.text());
    }
}

TEST_CASE("a program that stops its own clock loses on the other side's") {
    for (const bool host_stalls : {false, true}) {
        Friends pair(timed(two_people(), "0.1"));
        if (!host_stalls) pair.play("5");
        Machine& honest = host_stalls ? pair.guest : pair.host;
        honest.wait(host_stalls ? 7999ms : 8299ms);
        honest.hear("status 1 0 6000 6000");
        CHECK_FALSE(honest->outcome());
        honest.wait(1ms);
        SUBCASE("by a ping") {
            honest.hear("ping");
        }
        SUBCASE("by a move that comes too late") {
            (host_stalls ? pair.host : pair.guest)->choose("1");
        }
        pair.settle();
        CHECK(honest->outcome() == Outcome{host_stalls ? Side::O : Side::X, Ending::Time});
        CHECK(pair.both_know_the_result());
        CHECK(pair.guest.text() == pair.host.text());
    }
}

TEST_CASE("the friend's word can't take a clock that has time left, or a game whose link is up") {
    for (const auto& [line, reason] :
         {std::pair("overtime 1 0 0", "there is time left"), {"claim 1 0 0", "the link has not been down"}}) {
        TimedFriends pair;
        pair.play("1");
        pair.guest.hear(line);
        CHECK(pair.guest.end.fault.ends_with(reason));
        CHECK_FALSE(pair.guest->outcome());
    }
    TimedFriends pair;
    pair.guest->choose("1");
    pair.guest.hear("status 1 1 60000 0");
    pair.guest.hear("status 1 1 60000 0");
    CHECK(pair.guest->left()[Side::O] == 52s);
}

TEST_CASE("after a minute without a link the one who stayed may claim the game, and two claims make a draw") {
    TimedFriends pair;
    pair.cut();
    pair.wait(59s);
    CHECK(pair.host->submit(action::Claim{}) ==
          "a game can be claimed once its link has been down for a minute");
    CHECK(pair.host->referee.next_poll() == pair.host->now + 1s);
    pair.wait(1s);
    CHECK(pair.host->count<report::ClaimAllowed>() == 1);
    CHECK(pair.host->left() == TimeLeft(60s, 60s));

    std::optional<Outcome> expected;
    SUBCASE("the host claims") {
        pair.host->submit(action::Claim{});
        expected = {Side::X, Ending::Abandoned};
    }
    SUBCASE("the guest claims") {
        pair.guest->submit(action::Claim{});
        expected = {Side::O, Ending::Abandoned};
    }
    SUBCASE("both claim") {
        pair.host->submit(action::Claim{});
        pair.guest->submit(action::Claim{});
        expected = {std::nullopt, Ending::Abandoned};
    }
    SUBCASE("neither claims") {}
    pair.connect();
    pair.settle();
    CHECK(records::read_record(pair.host.text()).record.outcome() == expected);
    CHECK(pair.guest.text() == pair.host.text());
    CHECK_FALSE(pair.host->referee.may_claim());
}

TEST_CASE("a player whose own program was suspended can't claim, but one whose friend never answers can") {
    TimedFriends pair;
    pair.guest.notice(net::TransportEvent::Kind::Suspended, "this program was suspended");
    pair.host.notice(net::TransportEvent::Kind::Up, "");
    pair.guest.wait(1h);
    pair.host.wait(1min);
    CHECK_FALSE(pair.guest->referee.may_claim());
    CHECK(pair.host->referee.may_claim());
}

TEST_CASE("the friend is not charged for a silence that ends in a new connection, or in our leaving") {
    TimedFriends pair;
    pair.wait(57s);
    pair.host.wait(5s);
    SUBCASE("a new connection") {
        pair.connect();
        pair.settle();
    }
    SUBCASE("leaving") {
        pair.host->referee.adjourn(pair.host->now);
    }
    CHECK(pair.host->left() == TimeLeft(60s, 3s));
}

TEST_CASE("a view that is blocked while the friend's move arrives gains no time by it") {
    TimedFriends pair;
    pair.guest->choose("1");
    pair.host.end.arrived.push_back({net::TransportEvent::Kind::Line, pair.guest.end.sent.front()});
    pair.host.wait(32'300ms);
    CHECK(pair.host->moves() == "5 1");
    CHECK(pair.host->left() == TimeLeft(30s, 60s));
}

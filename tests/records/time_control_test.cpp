#include "millstack/records/time_control.hpp"

#include <doctest/doctest.h>

#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;
using namespace std::chrono_literals;

TEST_CASE("a time control is minutes and seconds, with or without decimals") {
    CHECK(parse_time_control("5+3") == TimeControl{5min, 3s});
    CHECK(parse_time_control("0.5+0") == TimeControl{30s, 0s});
    CHECK(parse_time_control(".05 + 1.5") == TimeControl{3s, 1500ms});
    CHECK(parse_time_control("010") == TimeControl{10min, 0s});
    CHECK(parse_time_control("0.01666666666+0") == TimeControl{1s, 0s});
    CHECK(parse_time_control("1440+3600") == TimeControl{24h, 1h});
    CHECK(time_control_text({150s, 3s}) == "2.5+3");
}

TEST_CASE("anything else is refused with its cause") {
    const auto refusal_of = [](std::string_view text) { return error_of([&] { parse_time_control(text); }); };
    for (const char* text : {"", "+", "5+", "+3", ".", "5+3+1", "-1+0", "5+-1", "1e3+0", "5:00", "1.2.3",
                             "1,5+0", "nan", "99999999999999999999+0"}) {
        CAPTURE(text);
        CHECK(refusal_of(text).starts_with("a clock is minutes, a plus sign and seconds a move"));
    }
    for (const char* text : {"0+5", "0.000001+0", "1440.1+0"})
        CHECK(refusal_of(text) == "a clock's minutes must be more than 0 and at most 1440");
    CHECK(refusal_of("5+3601") == "a clock's seconds a move must be at most 3600");
}

TEST_CASE("every time reads back to the millisecond") {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const TimeControl control{1ms + random.below(86'400'000) * 1ms, random.below(3'600'000) * 1ms};
        REQUIRE(parse_time_control(time_control_text(control)) == control);
        REQUIRE(parse_seconds(seconds_text(control.base)) == control.base);
    }
}

TEST_CASE("version 2: a game keeps its clock and the time left") {
    const Record record = read_record(fixture("version-2-timed.pgn")).record;
    CHECK(record.time_control == TimeControl{150s, 3s});
    CHECK(record.time_left == TimeLeft{131'250ms, 155'998ms});
    CHECK(moves_of(record) == "d2 f4 d6 b4");
    CHECK_FALSE(read_record(fixture("version-1-kaos.pgn")).record.time_control);
}

TEST_CASE("a wrong clock tag is refused with its line, but only in version 2") {
    const std::string file = fixture("version-2-timed.pgn");
    CHECK(
        refusal(edited(file, "2.5+3", "soon")).starts_with(R"(line 9: [Clock "soon"]: a clock is minutes)"));
    CHECK(refusal(edited(file, "131.25", "-1"))
              .starts_with(R"(line 10: [XTimeLeft "-1"]: the time left must be)"));
    CHECK(refusal(edited(file, "[Clock", "[Clack")).ends_with("there is no Clock tag to go with this"));
    CHECK(read_record(edited(file, "[OTimeLeft", "[Other")).record.time_left == TimeLeft{131'250ms, 150s});
    CHECK_FALSE(read_record(edited(file, "Millstack 2", "Millstack 1")).record.time_control);
    CHECK_FALSE(read_record("[Clock \"W/1:39:56\"] d2 f4 *").record.time_control);
}

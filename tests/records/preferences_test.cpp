// The settings fixture stands for files that people have: never change it.
#include "millstack/records/preferences.hpp"

#include <doctest/doctest.h>

#include "records/mishaps.hpp"
#include "records/reading.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

TEST_CASE("settings are read however they are spaced, and a change keeps every other line") {
    const Scratch scratch;
    const auto file = scratch.put("settings", fixture("settings.conf"));
    Preferences preferences(file);
    CHECK(preferences.get("theme") == "midnight");
    CHECK(preferences.get("speed") == "fast");
    CHECK(preferences.get("ascii") == "on");
    CHECK(!preferences.get("level"));
    CHECK(preferences.warning().empty());

    preferences.set("speed", "slow");
    preferences.set("level", "4");
    CHECK(read_file(file) == edited(fixture("settings.conf"), "Speed=fast", "speed = slow") + "level = 4\n");
}

TEST_CASE("two copies keep each other's changes") {
    const Scratch scratch;
    const auto file = scratch / "config/millstack/settings";
    Preferences first(file);
    Preferences second(file);
    CHECK(scratch.listing().empty());
    first.set("theme", "paper");
    second.set("speed", "off\ntheme = none");
    CHECK(read_file(file) == "theme = paper\nspeed = off?theme = none\n");
}

TEST_CASE("a line that makes no sense is reported and kept, and the rest is used") {
    const Scratch scratch;
    const auto file = scratch.put("settings", "\uFEFFtheme\u00A0= \x1b[0m\r\nspeed fast");
    Preferences preferences(file);
    CHECK(preferences.get("theme") == "?[0m");
    CHECK(preferences.warning() ==
          fmt::format("Line 2 of {}, \"speed fast\", is ignored: it is not name = value.", file.string()));
    preferences.set("theme", "paper");
    CHECK(read_file(file) == "theme = paper\nspeed fast\n");
}

TEST_CASE("a file in Windows-1252 gets a warning, and is saved as UTF-8") {
    const Scratch scratch;
    const auto file = scratch.put("settings", "name = Zo\xEB\n");
    Preferences preferences(file);
    CHECK(preferences.get("name") == "Zoë");
    CHECK(preferences.warning() == file.string() + ": Text that is not Unicode is read as windows-1252.");
    preferences.set("theme", "paper");
    CHECK(read_file(file) == "name = Zoë\ntheme = paper\n");
}

TEST_CASE("a file that can't be read is never replaced") {
    const OrdinaryUser user;
    const Scratch scratch;
    const auto binary = scratch.put("binary", std::string(16, '\0'));
    const auto secret = scratch.put("secret", "theme = midnight");
    std::filesystem::permissions(secret, std::filesystem::perms::owner_write);
    for (const auto& file : {binary, secret}) {
        Preferences preferences(file);
        CHECK(preferences.warning().starts_with("Can't read " + file.string()));
        CHECK(error_of([&] { preferences.set("theme", "paper"); }).starts_with(file.string()));
        CHECK(preferences.get("theme") == "paper");
        CHECK(std::filesystem::file_size(file) == 16);
    }
}

TEST_CASE("without a file, a change lasts as long as the program") {
    Preferences preferences(std::nullopt);
    CHECK(error_of([&] { preferences.set("theme", "paper"); }) == "can't save theme: HOME is not set");
    CHECK(preferences.get("theme") == "paper");
}

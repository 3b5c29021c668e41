#include <doctest/doctest.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <functional>

#include "millstack/records/folders.hpp"
#include "millstack/support/descriptor.hpp"
#include "records/mishaps.hpp"
#include "records/reading.hpp"
#include "records/scratch.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;
namespace fs = std::filesystem;

namespace {

std::function<void(int descriptor)> on_sync;

}  // namespace

// Takes the place of the system's, since only a power cut would show what that does.
extern "C" int fsync(int fd) {
    if (on_sync) on_sync(fd);
    return 0;
}

TEST_CASE("a file that can't be loaded is named, with the cause") {
    const Scratch scratch;
    const auto why = [&](const fs::path& file) {
        return edited(error_of([&] { load_record(file, {&kaos_game()}); }), scratch.folder().string(), "");
    };
    CHECK(why(scratch / "none\x1b") == "/none?: No such file or directory");
    CHECK(why(scratch.folder()) == ": Is a directory");
    CHECK(why(scratch.put("game", "5\n0")) == "/game: line 2: 0: there is no square 0");

    fs::resize_file(scratch / "game", 16 << 20);
    CHECK(read_file(scratch / "game").size() == 16 << 20);
    fs::resize_file(scratch / "game", (16 << 20) + 1);
    CHECK(why(scratch / "game") == "/game: it is larger than the limit of 16 MB");
}

TEST_CASE("writing replaces a file whole and keeps its permissions") {
    const Scratch scratch;
    const fs::path file = scratch.put("game", "the old bytes");
    const auto permissions = static_cast<fs::perms>(0662);
    fs::permissions(file, permissions);
    std::ifstream reading_meanwhile(file);

    write_file(file, "new");
    CHECK(read_file(file) == "new");
    CHECK(reading_meanwhile.get() == 't');
    CHECK(fs::status(file).permissions() == permissions);
    CHECK(scratch.listing() == "game");
}

TEST_CASE("a replaced file keeps its owner and group" * doctest::skip(::geteuid() != 0)) {
    const Scratch scratch;
    const fs::path file = scratch.put("game", "old");
    REQUIRE(::chown(file.c_str(), 1234, 5678) == 0);
    write_file(file, "new");
    struct stat status {};
    REQUIRE(::stat(file.c_str(), &status) == 0);
    CHECK(status.st_uid == 1234);
    CHECK(status.st_gid == 5678);
}

TEST_CASE("a file has the time stamp that it is given as soon as it has its name") {
    const Scratch scratch;
    const auto earlier =
        std::chrono::floor<std::chrono::seconds>(fs::file_time_type::clock::now()) - std::chrono::hours(1);
    std::optional<fs::file_time_type> seen;
    on_sync = [&](int) {
        if (fs::exists(scratch / "game")) seen = fs::last_write_time(scratch / "game");
    };
    write_file(scratch / "game", "5", Durability::PowerCut, earlier);
    on_sync = nullptr;
    CHECK((seen == earlier));
}

TEST_CASE("clearing drafts away spares one that is being written") {
    const Scratch scratch;
    const Descriptor in_use(scratch.put(".millstack-draft-1", "half"), O_WRONLY);
    REQUIRE(::flock(in_use.number(), LOCK_EX) == 0);
    scratch.put(".millstack-draft-2", "half");
    on_sync = [&](int) { remove_drafts_beside(scratch / "game"); };
    write_file(scratch / "game", "whole");
    on_sync = nullptr;
    CHECK(scratch.listing() == ".millstack-draft-1 game");
}

TEST_CASE("to outlast a power cut, the bytes are synced before the rename and the folder after it") {
    const Scratch scratch;
    fs::create_directory(scratch / "real");
    const fs::path file = scratch.put("real/game", "old");
    fs::create_symlink(file, scratch / "link");
    std::vector<std::string> syncs;
    on_sync = [&](int descriptor) {
        const bool is_folder = ::faccessat(descriptor, "game", F_OK, 0) == 0;
        syncs.push_back(fmt::format("{} with {}", is_folder ? "folder" : "draft", read_file(file)));
    };
    write_file(scratch / "link", "new", Durability::PowerCut);
    write_file(scratch / "link", "newer", Durability::Kill);
    on_sync = nullptr;
    CHECK(join(syncs, ", ") == "draft with old, folder with new");
}

TEST_CASE("every new folder is the user's alone, and one that was there is left as it is") {
    const Scratch scratch;
    const auto shared = static_cast<fs::perms>(0755);
    fs::permissions(scratch.folder(), shared);
    CHECK(make_folder(scratch / ".local/state/millstack"));
    for (const char* folder : {".local", ".local/state", ".local/state/millstack"})
        CHECK(fs::status(scratch / folder).permissions() == fs::perms::owner_all);
    CHECK(!make_folder(scratch.folder()));
    CHECK(fs::status(scratch.folder()).permissions() == shared);
}

TEST_CASE("writing goes through symbolic links, even to a file that isn't there yet") {
    const Scratch scratch;
    fs::create_symlink("game", scratch / "inner");
    fs::create_symlink(scratch / "inner", scratch / "outer");
    for (const char* bytes : {"first", "second"}) {
        write_file(scratch / "outer", bytes);
        CHECK(read_file(scratch / "game") == bytes);
        CHECK(fs::is_symlink(scratch / "outer"));
    }
    fs::create_symlink("loop", scratch / "loop");
    CHECK(error_of([&] { write_file(scratch / "loop", ""); }).ends_with("levels of symbolic links"));
}

TEST_CASE("a pipe is written to, not replaced, and never waited for") {
    const Scratch scratch;
    const fs::path pipe = scratch / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    CHECK(error_of([&] { write_file(pipe, "5"); }).starts_with("can't write "));

    const Descriptor reader(pipe, O_RDONLY | O_NONBLOCK);
    write_file(pipe, "5");
    char byte = 0;
    CHECK(::read(reader.number(), &byte, 1) == 1);
    CHECK(byte == '5');
    CHECK(fs::is_fifo(pipe));
}

TEST_CASE("a file that output is redirected to is added to, not replaced") {
    const Scratch scratch;
    const Descriptor log(scratch.put("log", "before "), O_WRONLY | O_APPEND);
    const int original = ::dup(STDERR_FILENO);
    ::dup2(log.number(), STDERR_FILENO);
    const std::string error = error_of([&] { write_file(scratch / "log", "after"); });
    ::dup2(original, STDERR_FILENO);
    ::close(original);
    CHECK(error == "no error");
    CHECK(read_file(scratch / "log") == "before after");
}

TEST_CASE("a failed write leaves the old file, and nothing else") {
    const OrdinaryUser user;
    const Scratch scratch;
    const fs::path file = scratch.put("game", "old");
    const auto write = [&] { write_file(file, "more than there is room for"); };

    CHECK(error_of([&] {
              const FullDisk full;
              write();
          }) == fmt::format("can't write {}: File too large", file.string()));
    for (const fs::path& protected_path : {file, scratch.folder()}) {
        fs::permissions(protected_path, fs::perms::owner_write, fs::perm_options::remove);
        CHECK(error_of(write).ends_with("game: Permission denied"));
        fs::permissions(protected_path, fs::perms::owner_write, fs::perm_options::add);
    }
    CHECK(error_of([&] { write_file(scratch / "none/game", ""); }).ends_with("No such file or directory"));
    CHECK(error_of([&] { write_file(scratch.folder(), ""); }).ends_with("Is a directory"));
    CHECK(read_file(file) == "old");
    CHECK(scratch.listing() == "game");
}

TEST_CASE("the folders follow the XDG specification") {
    ::setenv("HOME", "/home/ann", 1);
    ::setenv("XDG_STATE_HOME", "/state", 1);
    ::setenv("XDG_CONFIG_HOME", "relative", 1);
    CHECK(state_folder() == "/state/millstack");
    CHECK(config_folder() == "/home/ann/.config/millstack");
    ::setenv("XDG_STATE_HOME", "", 1);
    CHECK(state_folder() == "/home/ann/.local/state/millstack");
    ::unsetenv("HOME");
    CHECK(!state_folder());
}

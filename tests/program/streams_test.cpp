// Standard output and error that are closed.
#include <doctest/doctest.h>

#include <ostream>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

/// Plays two moves from a pipe, and returns the exit status and what came out of the streams that are open.
std::string played_with(std::string_view options_and_redirections) {
    const std::string script =
        fmt::format("echo 5 1 | \"$0\" kaos {}; echo \"status $?\"", options_and_redirections);
    Console console({.arguments = {"-c", script, MILLSTACK_BINARY}, .program = "sh"});
    REQUIRE(console.exit_status() == 0);
    return console.output();
}

}  // namespace

TEST_CASE("a closed standard output is named as the cause") {
    CHECK(played_with(">&-") == "millstack: the standard output is closed\r\nstatus 1\r\n");
}

TEST_CASE("no file is taken for a closed stream") {
    const Scratch scratch;
    const auto saved_with = [&](std::string_view redirection) {
        const std::string file = scratch.put("game.pgn", "");
        played_with(fmt::format("--seed 1 --save '{}' {}", file, redirection));
        return contents(file);
    };
    CHECK(saved_with("").ends_with("1. 5 1 *\n"));
    CHECK(saved_with("2>&-") == saved_with(""));
    CHECK(saved_with(">&- 2>&-").empty());

    CHECK(played_with("--save /dev/null 2>&-").ends_with("status 0\r\n"));
    CHECK(played_with("--save /dev/stderr 2>&-").ends_with("status 1\r\n"));
}

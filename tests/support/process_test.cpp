#include "millstack/support/process.hpp"

#include <doctest/doctest.h>

#include <csignal>

#include "build_kind.hpp"
#include "records/scratch.hpp"

using namespace millstack;

namespace {

using CommandWords = std::vector<std::string>;

std::string why_not_started(const std::string& program) try {
    const Process process({{program}});
    return "started";
} catch (const CannotStart& error) {
    return error.cause().substr(error.cause().find(": ") + 2);
}

std::string first_line_of(Process& process) {
    std::string text;
    while (process.is_output_open() && !text.ends_with('\n')) text += process.read(std::chrono::seconds(1));
    return std::string(trim(text));
}

}  // namespace

TEST_CASE("a command is cut at spaces outside quotation marks, and no shell reads it") {
    CHECK(Command::parse(R"( ./bots/one 'a b' "c d" $(e);f )").words ==
          CommandWords{"./bots/one", "a b", "c d", "$(e);f"});
    CHECK(Command::parse(R"(bot --opt="a b" --other='c "d"' "" "e\"f")").words ==
          CommandWords{"bot", "--opt=a b", "--other=c \"d\"", "", "e\"f"});
    CHECK(Command::parse("python3 o'brien/o'brien.py").words ==
          CommandWords{"python3", "o'brien/o'brien.py"});
    CHECK_THROWS_WITH(Command::parse("bot \"a b"),
                      "the command opens a quotation with \", and doesn't close it");
    CHECK_THROWS_WITH(Command::parse(" "), "the command is empty");

    const test::Scratch scratch;
    const std::string file = scratch.put("first try", "");
    CHECK(Command::parse(file).words == CommandWords{file});
}

TEST_CASE("a command for a shell stays the same words") {
    CHECK(Command{{"./kaos", "--level=2", "it's $HOME", "", "\x1b[2J"}}.for_shell() ==
          R"(./kaos --level=2 'it'\''s $HOME' '' '?[2J')");
}

TEST_CASE("a program that can't be started has its real cause named") {
    const test::Scratch scratch;
    const auto cause_for = [&](std::string_view text) {
        const std::filesystem::path script = scratch.put("script", text);
        permissions(script, std::filesystem::perms::owner_all);
        return why_not_started(script);
    };
    CHECK(cause_for("#!/bin/sh\n") == "started");
    CHECK(cause_for("#!/usr/bin/env -S sh -e\n") == "started");
    CHECK(cause_for("#!/bin/sh\r\n").starts_with("it has Windows (CRLF) line ends"));
    CHECK(cause_for("#!/usr/bin/env sh\r\n").starts_with("it has Windows (CRLF) line ends"));
    CHECK(cause_for("#!/bin/sh -e\r\n").starts_with("it has Windows (CRLF) line ends"));
    CHECK(cause_for("#!sh\n") == "its #! line needs a whole path, as in #!/usr/bin/env sh");
    CHECK(cause_for("#!/no/python -u\n") ==
          "its #! line names the interpreter /no/python, which is not installed");
    CHECK(cause_for("#!/usr/bin/env no-python\n") ==
          "its #! line names the interpreter no-python, which is not installed");
    CHECK(cause_for("\xEF\xBB\xBF#!/bin/sh\n") == "a byte-order mark stands before its #! line");
    if (!test::emulated) CHECK(cause_for("print(1)\n").ends_with("nor a script with a #! line"));
    CHECK(why_not_started(scratch.put("kaos.c", "")).starts_with("it is not executable"));
    CHECK(why_not_started(scratch.folder()) == "it is a folder");
    CHECK(why_not_started(scratch / "none") == "No such file or directory");
}

TEST_CASE("descendants are killed, even those that have detached themselves") {
    if (test::emulated) return;  // The emulator has no subreapers.
    for (const char* script :
         {"setsid sh -c 'echo $$; exec sleep 100' & wait", "(setsid sh -c 'sleep 100 & echo $!; wait' &)"}) {
        pid_t descendant = 0;
        {
            Process process({{"sh", "-c", script}});
            descendant = parse_number<pid_t>(first_line_of(process)).value();
            CHECK(kill(descendant, 0) == 0);
        }
        CHECK(kill(descendant, 0) == -1);
    }
}

TEST_CASE("a program's output can be a terminal, which changes no byte") {
    Process process({{"sh", "-c", "read word; test -t 1 && printf '%s\\t.\\n' $word"}},
                    Process::OutputKind::Terminal);
    process.write("hello\n");
    CHECK(first_line_of(process) == "hello\t.");
}

// Keeps the man page and the completions in step with the options that --help lists.
#include <doctest/doctest.h>

#include <map>
#include <ostream>
#include <set>

#include "program/console.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

using Words = std::set<std::string>;

const std::string packaging = PROJECT_FOLDER "/assets/packaging/";

/// The first words of the lines under a heading of --help, such as "-h" and "--help" of "  -h,--help".
Words listed_by_help(const std::string& command, const std::string& heading) {
    const std::string help = run(command + " --help").out;
    Words names;
    bool inside = false;
    for (const std::string_view line : split(help, '\n')) {
        if (!line.starts_with(' ')) inside = inside ? line.empty() : lowercase(line) == heading;
        const bool begins_entry = line.find_first_not_of(' ') < 12;
        if (!inside || !line.starts_with(' ') || !begins_entry) continue;
        for (const std::string_view word : words_of(line)) {
            for (const std::string_view name : split(word, ',')) {
                if (!name.empty()) names.emplace(name);
            }
            if (!word.ends_with(',')) break;
        }
    }
    return names;
}

/// The menu, whose name is empty, and each subcommand.
std::map<std::string, Words> options_of_each_command() {
    std::map<std::string, Words> options{{"", listed_by_help("", "options:")}};
    for (const std::string& command : listed_by_help("", "subcommands:"))
        options[command] = listed_by_help(command, "options:");
    return options;
}

Words first_words(std::string_view lines) {
    Words words;
    for (const std::string_view line : split(lines, '\n')) {
        if (!line.empty()) words.emplace(words_of(line).front());
    }
    return words;
}

Words completed(const std::string& words) {
    return first_words(run("__complete " + words).out);
}

}  // namespace

TEST_CASE("--version names the release, and each --help ends with its examples, line for line") {
    CHECK(run("--version").out == "millstack " MILLSTACK_VERSION "\n");
    const auto commands = options_of_each_command();
    CHECK(commands.size() == 15);
    for (const auto& entry : commands) {
        const std::string help = run(entry.first + " --help").out;
        CAPTURE(help);
        REQUIRE(contains(help, "Examples:\n"));
        const std::string examples = help.substr(help.rfind("Examples:\n") + 10);
        CHECK(contains(examples, "millstack " + entry.first));
        CHECK(contains(contents(PROJECT_FOLDER "/assets/help/examples.txt"), "]\n" + examples));
    }
}

TEST_CASE("the man page has an entry for every command and option, and for no other") {
    std::string page = contents(packaging + "millstack.6");
    std::erase(page, '\\');
    Words documented;
    for (std::size_t at = page.find("fB-"); at != std::string::npos; at = page.find("fB-", at + 1))
        documented.insert(page.substr(at + 2, page.find("fR", at) - at - 2));

    Words real;
    for (const auto& [command, options] : options_of_each_command()) {
        real.insert(options.begin(), options.end());
        CHECK(contains(page, fmt::format("fBmillstack{}{}fR", command.empty() ? "" : " ", command)));
    }
    CHECK(join(std::vector(documented.begin(), documented.end()), " ") ==
          join(std::vector(real.begin(), real.end()), " "));
}

TEST_CASE("completion offers each command's own options") {
    CHECK(completed("''") == listed_by_help("", "subcommands:"));
    for (const auto& entry : options_of_each_command()) {
        CAPTURE(entry.first);
        CHECK(completed(entry.first + " -") == entry.second);
    }
}

TEST_CASE("completion offers values, and files where a file is wanted") {
    CHECK(completed("morris -o 3 --rules ''") == Words{"classic", "standard", "twelve", "lasker"});
    CHECK(completed("morris --rules = s") == Words{"standard"});
    CHECK(completed("morris --rules=s") == Words{"--rules=standard"});
    CHECK(completed("kaos -x ''") == Words{"human", "computer", "1", "2", "3", "4", "5", "6"});
    CHECK(completed("analyze --time 5 ''") == Words{"kaos", "morris"});
    CHECK(completed("kaos --seed ''").empty());
    CHECK(completed("kaos --load ga") == Words{":files"});
    CHECK(completed("check kaos ./one ''") == Words{":files"});
    CHECK(completed("match kaos 1 2 c") == Words{"computer"});
    CHECK(completed("replay ''") == Words{":files"});
    CHECK(completed("replay game.pgn --g") == Words{"--game"});
}

TEST_CASE("Tab completes a command, an option, a value and a file in each shell") {
    const std::string zsh_setup = fmt::format(
        "mkdir f; cp '{}millstack.zsh' f/_millstack; fpath=(~/f $fpath); autoload compinit; compinit -u",
        packaging);
    const std::vector<std::pair<std::vector<std::string>, std::string>> shells{
        {{"bash", "--norc"}, fmt::format("source '{}millstack.bash'", packaging)},
        {{"zsh", "-f"}, zsh_setup},
        {{"fish", "--no-config"}, fmt::format("source '{}millstack.fish'", packaging)}};
    const std::string path = fmt::format(
        "PATH={}:{}", std::filesystem::path(MILLSTACK_BINARY).parent_path().string(), std::getenv("PATH"));
    for (const auto& entry : shells) {
        const std::string& shell = entry.first.front();
        CAPTURE(shell);
        if (shell != "bash" && std::system(fmt::format("command -v {} >/dev/null", shell).c_str()) != 0) {
            MESSAGE("not installed, so not tried");
            continue;
        }
        Console console({.arguments = {entry.first.back()},
                         .environment = {path, "TERM=vt100"},
                         .columns = 200,
                         .program = shell});
        console.send(entry.second + "; mkdir bin; ln -s '" MILLSTACK_BINARY
                                    "' bin; touch club.pgn; echo rea''dy\r");
        REQUIRE(console.shows("ready"));
        console.send("millstack mo\t--ru\tst\t--lo\tcl\t");
        CHECK(console.shows("millstack morris --rules standard --load club.pgn"));
        for (const std::string command : {"~/bin/millstack", "$HOME/bin/millstack", "bin/millstack"}) {
            console.send("\x15" + command + " ka\t--load=cl\t");  // Ctrl-U clears the line.
            CHECK(console.shows(command + " kaos --load=club.pgn"));
        }
    }
}

// Keeps the manual's tables of keys in step with the scenes' own.
#include <doctest/doctest.h>

#include <map>
#include <set>

#include "controller/harness.hpp"
#include "driver.hpp"
#include "millstack/records/files.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

using KeyNames = std::set<std::string>;

/// One spelling for what the manual and the screen call a key. An example of a spot's name stands for them
/// all.
void add_key_name(KeyNames& names, std::string_view word) {
    static const std::map<std::string, std::string> spellings{
        {"←", "left"},        {"→", "right"},  {"←→", "left right"}, {"↑↓", "up down"}, {"del", "delete"},
        {"dragging", "drag"}, {"5", "a-spot"}, {"d2", "a-spot"},     {"d5", "a-spot"}};
    const auto found = spellings.find(lowercase(word));
    const std::string spelled = found != spellings.end() ? found->second : lowercase(word);
    for (const std::string_view name : words_of(spelled)) names.emplace(name);
}

/// The first column of each table that has one of these headings.
KeyNames keys_in(const std::string& page, const std::vector<std::string_view>& headings) {
    const std::string text = records::read_file(TESTS_FOLDER "/../" + page);
    KeyNames names;
    for (const std::string_view heading : headings) {
        const std::size_t start = text.find(fmt::format("| {} | Does |\n", heading));
        REQUIRE_MESSAGE(start != std::string::npos, heading);
        const auto rows = split(std::string_view(text).substr(start, text.find("\n\n", start) - start), '\n');
        for (const std::string_view row : std::span(rows).subspan(2)) {
            for (const std::string_view item : split(split(row, '|').at(1), ',')) {
                std::string name(words_of(item).back());  // As in "a click".
                std::erase(name, '`');
                add_key_name(names, name);
            }
        }
    }
    return names;
}

/// Those that help lists, and the two that every board has in its bottom row.
KeyNames keys_of(std::initializer_list<ScenePtr> scenes) {
    KeyNames names{"?", "esc"};
    for (const ScenePtr& scene : scenes) {
        const KeyTable table = scene->keys();
        REQUIRE(table.find(Input::typed('?')) != nullptr);
        REQUIRE(table.find({Key::Escape}) != nullptr);
        for (const KeyTable::HelpRow& row : table.help()) {
            for (const std::string_view word : words_of(row.keys)) add_key_name(names, word);
        }
    }
    return names;
}

std::string keys_beyond(const KeyNames& known, const KeyNames& names) {
    std::vector<std::string> rest;
    std::ranges::set_difference(names, known, std::back_inserter(rest));
    return join(rest, " ");
}

KeyNames keys_of_games(Context& context) {
    const records::Record sliding{History(morris_at("XXX/XOO/.../OXOXO./.../OOX/OXX X 0 0"), true),
                                  {{}, {Level{1}}}};
    return keys_of({make_new_game(context, two_people()), make_new_game(context, sliding)});
}

}  // namespace

TEST_CASE("the manual lists the keys of a game, and no others") {
    Driver driver;
    const KeyNames real = keys_of_games(driver.context);
    const KeyNames listed = keys_in("docs/full-screen.md", {"In a game", "On the timeline"});
    CHECK(keys_beyond(real, listed) == "");
    CHECK(keys_beyond(listed, real) == "");
    CHECK(keys_beyond(real, keys_in("README.md", {"Key"})) == "");
}

TEST_CASE("and for each other board, its keys beyond those for moving and viewing") {
    Driver driver;
    Context& context = driver.context;
    const auto check_page = [](const KeyNames& listed, const KeyNames& real, KeyNames known) {
        known.insert({"arrows", "hjkl", "enter", "space", "a-spot", "click", "esc", "?", "q", "o"});
        known.insert(listed.begin(), listed.end());
        CHECK(keys_beyond(real, listed) == "");
        CHECK(keys_beyond(known, real) == "");
    };
    const KeyNames viewing{"+", "-",    "left", "right", "up", "down", "w",
                           "p", "pgup", "pgdn", "[",     "]",  "home", "end"};
    const KeyNames exercises = keys_in("docs/full-screen.md", {"In a lesson or a puzzle"});
    check_page(exercises, keys_of({make_lesson(context, kaos_game(), 0)}), viewing);
    check_page(exercises, keys_of({make_puzzle(context, engine::puzzles(kaos_game()), 0)}), viewing);
    const auto computers = controller::new_game(Position::start(morris_game()), {{Level{1}}, {Level{1}}});
    check_page(keys_in("docs/full-screen.md", {"While computers play"}),
               keys_of({make_new_game(context, computers)}), viewing);
    check_page(keys_in("docs/study.md", {"On the study board", "With the engine", "In a review"}),
               keys_of({make_study(context, two_people(morris_game()))}), {"+", "-", "w", "p"});
    check_page(keys_in("docs/study.md", {"In the editor"}),
               keys_of({make_editor(context, Position::start(morris_game()))}), {});
}

// Variations, comments and marks: the tree, and reading and writing them.
#include <doctest/doctest.h>

#include <algorithm>

#include "games.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "records/reading.hpp"

using namespace millstack;
using namespace millstack::records;
using namespace millstack::test;

namespace {

using TreeNode = MoveTree::Node;

/// A record's moves as they are saved, on one line.
std::string movetext(const Record& record) {
    std::string text = record_text(record);
    std::ranges::replace(text, '\n', ' ');
    return std::string(trim(text.substr(text.find("]  ") + 1)));
}

std::string resaved(std::string_view game, std::string_view moves) {
    return movetext(read_record(fmt::format("[Game \"{}\"]\n{}", game, moves)).record);
}

/// A game with moves added at random places.
Record random_study(const Position& start, Random& random) {
    Record record{random_game(start, random.next(), random.below(12))};
    MoveTree tree = record.tree();
    std::vector<TreeNode> nodes = tree.path_to(tree.last());
    nodes.push_back(TreeNode::Root);
    for (int count = 0; count < 40; ++count) {
        const TreeNode from = random.below(2) == 0 ? nodes.back() : random.pick(nodes);
        History history(start, true);
        for (const TreeNode node : tree.path_to(from)) history.push(tree.move(node));
        if (history.outcome()) continue;
        nodes.push_back(tree.add(from, random.pick(history.position().moves())));
        if (random.below(4) == 0) tree.set_notes(nodes.back(), {"a (note); #1", "!?", " $18"});
    }
    record.annotations = tree;
    return record;
}

}  // namespace

TEST_CASE("variations, comments and marks are saved as they were read") {
    for (const std::string_view moves :
         {"{First words} 1. d2! d6 2. f4 (2. b4 {or ) this} 2... f4 (2... d1?) 3. b6) (2. g1) 2... b4 $18 *",
          "1. d2 d6 (1... d6 2. f4 b4) *", "(1. d2 d6) (1. b4) *"}) {
        CHECK(resaved("morris", moves) == moves);
    }
    CHECK(resaved("kaos", "5 (4 (3) 4) 5 (1 2) 9") == "1. 5 (1. 4 4) (1. 3) 1... 5 (1... 1 2. 2) 2. 9 *");
}

TEST_CASE("a study that was saved in version 1 opens whole") {
    const std::string text = fixture("version-1-study.pgn");
    const Record record = read_record(text).record;
    CHECK(record.history.length() == 9);
    CHECK(record.tree().size() == 13);
    CHECK(record_text(record) == text);
}

TEST_CASE("a foreign record keeps when and where it was played, and is still read as ours") {
    const Record record = read_record(fixture("playok.txt")).record;
    const std::string text = record_text(record);
    CHECK(text.find("[Site \"PlayOK\"]\n[Date \"2026.03.14\"]") != std::string::npos);
    CHECK(record_text(read_record(text).record) == text);
}

TEST_CASE("every kind of comment is kept, as printable text that can't end early") {
    CHECK(resaved("morris", "d2 ; a } b\nd6 # two\n% three\nf4 {\x1b[2J  four｝ $2") ==
          "1. d2 {a ) b} 1... d6 {two three} 2. f4? {?[2J four} *");
    CHECK(resaved("morris", "d2 # a ｝ b") == "1. d2 {a ） b} *");
    CHECK(resaved("morris", "a1 b2 a4 b4 a7 {mill} !? xb2") == "1. a1 b2 2. a4 b4 3. a7xb2!? {mill} *");
    CHECK(resaved("morris", "a1 b2 a4 b4 a7 {mill}") == "1. a1 b2 2. a4 b4 {On a7: mill} 3. a7 *");
}

TEST_CASE("what can't be played in a variation is kept as a comment") {
    CHECK(resaved("morris", "d2 (a fine start) d6") == "1. d2 {(a fine start)} 1... d6 *");
    CHECK(resaved("morris", "d2 (b4 is (much) better) d6") == "1. d2 (1. b4 {is (much) better}) 1... d6 *");
    CHECK(resaved("morris", "a1 b2 a4 b4 g1 (3. a7)") == "1. a1 b2 2. a4 b4 3. g1 {(3. a7)} *");
    CHECK(resaved("morris", "d2 (b4;c3)\n) d6") == "1. d2 (1. b4 {c3)}) 1... d6 *");

    CHECK(read_record("[Game \"morris\"] d2 (a fine start)").note.empty());
    CHECK(read_record("[Game \"morris\"] a1 b2 a4 b4 g1 (3. a7)")
              .note.ends_with("a7: this move earns a capture, but none is given)."));
    const Reading reading = read_record("[Game \"morris\"]\nd2 d6 (1... b4 2. d2 f4)");
    CHECK(movetext(reading.record) == "1. d2 d6 (1... b4 {2. d2 f4}) *");
    CHECK(reading.note ==
          "Part of a variation can't be played, and is kept as a comment (line 2: d2: d2 is occupied).");
}

TEST_CASE("commands in a comment are kept, but are not its text") {
    Notes notes{"[%clk 0:01:00] a fine [%eval 0.3] start [%"};
    CHECK(notes.text() == "a fine start [%");
    CHECK(notes.command("eval") == "0.3");
    notes.set_text("too slow");
    CHECK(notes.comment == "[%clk 0:01:00] [%eval 0.3] too slow");
}

TEST_CASE("a game that is played on, or taken back, keeps its annotations") {
    Record record = play_on(read_record("[Game \"kaos\"] 5 {middle} 1 (2) 3").record, "4 (6 {new})").record;
    CHECK(movetext(record) == "1. 5 {middle} 1... 1 (1... 2) 2. 3 4 (2... 6 {new}) *");
    record.history = played(record.history.start(), "5 2 9");
    CHECK(movetext(record) == "1. 5 {middle} 1... 2 (1... 1 2. 3 4 (2... 6 {new})) 2. 9 *");

    Record bare = read_record("[Game \"kaos\"] 5 1 3").record;
    bare.history.pop();
    CHECK(movetext(bare) == "1. 5 1 *");
}

TEST_CASE("random studies read back as they were written") {
    Random random(13);
    for (const Position& start : all_starts()) {
        for (int round = 0; round < 8; ++round) {
            const Record study = random_study(start, random);
            const std::string text = record_text(study);
            CAPTURE(text);
            const Reading again = read_record(text);
            CHECK(again.note.empty());
            CHECK(again.record.tree().size() == study.tree().size());
            CHECK(record_text(again.record) == text);
        }
    }
}

TEST_CASE("a tree refuses variations past its limits") {
    MoveTree deep;
    TreeNode node = TreeNode::Root;
    for (int nesting = 1; nesting <= 100; ++nesting) {
        node = deep.add(node, {.to = spot_at(1)});
        deep.add(node, {.to = spot_at(0)});
    }
    CHECK(deep.nesting(node) == 100);
    CHECK_THROWS_WITH(deep.add(node, {.to = spot_at(1)}),
                      "variations are nested deeper than the limit of 100");

    MoveTree wide;
    node = TreeNode::Root;
    for (int count = 0; count < 100'000; ++count) node = wide.add(node, {});
    CHECK_THROWS_WITH(wide.add(node, {}), "the variations have reached the limit of 100000 moves");
}

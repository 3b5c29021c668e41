// The search's own positions and moves against those of the rules.
#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/games.hpp"
#include "games.hpp"
#include "millstack/support/error.hpp"
#include "solver/kaos/height_map.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::test;

namespace {

template <class Node>
std::multiset<std::string> names_of(const Game& game, typename Node::Moves moves) {
    std::multiset<std::string> names;
    for (const Candidate& move : moves) names.insert(move_text(game, Node::move_of(move.code)));
    return names;
}

/// Checks one position, and gives the node after `played`.
template <SearchNode Node>
Node check_moves(const Node& node, const Position& position, const Move& played) {
    std::multiset<std::string> legal;
    std::multiset<std::string> captures;
    for (const Move& move : position.moves()) {
        legal.insert(move_text(position.game(), move));
        if (move.take) captures.insert(move_text(position.game(), move));
    }
    CHECK(names_of<Node>(position.game(), node.moves()) == legal);
    CHECK(names_of<Node>(position.game(), node.captures()) == captures);

    Node after_played = node;
    for (const Candidate& candidate : node.moves()) {
        const Node next = node.after(candidate.code);
        const Position expected = position.after(Node::move_of(candidate.code));
        CHECK(next.lost() == expected.outcome().has_value());
        with_node(expected, 0, [&](const auto& fresh) {
            CHECK(next.key() == fresh.key());
            CHECK(next.evaluate(Evaluator::Material) == fresh.evaluate(Evaluator::Material));
            if (!next.lost())
                CHECK(next.evaluate(Evaluator::Features) == fresh.evaluate(Evaluator::Features));
        });
        if (Node::move_of(candidate.code) == played) after_played = next;
    }
    return after_played;
}

Value morris_value(std::string_view position, std::string_view rules) {
    return node_of(morris::Position::parse(position, rules)).evaluate(Evaluator::Features);
}

}  // namespace

TEST_CASE("a node has the moves of the rules, and they lead to the same positions") {
    std::vector<Position> starts = all_starts();
    for (const morris::Rules* rules : {&six_men, &every_switch})
        starts.emplace_back(morris::Position(*rules));
    for (const Position& start : starts) {
        std::map<std::uint64_t, std::uint64_t> keys;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const History game = random_game(start, seed, 200);
            with_node(start, 0, [&](auto node) {
                History so_far(start, true);
                for (const Move& move : game.moves()) {
                    CHECK(keys.emplace(node.key(), so_far.position().key()).first->second ==
                          so_far.position().key());
                    const int left = game.length() - so_far.length();
                    if (game.position().outcome())
                        CHECK(left >= (left % 2 == 1 ? node.soonest_win() : node.soonest_loss()));
                    node = check_moves(node, so_far.position(), move);
                    so_far.push(move);
                    CHECK(node.quiet_turns() == so_far.quiet_turns());
                }
            });
        }
    }
}

TEST_CASE("the Kaos node follows the longest chains") {
    Random random(5);
    for (int trial = 0; trial < 400; ++trial) {
        int heights = solver::HeightMap::count - 1;
        while (solver::HeightMap(heights).pieces() > 21) heights &= ~(1 << random.below(18));
        const Position position(solver::position_of(12, solver::HeightMap(heights),
                                                    0x55555555U >> random.below(2), random.pick(both_sides)));
        with_node(position, 0, [&](const auto& node) { check_moves(node, position, {}); });
    }
}

TEST_CASE("a Kaos position and its mirror image are worth the same") {
    const History game = random_game(Position::start(kaos_game()), 3, 20);
    for (const Position& position : game.positions()) {
        const auto own = *position.get_if<kaos::Position>();
        CHECK(node_of(own).evaluate(Evaluator::Features) ==
              node_of(solver::mirrored(own)).evaluate(Evaluator::Features));
    }
}

TEST_CASE("the Morris evaluation knows material, blockade and double mills") {
    for (const std::string_view rules : morris_game().variant.choices) {
        CAPTURE(rules);
        const Value even = morris_value("X.O/.X./O.X/.O..O./X.O/.X./O.X X 0 0", rules);
        CHECK(morris_value("X.O/.X./O.X/.O..O./X.O/.X./..X X 0 0", rules) > even + 50);
        CHECK(morris_value("XXX/.O./.../XO.O.O/.../.../O.. X 0 0", rules) <
              morris_value("X.X/.X./.../.X.O.O/.O./O../O.. X 0 0", rules));
        CHECK(morris_value("XXX/X.X/.../....../OO./.../OOO X 0 0", rules) >
              morris_value("XXX/X../..X/....../OO./.../OOO X 0 0", rules));
    }
}

TEST_CASE("a rule set that has not been tuned still values material and mobility") {
    const auto value = [](std::string_view moves) {
        const Position position = played(Position(morris::Position(six_men)), moves).position();
        return node_of(*position.get_if<morris::Position>()).evaluate(Evaluator::Network);
    };
    CHECK(value("b4 g7") > value("a1 f4"));
    CHECK(value("a1 g1 a4 g4 a7xg1 f2") > value("a1 g1 a4 g4 d1 f2") + 50);
}

TEST_CASE("Morris weights survive being written and read") {
    const MorrisWeights& weights = morris_weights(morris::standard);
    CHECK(parse_weights(weights_text(weights)) == weights);
    CHECK(weights != morris_weights(morris::classic));
    CHECK_THROWS_AS(parse_weights("opening/material/3 1 2 3"), Error);
}

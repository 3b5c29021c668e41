// What must hold for every game and variant.
#include <doctest/doctest.h>

#include "games.hpp"
#include "millstack/rules/turn.hpp"

using namespace millstack;
using namespace millstack::test;

namespace {

template <class Check>
void for_random_moves(Check check) {
    for (const Position& start : all_starts()) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const History game = random_game(start, seed);
            for (int ply = 0; ply < game.length(); ++ply) check(game.positions()[ply], game.moves()[ply]);
        }
    }
}

}  // namespace

TEST_CASE("a move's events lead to the position that it makes") {
    for_random_moves([](const Position& position, const Move& move) {
        BoardState board = position.board_state();
        board.apply(position.events(move));
        REQUIRE(board == position.after(move).board_state());
    });
}

TEST_CASE("only a capture changes the number of pieces") {
    for_random_moves([](const Position& position, const Move& move) {
        const BoardState before = position.board_state();
        const BoardState after = position.after(move).board_state();
        for (const Side side : both_sides) {
            const int lost = move.take && side != position.to_move() ? 1 : 0;
            REQUIRE(after.on_board(side) + after.hands[side] ==
                    before.on_board(side) + before.hands[side] - lost);
        }
    });
}

TEST_CASE("positions and moves survive their notation") {
    for_random_moves([](const Position& position, const Move& move) {
        const Game& game = position.game();
        REQUIRE(Position::parse(game, position.text(), position.variant()) == position);
        Turn turn(position);
        const auto mentions = mentions_in(move_text(game, move));
        for (const Mention& mention : mentions.value()) {
            REQUIRE(fits(mention.joint, turn.step()));
            REQUIRE(turn.choose(game.spot_named(mention.name).value()));
        }
        REQUIRE(turn.step() == Step::Done);
        REQUIRE(turn.move() == move);
    });
}

TEST_CASE("a turn offers exactly the legal moves, and says why any other choice is illegal") {
    for (const Position& start : all_starts()) {
        const History game = random_game(start, 3, 60);
        for (const Position& position : game.positions()) {
            std::vector<Move> entered;
            for (std::vector<Turn> open{Turn(position)}; !open.empty();) {
                const Turn turn = open.back();
                open.pop_back();
                if (turn.step() == Step::Done && turn.begun()) entered.push_back(turn.move());
                for (int index = 0; index < std::ssize(start.game().spot_names); ++index) {
                    Turn next = turn;
                    const auto chosen = next.choose(spot_at(index));
                    if (chosen) open.push_back(std::move(next));
                    if (!chosen) REQUIRE_FALSE(chosen.error().cause().empty());
                }
            }
            const std::vector<Move> legal = position.moves();
            REQUIRE(std::is_permutation(entered.begin(), entered.end(), legal.begin(), legal.end()));
        }
    }
}

TEST_CASE("taking moves back restores the position and the draw counts") {
    for (const Position& start : all_starts()) {
        History game = random_game(start, 7);
        while (game.length() > 0) {
            const History expected = game.prefix(game.length() - 1);
            game.pop();
            REQUIRE(game.position() == expected.position());
            REQUIRE(game.occurrences() == expected.occurrences());
            REQUIRE(game.quiet_turns() == expected.quiet_turns());
        }
        CHECK(game.position() == start);
    }
}

TEST_CASE("a word of moves is taken apart however it was typed") {
    using List = std::vector<Mention>;
    CHECK(mentions_in("A7-D7xB4") == List{{Joint::Gap, "a7"}, {Joint::Dash, "d7"}, {Joint::Cross, "b4"}});
    CHECK(mentions_in("a7d7") == mentions_in("12.a7,d7"));
    CHECK(mentions_in("3...") == List{});
    CHECK(mentions_in("55") == List{{Joint::Gap, "55"}});
    CHECK(mentions_in("a7-") == List{{Joint::Gap, "a7"}, {Joint::Dash, ""}});
    CHECK_FALSE(mentions_in("five"));
    CHECK_FALSE(mentions_in("a7--d7"));
}

TEST_CASE("games are found by id or title, and variants are checked") {
    CHECK(find_game("KAOS") == &kaos_game());
    CHECK(find_game("Nine Men's Morris") == &morris_game());
    CHECK(find_game("chess") == nullptr);
    CHECK_THROWS_WITH(Position::start(morris_game(), "morabaraba"),
                      "rules must be one of classic, standard, twelve, lasker, not \"morabaraba\"");
}

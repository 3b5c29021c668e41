// Short ways to set up positions and games in tests.
#pragma once

#include <ostream>  // doctest needs it to show strings.
#include <stdexcept>
#include <string>
#include <vector>

#include "millstack/rules/history.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::test {

inline const Game& kaos_game() {
    return kaos::Position::game();
}

inline const Game& morris_game() {
    return morris::Position::game();
}

inline Position kaos_at(std::string_view text, std::string_view pieces = "12") {
    return Position::parse(kaos_game(), text, pieces);
}

inline Position morris_at(std::string_view text, std::string_view rules = "classic") {
    return Position::parse(morris_game(), text, rules);
}

/// Rule sets that are not in the table, to show that the code follows the data.
inline constexpr morris::Board two_squares = morris::Board().with(
    "a1-a4-a7 b2-b4-b6 f2-f4-f6 g1-g4-g7 a1-d1-g1 b2-d2-f2 b6-d6-f6 a7-d7-g7 a4-b4 d1-d2 d6-d7 f4-g4");
inline constexpr morris::Rules six_men{.name = "six", .board = &two_squares, .pieces = 6, .flying = false};
inline constexpr morris::Rules every_switch{.name = "every",
                                            .board = &morris::diagonal_board,
                                            .pieces = 12,
                                            .safe_mills = false,
                                            .slides_while_placing = true};

/// The start of every variant of every game.
inline std::vector<Position> all_starts() {
    std::vector<Position> starts;
    for (const Game* game : all_games()) {
        for (const std::string_view variant : game->variant.choices) {
            starts.push_back(Position::start(*game, variant));
        }
    }
    return starts;
}

/// The game after `moves`, which are in clean notation.
inline History played(const Position& start, std::string_view moves, bool draws = true) {
    History history(start, draws);
    for (const std::string_view word : words_of(moves)) {
        const auto move = find_move(history.position(), word);
        if (!move)
            throw std::invalid_argument(fmt::format("{} is illegal in {}", word, history.position().text()));
        history.push(*move);
    }
    return history;
}

/// Random moves until the game ends or has `length` of them.
inline History random_game(const Position& start, std::uint64_t seed, int length = 400, bool draws = true) {
    Random random(seed);
    History history(start, draws);
    while (!history.outcome() && history.length() < length)
        history.push(random.pick(history.position().moves()));
    return history;
}

}  // namespace millstack::test

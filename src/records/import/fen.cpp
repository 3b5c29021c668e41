// A FEN has the board, the side to move, the phase, the action, and then counts:
//
//     O*******/@*******/******** w p p 1 8 1 8 0 0
//     inner    middle   outer          White on the board and in hand, Black too, the captures due to each
//
// A longer one has the plies since the last placement or capture as its 16th field.
#include "records/import/fen.hpp"

#include <algorithm>
#include <array>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

using morris::Points;

constexpr std::array<std::string_view, morris::point_count> fen_points{
    "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5", "d6", "f6", "f4", "f2",
    "d2", "b2", "b4", "b6", "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7"};

PerSide<Points> parse_rings(std::string_view text) {
    PerSide<Points> pieces;
    const auto* name = fen_points.begin();
    for (const std::string_view ring : split(text, '/')) {
        if (ring.size() != 8 || ring.find_first_not_of("O@*") != std::string_view::npos)
            throw Error(fmt::format("a FEN's ring, {}, must be 8 points, each O, @ or *", in_quotes(ring)));
        for (const char symbol : ring) {
            const Spot point = morris::point_named(*name++);
            if (symbol != '*') pieces[symbol == 'O' ? Side::X : Side::O] |= morris::bit(point);
        }
    }
    return pieces;
}

int parse_count(std::string_view text, const morris::Rules& rules) {
    const auto count = parse_number<int>(text);
    if (count && *count >= 0 && *count <= rules.pieces) return *count;
    throw Error(fmt::format("under {} rules a FEN counts 0 to {} pieces, not {}", rules.name, rules.pieces,
                            in_quotes(text)));
}

/// The start for a FEN in which a capture is due. A game can't begin in mid-turn, so this steps back to
/// before a move that closes the mill. The FEN doesn't say which move that was, but all lead to its position.
Start before_capture(const morris::Position& closed, bool placing) {
    const Side mover = closed.to_move();
    std::vector<Move> closings;
    morris::for_each_point(closed.board().in_mills(closed.pieces(mover)), [&](Spot to) {
        closings.push_back({std::nullopt, to});
        morris::for_each_point(closed.empty(), [&](Spot from) { closings.push_back({from, to}); });
    });
    std::stable_partition(closings.begin(), closings.end(),
                          [&](const Move& move) { return move.from.has_value() != placing; });

    for (const Move& move : closings) {
        PerSide<Points> pieces{closed.pieces(Side::X), closed.pieces(Side::O)};
        PerSide<int> hands{closed.hand(Side::X), closed.hand(Side::O)};
        pieces[mover] ^= morris::bit(move.to) | (move.from ? morris::bit(*move.from) : 0);
        if (!move.from) ++hands[mover];
        const Position before(morris::Position(closed.rules(), pieces, hands, mover));
        const auto captures = [&](const Move& legal) {
            return legal.from == move.from && legal.to == move.to && legal.take;
        };
        if (std::ranges::any_of(before.moves(), captures)) return {before, move};
    }
    throw Error(
        fmt::format("this FEN says that a capture is due, but no move of {}'s earns one", letter(mover)));
}

}  // namespace

int parse_quiet_plies(std::string_view text) {
    const auto count = parse_number<int>(text);
    if (count && *count >= 0 && *count <= max_quiet_plies) return *count;
    throw Error(fmt::format("the plies since a placement or a capture must be from 0 to {}, not {}",
                            max_quiet_plies, in_quotes(text)));
}

bool is_fen(std::string_view text) {
    const auto fields = words_of(text);
    return !fields.empty() && std::ranges::count(fields[0], '/') == 2 &&
           fields[0].find_first_of("O@*") != std::string_view::npos &&
           fields[0].find('.') == std::string_view::npos;
}

Start parse_fen(std::string_view text, std::string_view variant) {
    const auto fields = words_of(text);
    if (!is_fen(text) || fields.size() < 8) {
        throw Error(
            "a FEN of Sanmill's is three rings, the side to move, the phase, the action, and each "
            "side's pieces on the board and in hand");
    }
    if (fields[1] != "w" && fields[1] != "b")
        throw Error(fmt::format("a FEN's side to move must be w or b, not {}", in_quotes(fields[1])));
    const Side mover = fields[1] == "w" ? Side::X : Side::O;
    const PerSide<Points> pieces = parse_rings(fields[0]);
    const morris::Rules& rules =
        morris::rules_named(Position::start(morris::Position::game(), variant).variant());
    const PerSide<int> stated{parse_count(fields[4], rules), parse_count(fields[6], rules)};
    for (const Side side : both_sides) {
        if (stated[side] == std::popcount(pieces[side])) continue;
        throw Error(fmt::format("this FEN counts {} of {}'s, but its board has {}",
                                counted(stated[side], "piece"), letter(side), std::popcount(pieces[side])));
    }
    const morris::Position position(rules, pieces,
                                    {parse_count(fields[5], rules), parse_count(fields[7], rules)}, mover);
    constexpr std::size_t quiet_field = 15;
    if (fields[3] != "r") {
        return {.position = Position(position),
                .quiet_turns = fields.size() > quiet_field ? parse_quiet_plies(fields[quiet_field]) : 0};
    }

    const auto captures_due = [&](std::size_t field) {
        return field < fields.size() ? parse_number<int>(fields[field]).value_or(0) : 0;
    };
    if (captures_due(8) + captures_due(9) > 1)
        throw Error("this FEN has more than one capture due, and a turn here takes one piece at most");
    return before_capture(position, fields[2] == "p");
}

}  // namespace millstack::records

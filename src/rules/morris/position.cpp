// The rules of Nine Men's Morris, its position notation and its explanations for players.
#include "millstack/rules/morris/position.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::morris {
namespace {

Points moved(Points pieces, const Move& move) {
    return (move.from ? pieces & ~bit(*move.from) : pieces) | bit(move.to);
}

PerSide<Points> pieces_in(const BoardState& table) {
    PerSide<Points> pieces;
    for_each_point(all_points, [&](Spot point) {
        if (!table.at(point).empty()) pieces[table.at(point).top()] |= bit(point);
    });
    return pieces;
}

}  // namespace

Position::Position(Rules rules, PerSide<Points> pieces, PerSide<int> hands, Side to_move)
    : pieces_(pieces), to_move_(to_move), rules_(rules) {
    for (const Side side : both_sides) {
        const int placed = std::popcount(pieces[side]);
        if (hands[side] > pieces_each - placed) {
            throw Error(fmt::format("{} has {} on the board and {} in hand but owns {}", letter(side),
                                    counted(placed, "piece"), hands[side], pieces_each));
        }
        hands_[side] = static_cast<std::int8_t>(hands[side]);
    }
}

Position Position::from(const PieceSetup& setup, std::string_view variant) {
    for_each_point(all_points, [&](Spot point) {
        if (setup.table.at(point).height() > 1)
            throw Error(fmt::format("{} has more than one piece", game().name_of(point)));
    });
    for (const Side side : both_sides) {
        if (setup.table.hands[side] < 0)
            throw Error(fmt::format("{}'s hand is less than empty", letter(side)));
    }
    return Position(start(variant).rules(), pieces_in(setup.table), setup.table.hands, setup.to_move);
}

bool Position::may_fly(Side side) const {
    return rules_ == Rules::Standard && hand(side) == 0 && total(side) == fewest_pieces;
}

BoardState Position::board_state() const {
    BoardState table{std::vector<Stack>(point_count), {hand(Side::X), hand(Side::O)}};
    for (const Side side : both_sides) {
        for_each_point(pieces_[side], [&](Spot point) { table.at(point).push(side); });
    }
    return table;
}

BoardFacts Position::facts_of(const BoardState& table) {
    const PerSide<Points> pieces = pieces_in(table);
    BoardFacts facts;
    for (const Side side : both_sides) {
        for (const Line& line : lines) {
            if (is_mill(line, pieces[side])) facts.standing_mills.push_back({side, line});
        }
    }
    return facts;
}

std::uint64_t Position::key() const {
    auto key = static_cast<std::uint64_t>(to_move_);
    for (const Side side : both_sides) key = (key << 4 | hand(side)) << point_count | pieces_[side];
    return key;
}

Points Position::destinations(Spot from) const {
    return may_fly(to_move_) ? empty() : empty() & neighbours(from);
}

Points Position::takeable() const {
    const Points theirs = pieces_[opponent(to_move_)];
    const Points loose = rules_ == Rules::Standard ? theirs & ~in_mills(theirs) : theirs;
    return loose != 0 ? loose : theirs;
}

bool Position::closes_mill(const Move& move) const {
    return (in_mills(moved(pieces_[to_move_], move)) & bit(move.to)) != 0;
}

bool Position::is_blocked() const {
    if (hand(to_move_) > 0) return false;
    Points reachable = 0;
    for_each_point(pieces_[to_move_], [&](Spot from) { reachable |= destinations(from); });
    return reachable == 0;
}

std::optional<Outcome> Position::outcome() const {
    for (const Side side : {to_move_, opponent(to_move_)}) {
        if (total(side) < fewest_pieces) return Outcome{opponent(side), Ending::TooFewPieces};
    }
    if (is_blocked()) return Outcome{opponent(to_move_), Ending::Blocked};
    return std::nullopt;
}

std::vector<Move> Position::moves() const {
    if (outcome()) return {};
    std::vector<Move> moves;
    moves.reserve(point_count);
    const Points victims = takeable();
    const auto add = [&](std::optional<Spot> from, Points targets) {
        for_each_point(targets, [&](Spot to) {
            if (victims != 0 && closes_mill({from, to})) {
                for_each_point(victims, [&](Spot take) { moves.push_back({from, to, take}); });
            } else {
                moves.push_back({from, to});
            }
        });
    };
    if (hand(to_move_) > 0) {
        add(std::nullopt, empty());
    } else {
        for_each_point(pieces_[to_move_], [&](Spot from) { add(from, destinations(from)); });
    }
    return moves;
}

Position Position::after(const Move& move) const {
    Position next = *this;
    next.to_move_ = opponent(to_move_);
    next.pieces_[to_move_] = moved(pieces_[to_move_], move);
    if (!move.from) --next.hands_[to_move_];
    if (move.take) next.pieces_[next.to_move_] &= ~bit(*move.take);
    return next;
}

Events Position::events(const Move& move) const {
    Events events;
    if (move.from) {
        events.emplace_back(event::Slid{to_move_, *move.from, move.to});
    } else {
        events.emplace_back(event::Placed{to_move_, move.to});
    }
    const Points mine = moved(pieces_[to_move_], move);
    for (const Line& line : lines) {
        if ((points_of(line) & bit(move.to)) != 0 && is_mill(line, mine)) {
            events.emplace_back(event::MillClosed{to_move_, line});
        }
    }
    if (move.take) events.emplace_back(event::Taken{opponent(to_move_), *move.take});
    return events;
}

}  // namespace millstack::morris

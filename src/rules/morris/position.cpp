// The rules of Morris, its position notation and its explanations for players.
#include "millstack/rules/morris/position.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::morris {
namespace {

constexpr auto rule_names = [] {
    std::array<std::string_view, rule_sets.size()> names;
    std::ranges::transform(rule_sets, names.begin(), &Rules::name);
    return names;
}();

PerSide<Points> parse_rows(std::string_view text) {
    const auto rows = split(text, '/');
    if (rows.size() != grid_size) throw Error(fmt::format("there must be 7 rows, not {}", rows.size()));
    PerSide<Points> pieces;
    int point = 0;
    for (int row = 0; row < grid_size; ++row) {
        const int width = row == grid_size / 2 ? 6 : 3;
        if (std::ssize(rows[row]) != width ||
            rows[row].find_first_not_of(".XOxo") != std::string_view::npos) {
            throw Error(fmt::format("row {}, {}, must be {} points, each X, O or a dot",
                                    static_cast<char>('A' + row), in_quotes(rows[row]), width));
        }
        for (const char symbol : rows[row]) {
            if (const auto owner = side_of(symbol)) pieces[*owner] |= bit(spot_at(point));
            ++point;
        }
    }
    return pieces;
}

int parse_hand(std::string_view text, const Rules& rules) {
    const auto count = parse_number<int>(text);
    if (!count || *count < 0 || *count > rules.pieces) {
        throw Error(fmt::format("under {} rules a hand holds 0 to {} pieces, not {}", rules.name,
                                rules.pieces, in_quotes(text)));
    }
    return *count;
}

std::string off_board(Spot point) {
    return fmt::format("this board has no point {}", point_names[index_of(point)]);
}

Points moved(Points pieces, const Move& move) {
    return (move.from ? pieces & ~bit(*move.from) : pieces) | bit(move.to);
}

PerSide<Points> pieces_in(const BoardState& board) {
    PerSide<Points> pieces;
    for_each_point(all_points, [&](Spot point) {
        if (!board.at(point).empty()) pieces[board.at(point).top()] |= bit(point);
    });
    return pieces;
}

}  // namespace

Position::Position(const Rules& rules, PerSide<Points> pieces, PerSide<int> hands, Side to_move)
    : rules_(&rules), pieces_(pieces), to_move_(to_move) {
    for (const Side side : both_sides) {
        for_each_point(pieces[side] & ~board().points(), [](Spot point) { throw Error(off_board(point)); });
        const int placed = std::popcount(pieces[side]);
        if (hands[side] > rules.pieces - placed) {
            throw Error(fmt::format("{} has {} on the board and {} in hand but owns {}", letter(side),
                                    counted(placed, "piece"), hands[side], rules.pieces));
        }
        hands_[side] = static_cast<std::int8_t>(hands[side]);
    }
}

Position Position::from(const PieceSetup& setup, std::string_view variant) {
    for_each_point(all_points, [&](Spot point) {
        if (setup.board.at(point).height() > 1)
            throw Error(fmt::format("{} has more than one piece", game().name_of(point)));
    });
    for (const Side side : both_sides) {
        if (setup.board.hands[side] < 0)
            throw Error(fmt::format("{}'s hand is less than empty", letter(side)));
    }
    return Position(rules_named(variant), pieces_in(setup.board), setup.board.hands, setup.to_move);
}

bool Position::may_fly(Side side) const {
    return rules_->flying && hand(side) == 0 && total(side) == fewest_pieces;
}

BoardState Position::board_state() const {
    BoardState board{std::vector<Stack>(point_count), {hand(Side::X), hand(Side::O)}};
    for (const Side side : both_sides) {
        for_each_point(pieces_[side], [&](Spot point) { board.at(point).push(side); });
    }
    return board;
}

BoardFacts Position::facts_of(const BoardState& state) const {
    const PerSide<Points> pieces = pieces_in(state);
    BoardFacts facts;
    for_each_point(board().points(), [&](Spot point) {
        for_each_point(board().neighbours(point), [&](Spot next) {
            if (point < next) facts.links.push_back({point, next});
        });
    });
    for (const Side side : both_sides) {
        facts.lost[side] = std::max(rules_->pieces - state.hands[side] - std::popcount(pieces[side]), 0);
        for (const Line& line : board().lines()) {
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
    return may_fly(to_move_) ? empty() : empty() & board().neighbours(from);
}

Points Position::takeable() const {
    const Points theirs = pieces_[opponent(to_move_)];
    const Points loose = rules_->safe_mills ? theirs & ~board().in_mills(theirs) : theirs;
    return loose != 0 ? loose : theirs;
}

bool Position::closes_mill(const Move& move) const {
    return (board().in_mills(moved(pieces_[to_move_], move)) & bit(move.to)) != 0;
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
    if (hand(to_move_) > 0) add(std::nullopt, empty());
    if (may_move_piece(to_move_))
        for_each_point(pieces_[to_move_], [&](Spot from) { add(from, destinations(from)); });
    return moves;
}

Position Position::after_pass() const {
    Position next = *this;
    next.to_move_ = opponent(to_move_);
    return next;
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
    for (const Line& line : board().lines()) {
        if ((points_of(line) & bit(move.to)) != 0 && is_mill(line, mine)) {
            events.emplace_back(event::MillClosed{to_move_, line});
        }
    }
    if (move.take) events.emplace_back(event::Taken{opponent(to_move_), *move.take});
    return events;
}

const Game& Position::game() {
    static constexpr Game morris{
        .id = "morris",
        .title = classic.title,
        .summary = "Three in a row takes a piece",
        .spot_noun = "point",
        .spot_names = point_names,
        .variant = {"rules", "The rule set", rule_names, classic.name},
        .captures_pieces = true,
        .has_perfect_player = true,
    };
    return morris;
}

Position Position::start(std::string_view variant) {
    return Position(rules_named(variant));
}

Position Position::parse(std::string_view text, std::string_view variant) {
    const auto fields = words_of(text);
    if (fields.size() != 4) {
        throw Error(
            fmt::format("a Morris position is seven rows, the side to move and both hands, such as \"{}\"",
                        start(variant).text()));
    }
    const Rules& rules = rules_named(variant);
    return Position(rules, parse_rows(fields[0]),
                    {parse_hand(fields[2], rules), parse_hand(fields[3], rules)},
                    parse_side_to_move(fields[1]));
}

std::string Position::text() const {
    const BoardState board = board_state();
    std::vector<std::string> rows(grid_size);
    for_each_point(all_points, [&](Spot point) {
        rows[row_of(point)] += board.at(point).empty() ? '.' : letter(board.at(point).top());
    });
    return fmt::format("{} {} {} {}", join(rows, "/"), letter(to_move_), hand(Side::X), hand(Side::O));
}

std::string Position::variant() const {
    return std::string(rules_->name);
}

VariantFacts Position::variant_facts() const {
    VariantFacts facts{.title = rules_->title,
                       .summary = rules_->summary,
                       .is_related_game = !rules_->is_nine_mens(),
                       .draws_by_custom = rules_->draws_by_custom,
                       .has_perfect_player = rules_->solvable};
    const auto add_if = [&](bool applies, std::string_view rule) {
        if (applies) facts.rules.push_back(rule);
    };
    add_if(board().has_diagonals(), "diagonals");
    add_if(2 * rules_->pieces == std::popcount(board().points()), "full-board");
    add_if(rules_->flying, "flying");
    add_if(rules_->safe_mills, "safe-mills");
    add_if(rules_->slides_while_placing, "early-slides");
    return facts;
}

std::string Position::why_not(Step step, std::optional<Spot> from, Spot spot) const {
    const std::string_view name = game().name_of(spot);
    const bool vacant = (empty() & bit(spot)) != 0;
    const bool mine = (pieces_[to_move_] & bit(spot)) != 0;
    const char other = letter(opponent(to_move_));

    if ((board().points() & bit(spot)) == 0) return off_board(spot);
    if (mine && may_move_piece(to_move_) && step != Step::Land && step != Step::Take)
        return fmt::format("the piece on {} has no empty point next to it", name);
    if (step == Step::Lift || step == Step::PlaceOrLift) {
        if (vacant) return fmt::format("there is no piece on {}", name);
        return fmt::format("the piece on {} belongs to {}", name, other);
    }
    if (step == Step::Take) {
        if (vacant || mine) return fmt::format("{} has no piece on {}", other, name);
        return fmt::format("{} stands in a mill, and is safe while {} has pieces outside mills", name, other);
    }
    if (!vacant) return fmt::format("{} is occupied", name);
    return fmt::format("{} is not next to {}", name, game().name_of(from.value()));
}

std::string Position::remark(const Move& move) const {
    const Side other = opponent(to_move_);
    const Position next = after(move);
    if (closes_mill(move) && !move.take) {
        if (pieces_[other] == 0)
            return fmt::format("{} has nothing on the board, so nothing is taken.", letter(other));
        if (events_of<event::MillClosed>(events(move)).size() > 1)
            return "Two mills at once still take one piece.";
        if (takeable() != pieces_[other]) return "Pieces that stand in a mill are safe.";
        if (board().in_mills(pieces_[other]) == 0) return "";
        return rules_->safe_mills
                   ? fmt::format("All of {}'s pieces are in mills, so any may go.", letter(other))
                   : fmt::format("Under {} rules, a piece in a mill may be taken too.", rules_->name);
    }
    if (next.outcome()) return "";
    if (next.may_fly(other) && !may_fly(other)) {
        return fmt::format("{} is down to three pieces, and may now fly to any empty point.", letter(other));
    }
    if (move.from && (board().neighbours(*move.from) & bit(move.to)) == 0) {
        return fmt::format("{} flew: with only three pieces, a side may go to any empty point.",
                           letter(to_move_));
    }
    if (!move.from && next.hand(Side::X) + next.hand(Side::O) == 0) {
        return "Every piece is placed. From now on, pieces slide along the lines.";
    }
    return "";
}

}  // namespace millstack::morris

// The rules of Kaos, its position notation and its explanations for players.
#include "millstack/rules/kaos/position.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::kaos {
namespace {

constexpr std::array<std::string_view, square_count> square_names{"1", "2", "3", "4", "5",
                                                                  "6", "7", "8", "9"};
constexpr std::array<std::string_view, most_pieces - fewest_pieces + 1> piece_counts{
    "4", "5", "6", "7", "8", "9", "10", "11", "12"};

Stack parse_stack(std::string_view text, int square) {
    const auto refusal = [&](std::string_view why) {
        return Error(fmt::format("stack {}, {}, {}", square + 1, in_quotes(text), why));
    };
    Stack stack;
    if (text == ".") return stack;
    if (text.empty()) throw refusal("is missing: write . for an empty square");
    if (text.find_first_not_of("XOxo") != std::string_view::npos) throw refusal("may hold only X and O");
    if (std::ssize(text) >= full_height) throw refusal("is more than three high");
    for (const char symbol : text) stack.push(*side_of(symbol));
    return stack;
}

}  // namespace

Position::Position(int pieces, const Stacks& stacks, Side to_move)
    : stacks_(stacks), pieces_(static_cast<std::int8_t>(pieces)), to_move_(to_move) {
    PerSide<int> placed;
    for (const Stack& stack : stacks) {
        for (int level = 0; level < stack.height(); ++level) ++placed[stack.at(level)];
    }
    for (const Side side : both_sides) {
        if (placed[side] > pieces) {
            throw Error(
                fmt::format("{} has {} pieces on the board but owns {}", letter(side), placed[side], pieces));
        }
        hands_[side] = static_cast<std::int8_t>(pieces - placed[side]);
    }
}

Position Position::from(const PieceSetup& setup, std::string_view variant) {
    Stacks stacks;
    for (int square = 0; square < square_count; ++square) {
        stacks[square] = setup.board.at(spot_at(square));
        if (stacks[square].height() >= full_height)
            throw Error(fmt::format("stack {} is more than three high, and would have toppled", square + 1));
    }
    const Position position(start(variant).pieces(), stacks, setup.to_move);
    for (const Side side : both_sides) {
        if (position.hand(side) == setup.board.hands[side]) continue;
        throw Error(fmt::format("{} has {} on the board and {} in hand, but each side owns {}", letter(side),
                                setup.board.on_board(side), setup.board.hands[side], position.pieces()));
    }
    return position;
}

BoardState Position::board_state() const {
    return {{stacks_.begin(), stacks_.end()}, {hand(Side::X), hand(Side::O)}};
}

BoardFacts Position::facts_of(const BoardState& /*board*/) {
    return {};
}

std::uint64_t Position::key() const {
    auto key = static_cast<std::uint64_t>(to_move_);
    for (const Stack& stack : stacks_) key = key << 4 | stack.code();
    return key;
}

std::optional<Outcome> Position::outcome() const {
    // In a real game only the last mover's hand can be empty, but in a typed position either can.
    for (const Side side : {opponent(to_move_), to_move_}) {
        if (hand(side) == 0) return Outcome{side, Ending::EmptyHand};
    }
    return std::nullopt;
}

std::vector<Move> Position::moves() const {
    if (outcome()) return {};
    std::vector<Move> moves(square_count);
    for (int square = 0; square < square_count; ++square) moves[square].to = spot_at(square);
    return moves;
}

template <class Report>
void Position::play(Spot square, Report report) {
    // A chain has at most nine topples, so the queue can't overflow.
    std::array<Spot, 16> queue{};
    int filled = 0;
    const auto drop = [&](Side owner, Spot on) {
        Stack& stack = stacks_[index_of(on)];
        stack.push(owner);
        if (stack.height() != full_height) return;
        queue[filled++] = on;
        report(event::StackFull{on});
    };

    --hands_[to_move_];
    report(event::Placed{to_move_, square});
    drop(to_move_, square);

    for (int next = 0; next < filled; ++next) {
        const Spot full = queue[next];
        report(event::Toppled{to_move_, full});
        for (const Direction direction : deal_order(to_move_)) {
            const Side owner = stacks_[index_of(full)].pop();
            if (const auto target = neighbour(full, direction)) {
                report(event::Dealt{owner, full, *target, direction});
                drop(owner, *target);
            } else {
                report(event::Returned{owner, full, direction});
                ++hands_[owner];
            }
        }
    }
    to_move_ = opponent(to_move_);
}

Position Position::after_pass() const {
    Position next = *this;
    next.to_move_ = opponent(to_move_);
    return next;
}

Position Position::after(const Move& move) const {
    Position next = *this;
    next.play(move.to, [](const auto&) {});
    return next;
}

Events Position::events(const Move& move) const {
    Events events;
    Position(*this).play(move.to, [&](const auto& happened) { events.emplace_back(happened); });
    return events;
}

const Game& Position::game() {
    static constexpr Game kaos{
        .id = "kaos",
        .title = "Kaos",
        .summary = "Stacks that topple in chain reactions",
        .spot_noun = "square",
        .spot_names = square_names,
        .variant = {"pieces", "Pieces for each side", piece_counts, "12"},
        .stacks_pieces = true,
    };
    return kaos;
}

Position Position::start(std::string_view variant) {
    return Position(parse_number<int>(variant).value());
}

Position Position::parse(std::string_view text, std::string_view variant) {
    const auto fields = words_of(text);
    if (fields.size() != 2) {
        throw Error("a Kaos position is nine stacks and the side to move, such as \"./O/./XX/./X/./O/. O\"");
    }
    const auto parts = split(fields[0], '/');
    if (parts.size() != square_count)
        throw Error(fmt::format("there must be 9 stacks, not {}", parts.size()));
    Stacks stacks;
    for (int square = 0; square < square_count; ++square) stacks[square] = parse_stack(parts[square], square);
    return Position(start(variant).pieces(), stacks, parse_side_to_move(fields[1]));
}

std::string Position::text() const {
    std::vector<std::string> parts;
    for (const Stack& stack : stacks_) {
        std::string& part = parts.emplace_back(stack.empty() ? "." : "");
        for (int level = 0; level < stack.height(); ++level) part += letter(stack.at(level));
    }
    return fmt::format("{} {}", join(parts, "/"), letter(to_move_));
}

std::string Position::variant() const {
    return std::to_string(pieces());
}

std::string Position::why_not(Step /*step*/, std::optional<Spot> /*from*/, Spot spot) {
    // Every square takes a piece, so only a spot off the board can be refused.
    return fmt::format("there is no square {}", index_of(spot) + 1);
}

std::string Position::remark(const Move& move) const {
    if (hand(to_move_) == 1 && after(move).hand(to_move_) > 0) {
        return fmt::format("That was {}'s last piece, but the topple gave some back. Play on!",
                           letter(to_move_));
    }
    BoardState board = board_state();
    for (const Event& happened : events(move)) {
        board.apply(happened);
        if (std::ranges::any_of(board.stacks, [](Stack stack) { return stack.height() > full_height; })) {
            return "A waiting stack grew to five. It dealt its top four, and the bottom one stayed.";
        }
    }
    return "";
}

}  // namespace millstack::kaos

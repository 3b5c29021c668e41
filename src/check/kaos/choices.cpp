// Kaos under every interpretation of the handout. The rules layer has only Millstack's own.
#include <algorithm>
#include <unordered_set>

#include "check/kaos/kaos.hpp"

namespace millstack::check {
namespace {

/// What a stack of more than four does with the pieces that are too many.
enum class Surplus : std::uint8_t { Stays, GoesHome, IsLost, IsDealt };

struct Interpretation {
    Side dealer;                   ///< The side whose direction the stacks deal in.
    bool top_piece_deals = false;  ///< Whether that is instead the owner of each stack's top piece.
    Surplus surplus = Surplus::Stays;
    bool surplus_is_on_top = false;  ///< Otherwise it is at the bottom.
};

/// A board in a form that is quick to copy.
struct CompactBoard {
    kaos::Stacks stacks;
    PerSide<int> hands;

    explicit CompactBoard(const BoardState& board) : hands(board.hands) {
        std::ranges::copy(board.stacks, stacks.begin());
    }

    bool is_full(Spot square) const { return stacks[index_of(square)].height() >= kaos::full_height; }

    std::string key() const {
        std::string bytes{static_cast<char>(hands[Side::X]), static_cast<char>(hands[Side::O])};
        for (const Stack stack : stacks) bytes += static_cast<char>(stack.code());
        return bytes;
    }

    bool operator==(const CompactBoard&) const = default;
};

/// Takes the pieces that a full stack deals off it, and returns them with the first to be dealt on top.
Stack lift(CompactBoard& compact, Spot square, const Interpretation& rules) {
    const Stack whole = std::exchange(compact.stacks[index_of(square)], {});
    const int surplus = rules.surplus == Surplus::IsDealt ? 0 : whole.height() - kaos::full_height;
    Stack dealt;
    for (int level = 0; level < whole.height(); ++level) {
        const Side owner = whole.at(level);
        if (rules.surplus_is_on_top ? level < whole.height() - surplus : level >= surplus) {
            dealt.push(owner);
        } else if (rules.surplus == Surplus::Stays) {
            compact.stacks[index_of(square)].push(owner);
        } else if (rules.surplus == Surplus::GoesHome) {
            ++compact.hands[owner];
        }
    }
    return dealt;
}

/// If `at_once`, a stack that fills topples before the next piece is dealt, as in a recursive program.
void topple(CompactBoard& compact, Spot square, const Interpretation& rules, bool at_once) {
    constexpr int tallest = 7;  // A Stack holds no more.
    Stack dealt = lift(compact, square, rules);
    const auto order = kaos::deal_order(rules.top_piece_deals ? dealt.top() : rules.dealer);
    for (std::size_t count = 0; !dealt.empty(); ++count) {
        const Side owner = dealt.pop();
        const auto target = kaos::neighbour(square, order[count % order.size()]);
        if (!target) {
            ++compact.hands[owner];
        } else if (Stack& stack = compact.stacks[index_of(*target)]; stack.height() < tallest) {
            stack.push(owner);
            if (at_once && compact.is_full(*target)) topple(compact, *target, rules, true);
        }
    }
}

/// Whether the full stacks can topple one by one, in any order, so as to leave `result`.
bool can_settle(const CompactBoard& compact, const CompactBoard& result, const Interpretation& rules,
                std::unordered_set<std::string>& seen) {
    if (compact == result) return true;
    // A hand only grows during a chain.
    if (std::ranges::any_of(both_sides, [&](Side side) { return compact.hands[side] > result.hands[side]; }))
        return false;
    for (int index = 0; index < kaos::square_count; ++index) {
        if (!compact.is_full(spot_at(index))) continue;
        CompactBoard next = compact;
        topple(next, spot_at(index), rules, false);
        if (seen.insert(next.key()).second && can_settle(next, result, rules, seen)) return true;
    }
    return false;
}

bool gives(const BoardState& result, BoardState board, Side mover, Spot square, const Interpretation& rules) {
    board.apply(event::Placed{mover, square});
    const CompactBoard placed(board);
    if (!placed.is_full(square)) return board == result;
    CompactBoard recursive = placed;
    topple(recursive, square, rules, true);
    std::unordered_set<std::string> seen;
    return recursive == CompactBoard(result) || can_settle(placed, CompactBoard(result), rules, seen);
}

std::string note_on(const Interpretation& rules) {
    if (rules.top_piece_deals)
        return "In a chain, it deals each stack away from the owner of the top piece. The handout allows "
               "that.";
    if (rules.surplus == Surplus::IsLost)
        return "It loses a fifth piece that lands on a full stack. The handout doesn't mention a fifth "
               "piece.";
    if (rules.surplus != Surplus::Stays || rules.surplus_is_on_top)
        return "It has its own rule for a fifth piece on a full stack. The handout doesn't mention one.";
    return "It topples the stacks of a chain in its own order. The handout gives no order.";
}

}  // namespace

std::optional<std::string> choice_that_gives(const BoardState& result, const BoardState& before, Side mover,
                                             Spot square) {
    for (const bool top_piece_deals : {false, true}) {
        for (const Surplus surplus : {Surplus::Stays, Surplus::GoesHome, Surplus::IsDealt, Surplus::IsLost}) {
            for (const bool on_top : {false, true}) {
                const Interpretation rules{mover, top_piece_deals, surplus, on_top};
                if (gives(result, before, mover, square, rules)) return note_on(rules);
            }
        }
    }
    return std::nullopt;
}

bool is_dealt_as_opponent(const BoardState& result, const BoardState& before, Side mover, Spot square) {
    return gives(result, before, mover, square, {opponent(mover)});
}

}  // namespace millstack::check

#include <algorithm>

#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"
#include "plain/describer.hpp"
#include "plain/speech.hpp"

namespace millstack::plain {
namespace {

std::string square_name(Spot square) {
    return std::string(kaos::Position::game().name_of(square));
}

std::string square_list(std::span<const Spot> squares, std::string_view conjunction) {
    return spoken_list(kaos::Position::game(), squares, conjunction);
}

template <class Predicate>
std::vector<Spot> squares_where(Predicate holds) {
    std::vector<Spot> squares;
    for (int index = 0; index < kaos::square_count; ++index) {
        if (holds(spot_at(index))) squares.push_back(spot_at(index));
    }
    return squares;
}

/// "X O X", from the bottom up. The spaces keep the letters from being read as a word.
std::string spoken_stack(Stack stack) {
    std::vector<std::string> owners(stack.height());
    for (int level = 0; level < stack.height(); ++level) owners[level] = letter(stack.at(level));
    return join(owners, " ");
}

/// "Squares 1 and 8 have X. Square 3 has O X. Square 2 is empty." Equal stacks are told together.
std::string contents_of(std::vector<Spot> squares, const BoardState& state) {
    std::stable_partition(squares.begin(), squares.end(),
                          [&](Spot square) { return !state.at(square).empty(); });
    std::vector<std::string> sentences;
    for (auto first = squares.begin(); first != squares.end();) {
        const Stack stack = state.at(*first);
        const auto last = std::stable_partition(first, squares.end(),
                                                [&](Spot square) { return state.at(square) == stack; });
        const std::string names = square_list({first, last}, "and");
        const bool one = last - first == 1;
        const std::string holds =
            stack.empty() ? (one ? "is empty" : "are empty") : (one ? "has " : "have ") + spoken_stack(stack);
        sentences.push_back(fmt::format("{} {} {}.", one ? "Square" : "Squares", names, holds));
        first = last;
    }
    return paragraph(sentences);
}

std::string both_hands(const BoardState& state) {
    return fmt::format("In hand, X has {} and O has {}.", spoken_number(state.hands[Side::X]),
                       spoken_number(state.hands[Side::O]));
}

/// "It topples, and then so do 2 and 1. X gets two back."
std::string topples_and_returns(const controller::Effects& effects) {
    const auto later = std::span(effects.topples).subspan(1);
    const std::string topples =
        later.empty() ? "It topples."
                      : fmt::format("It topples, and then so {} {}.", later.size() == 1 ? "does" : "do",
                                    square_list(later, "and"));
    std::vector<std::string> returns;
    for (const Side side : both_sides) {
        if (const int count = effects.returned[side]; count > 0)
            returns.push_back(fmt::format("{} gets {} back", letter(side), spoken_number(count)));
    }
    return returns.empty() ? topples : fmt::format("{} {}.", topples, join(returns, ", and "));
}

class KaosDescriber final : public Describer {
public:
    std::string introduction(const Position& /*start*/) const override {
        return "The squares are 1 to 9, as on a telephone. A stack is told from the bottom up, and topples "
               "at "
               "four. Empty your hand to win.";
    }

    std::string board(const Position& /*position*/, const BoardState& state) const override {
        const std::string board = std::ranges::all_of(state.stacks, &Stack::empty)
                                      ? "The board is empty."
                                      : contents_of(squares_where([](Spot) { return true; }), state);
        return fmt::format("{} {}", board, both_hands(state));
    }

    /// A chain is told by its outcome, as nobody could follow it piece by piece.
    std::string change(const Position& /*position*/, const controller::Change& change) const override {
        const event::Placed placed = events_of<event::Placed>(change.events).at(0);
        const std::string played = fmt::format("{} plays {}", letter(placed.owner), square_name(placed.to));
        BoardState after = change.before;
        after.apply(change.events);

        const controller::Effects effects = controller::effects_of(change.events);
        if (effects.topples.empty()) {
            const Stack stack = after.at(placed.to);
            return fmt::format("{}{}, and has {} in hand.", played,
                               stack.height() > 1 ? ", making " + spoken_stack(stack) : "",
                               spoken_number(after.hands[placed.owner]));
        }
        const std::vector<Spot> changed = squares_where([&](Spot square) {
            return after.at(square) != change.before.at(square) ||
                   std::ranges::count(effects.topples, square) > 0;
        });
        return fmt::format("{}. {}\n{}\n{}", played, topples_and_returns(effects),
                           contents_of(changed, after), both_hands(after));
    }

    std::string prompt(const Position& position, const Turn& /*turn*/) const override {
        return fmt::format("{} to move.", letter(position.to_move()));
    }

    std::string choices(const Position& position, const Turn& /*turn*/) const override {
        const std::vector<Spot> toppling = squares_where(
            [&](Spot square) { return !events_of<event::Toppled>(position.events({.to = square})).empty(); });
        return fmt::format("{} may play any square from 1 to 9. {}", letter(position.to_move()),
                           toppling.empty()
                               ? "None would topple."
                               : fmt::format("Square {} would topple.", square_list(toppling, "or")));
    }
};

}  // namespace

const Describer& describer_for(const kaos::Position& /*game*/) {
    static const KaosDescriber describer;
    return describer;
}

}  // namespace millstack::plain

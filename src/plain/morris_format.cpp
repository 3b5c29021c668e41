#include "millstack/support/text.hpp"
#include "plain/format.hpp"

namespace millstack::plain {
namespace {

/// Each * is a point, in reading order. The spaces at the ends of rows B and F are the original's.
constexpr std::string_view lattice =
    "    1   2   3  4  5   6   7\n"
    "\n"
    " A  *..........*..........*  A\n"
    "    .          .          .\n"
    " B  .   *......*......*   .  B   \n"
    "    .   .      .      .   .\n"
    " C  .   .   *..*..*   .   .  C\n"
    "    .   .   .     .   .   .\n"
    " D  *...*...*     *...*...*  D\n"
    "    .   .   .     .   .   .\n"
    " E  .   .   *..*..*   .   .  E\n"
    "    .   .      .      .   .\n"
    " F  .   *......*......*   .  F   \n"
    "    .          .          .\n"
    " G  *..........*..........*  G\n"
    "\n"
    "    1   2   3  4  5   6   7\n";

class MorrisFormat final : public Format {
public:
    std::string board(const BoardState& state) const override {
        std::string text(lattice);
        for (const Stack& stack : state.stacks)
            text[text.find('*')] = stack.empty() ? '.' : letter(stack.top());
        return text;
    }

    std::string prompt(const Position& position, Step step, int /*ply*/) const override {
        const std::string player = fmt::format("Player {}", letter(position.to_move()));
        switch (step) {
            case Step::Place:
                return fmt::format("{} has {} pieces to place.  {}", player,
                                   position.board_state().hands[position.to_move()], prompt_again());
            case Step::Take:
                return fmt::format("*** {} formed 3 in a row!  Enter opponent's piece to remove: ", player);
            default: return fmt::format("{} to move.  Enter positions moving from and to: ", player);
        }
    }

    std::string_view prompt_again() const override { return "Enter a move position: "; }

    std::string change(const controller::Change& change, const Move& move) const override {
        BoardState state = change.before;
        state.apply(change.events);
        // The original prints one blank line fewer after a removal while pieces are being placed.
        return (move.take && !move.from ? "\n" : "\n\n") + board(state);
    }

    std::string_view before_result() const override { return "\n"; }
};

}  // namespace

const Format& format_for(const morris::Position& /*game*/) {
    static const MorrisFormat format;
    return format;
}

}  // namespace millstack::plain

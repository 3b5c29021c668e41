#include <algorithm>

#include "millstack/support/text.hpp"
#include "plain/format.hpp"

namespace millstack::plain {
namespace {

using kaos::side_length;

/// Three stacks side by side, with their numbers beside the second level.
std::string row_of_squares(std::span<const Stack> stacks, int first_number) {
    const int tallest = std::ranges::max(stacks, {}, &Stack::height).height();
    std::string text;
    for (int level = std::max(tallest, kaos::full_height) - 1; level >= 0; --level) {
        for (const Stack& stack : stacks) {
            text += fmt::format(" {}   ", level < stack.height() ? letter(stack.at(level)) : '_');
        }
        text += ' ';
        if (level == 1) text += fmt::format("{}  {}  {}", first_number, first_number + 1, first_number + 2);
        text += '\n';
    }
    return text;
}

class KaosFormat final : public Format {
public:
    std::string board(const Position& /*position*/, const BoardState& state) const override {
        std::string text = fmt::format("{} \nPieces for X: {}\n", std::string(45, '-'), state.hands[Side::X]);
        for (int first = 0; first < kaos::square_count; first += side_length) {
            text += row_of_squares(std::span(state.stacks).subspan(first, side_length), first + 1) + '\n';
        }
        return fmt::format("{}Pieces for O: {}\n\n", text, state.hands[Side::O]);
    }

    std::string prompt(const Position& position, Step /*step*/, int ply) const override {
        return fmt::format("{}. Enter the square for '{}' to move: ", ply + 1, letter(position.to_move()));
    }

    std::string_view prompt_again() const override { return "Enter a square from 1 to 9: "; }

    std::string change(const Position& position, const controller::Change& change,
                       const Move& move) const override {
        std::string text = "\n";
        if (!events_of<event::StackFull>(change.events).empty()) {
            text += fmt::format("Full stack at position {} \n\n", index_of(move.to) + 1);
        }
        BoardState state = change.before;
        for (const Event& happened : change.events) {
            if (const auto* topple = std::get_if<event::Toppled>(&happened)) {
                text += fmt::format("{}Redistributing pieces for '{}' at position {}\n\n",
                                    board(position, state), letter(topple->mover), index_of(topple->at) + 1);
            }
            state.apply(happened);
        }
        return text + board(position, state);
    }

    std::string_view before_result() const override { return ""; }
};

}  // namespace

const Format& format_for(const kaos::Position& /*game*/) {
    static const KaosFormat format;
    return format;
}

}  // namespace millstack::plain

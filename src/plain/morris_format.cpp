#include "millstack/support/text.hpp"
#include "plain/format.hpp"

namespace millstack::plain {
namespace {

/// The names round the board. The spaces at the ends of rows B and F are the original's.
constexpr std::string_view frame =
    "    1   2   3  4  5   6   7\n"
    "\n"
    " A                           A\n"
    "                           \n"
    " B                           B   \n"
    "                           \n"
    " C                           C\n"
    "                           \n"
    " D                           D\n"
    "                           \n"
    " E                           E\n"
    "                           \n"
    " F                           F   \n"
    "                           \n"
    " G                           G\n"
    "\n"
    "    1   2   3  4  5   6   7\n";

/// A character's place in the frame.
struct Place {
    int line;
    int column;
};

Place place_of(Spot point) {
    const auto column = frame.find(static_cast<char>('1' + morris::column_of(point)));
    return {2 + 2 * morris::row_of(point), static_cast<int>(column)};
}

/// Dots for a level or upright line, as in the original, and a stroke for a diagonal.
void draw_link(std::vector<std::string>& lines, Place from, Place to) {
    if (from.line != to.line && from.column != to.column) {
        lines[(from.line + to.line) / 2][(from.column + to.column) / 2] =
            from.column < to.column ? '\\' : '/';
        return;
    }
    for (int line = from.line; line <= to.line; ++line) {
        for (int column = from.column; column <= to.column; ++column) lines[line][column] = '.';
    }
}

class MorrisFormat final : public Format {
public:
    std::string board(const Position& position, const BoardState& state) const override {
        const std::vector<std::string_view> blank = split(frame, '\n');
        std::vector<std::string> lines(blank.begin(), blank.end());
        for (const auto& [from, to] : position.facts_of(state).links)
            draw_link(lines, place_of(from), place_of(to));
        morris::for_each_point(morris::all_points, [&](Spot point) {
            const Place place = place_of(point);
            if (!state.at(point).empty()) lines[place.line][place.column] = letter(state.at(point).top());
        });
        return join(lines, "\n");
    }

    std::string prompt(const Position& position, Step step, int /*ply*/) const override {
        const std::string player = fmt::format("Player {}", letter(position.to_move()));
        switch (step) {
            case Step::Place:
                return fmt::format("{} has {} pieces to place.  {}", player,
                                   position.board_state().hands[position.to_move()], prompt_again());
            case Step::PlaceOrLift:
                return fmt::format("{} has {} pieces to place.  Enter a position, or positions from and to: ",
                                   player, position.board_state().hands[position.to_move()]);
            case Step::Land: return "Enter the position moving to: ";
            case Step::Take:
                return fmt::format("*** {} formed 3 in a row!  Enter opponent's piece to remove: ", player);
            default: return fmt::format("{} to move.  Enter positions moving from and to: ", player);
        }
    }

    std::string_view prompt_again() const override { return "Enter a move position: "; }

    std::string change(const Position& position, const controller::Change& change,
                       const Move& move) const override {
        BoardState state = change.before;
        state.apply(change.events);
        // The original prints one blank line fewer after a removal while pieces are being placed.
        return (move.take && !move.from ? "\n" : "\n\n") + board(position, state);
    }

    std::string_view before_result() const override { return "\n"; }
};

}  // namespace

const Format& format_for(const morris::Position& /*game*/) {
    static const MorrisFormat format;
    return format;
}

}  // namespace millstack::plain

#include <algorithm>

#include "millstack/rules/kaos/position.hpp"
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
    BoardState table = board_state();
    for (const Event& happened : events(move)) {
        table.apply(happened);
        if (std::ranges::any_of(table.stacks, [](Stack stack) { return stack.height() > full_height; })) {
            return "A waiting stack grew to five. It dealt its top four, and the bottom one stayed.";
        }
    }
    return "";
}

}  // namespace millstack::kaos

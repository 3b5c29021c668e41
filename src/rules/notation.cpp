#include "millstack/rules/notation.hpp"

#include <algorithm>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack {
namespace {

std::size_t leading_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

/// Drops "12.", "12..." or "12)".
std::string_view without_move_number(std::string_view word) {
    const NumberPrefix number = number_prefix(word);
    return number.mark.empty() ? word : word.substr(number.size());
}

}  // namespace

std::string move_text(const Game& game, const Move& move) {
    std::string text;
    if (move.from) text += fmt::format("{}-", game.name_of(*move.from));
    text += game.name_of(move.to);
    if (move.take) text += fmt::format("x{}", game.name_of(*move.take));
    return text;
}

std::string moves_text(const Game& game, std::span<const Move> moves) {
    std::vector<std::string> texts;
    for (const Move& move : moves) texts.push_back(move_text(game, move));
    return join(texts, " ");
}

std::optional<Move> find_move(const Position& position, std::string_view text) {
    for (const Move& move : position.moves()) {
        if (move_text(position.game(), move) == text) return move;
    }
    return std::nullopt;
}

int move_number(const History& history, int index) {
    return (index + (history.start().to_move() == Side::O ? 1 : 0)) / 2 + 1;
}

int coming_move_number(const History& history) {
    return move_number(history, history.length());
}

NumberPrefix number_prefix(std::string_view word) {
    const std::string_view digits = word.substr(0, leading_digits(word));
    const std::string_view rest = word.substr(digits.size());
    return {digits, rest.substr(0, rest.find_first_not_of(".)"))};
}

bool is_bare_move_number(const History& history, std::string_view word) {
    const auto number = parse_number<int>(word);
    return !history.game().spot_named("1") &&
           (number == coming_move_number(history) || number == history.length() + 1);
}

Side parse_side_to_move(std::string_view text) {
    if (const auto side = text.size() == 1 ? side_of(text.front()) : std::nullopt) return *side;
    throw Error(fmt::format("the side to move must be X or O, not {}", in_quotes(text)));
}

std::optional<std::vector<Mention>> mentions_in(std::string_view word) {
    const std::string lower = lowercase(without_move_number(word));
    std::vector<Mention> mentions;
    Joint joint = Joint::Gap;
    for (std::string_view rest = lower; !rest.empty();) {
        const char first = rest.front();
        std::size_t length = 1;
        if (first == '-' || first == 'x') {
            if (joint != Joint::Gap) return std::nullopt;
            joint = first == '-' ? Joint::Dash : Joint::Cross;
        } else if (first != ',') {
            const std::size_t letters = first >= 'a' && first <= 'z' ? 1 : 0;
            length = letters + leading_digits(rest.substr(letters));
            if (length == letters) return std::nullopt;
            mentions.push_back({joint, std::string(rest.substr(0, length))});
            joint = Joint::Gap;
        }
        rest.remove_prefix(length);
    }
    if (joint != Joint::Gap) mentions.push_back({joint, ""});
    return mentions;
}

std::string_view sign_of(Joint joint) {
    return joint == Joint::Dash ? "-" : joint == Joint::Cross ? "x" : "";
}

bool fits(Joint joint, Step step) {
    return joint == Joint::Gap || step == (joint == Joint::Dash ? Step::Land : Step::Take);
}

}  // namespace millstack

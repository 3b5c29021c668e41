#include "check/kaos/hand_label.hpp"

#include <algorithm>

#include "check/prose.hpp"
#include "millstack/rules/kaos/position.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {

std::optional<HandLabel> HandLabel::learn(std::string_view line, Side side) {
    constexpr std::size_t most_words = 12;  // A longer line is a sentence of the introduction.
    const std::vector<std::string_view> words = alphanumeric_words(line);
    const auto names = [](Side named) {
        return [named](std::string_view word) { return word.size() == 1 && side_of(word.front()) == named; };
    };
    const auto name = std::ranges::find_if(words, names(side));
    if (name == words.end() || words.size() > most_words) return std::nullopt;

    // "X: 12, O: 12" or "12 pieces for X". Any other number directly after "Pieces for X" is a wrong hand.
    const std::string full_hand = std::to_string(kaos::most_pieces);
    const std::vector<std::string> pattern = pattern_of(line);
    const bool is_of_both =
        std::ranges::any_of(words, names(opponent(side))) && std::ranges::count(pattern, "#") < 2;
    if (is_of_both) return std::nullopt;  // "X and O have 12 pieces each."
    const auto next_name = std::find_if(name, words.end(), names(opponent(side)));
    auto count = std::find(name, next_name, full_hand);
    if (count == next_name) count = std::find(words.begin(), name, full_hand);
    if (count == name && std::ranges::count(pattern, "piece") > 0 && name + 1 != words.end()) ++count;
    if (!parse_number<int>(*count)) return std::nullopt;

    HandLabel label;
    label.pattern_.assign(pattern.begin(), pattern.begin() + (std::max(name, count) - words.begin()) + 1);
    label.count_index_ = count - words.begin();
    return label;
}

std::optional<HandLabel::Match> HandLabel::find_in(std::string_view line) const {
    // A prompt may come first on the line, as the answer that would end it is not echoed.
    const std::vector<std::string> pattern = pattern_of(line);
    const auto found = std::find_end(pattern.begin(), pattern.end(), pattern_.begin(), pattern_.end());
    if (found == pattern.end()) return std::nullopt;
    const std::vector<std::string_view> words = alphanumeric_words(line);
    const auto first = words.begin() + (found - pattern.begin());
    const std::string_view digits = first[static_cast<std::ptrdiff_t>(count_index_)];
    const bool is_negative = line.substr(0, digits.data() - line.data()).ends_with(" -");
    return Match{parse_number<int>(digits).value() * (is_negative ? -1 : 1),
                 static_cast<std::size_t>(first->data() - line.data())};
}

}  // namespace millstack::check

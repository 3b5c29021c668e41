#include "check/prose.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

bool is_alphanumeric(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace

std::vector<std::string_view> alphanumeric_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && is_alphanumeric(text[end])) ++end;
        if (end > start) words.push_back(text.substr(start, end - start));
    }
    return words;
}

std::vector<std::string> pattern_of(std::string_view text) {
    std::vector<std::string> pattern;
    for (const std::string_view word : alphanumeric_words(text)) {
        std::string& part = pattern.emplace_back(parse_number<int>(word) ? "#" : lowercase(word));
        if (part == "pieces") part.pop_back();
    }
    return pattern;
}

Prose::Prose(std::string text) : text_(std::move(text)) {
    for (const std::string_view word : alphanumeric_words(text_)) words_.push_back(lowercase(word));
    spaced_ = ' ' + join(words_, " ") + ' ';
}

int Prose::count(std::initializer_list<std::string_view> phrases) const {
    int most = 0;
    for (const std::string_view phrase : phrases) {
        int found = 0;
        for (std::size_t at = 0; (at = spaced_.find(phrase, at + 1)) != std::string::npos;)
            found += spaced_[at - 1] == ' ' && spaced_[at + phrase.size()] == ' ' ? 1 : 0;
        most = std::max(most, found);
    }
    return most;
}

bool Prose::names(Side side) const {
    return count({side == Side::X ? "x" : "o"}) > 0;
}

int Prose::questions() const {
    return std::max(count({"enter", "choose", "select", "pick", "type", "press", "turn", "to move",
                           "your move", "s move"}),
                    static_cast<int>(std::ranges::count(text_, '?')));
}

int Prose::refusals() const {
    return count(
        {"sorry", "invalid", "illegal", "error", "wrong", "bad", "again", "cannot", "can t", "not", "must"});
}

bool Prose::asks_for_move() const {
    return count({"to move", "to place", "your move", "s move", "your turn", "s turn", "the square",
                  "a square"}) > 0;
}

bool Prose::asks_for_capture() const {
    return count({"remove", "capture", "take", "in a row", "mill"}) > 0;
}

std::string_view Prose::first_prompt() const {
    const std::string_view text = trim(text_);
    const std::size_t end = text.find_first_of(":?>\n");
    return end == std::string_view::npos ? text : text.substr(0, end + 1);
}

std::vector<int> Prose::hands() const {
    std::vector<int> numbers;
    for (std::size_t index = 0; index + 2 < words_.size(); ++index) {
        const auto number = parse_number<int>(words_[index]);
        const auto following =
            std::span(words_).subspan(index + 1, std::min<std::size_t>(4, words_.size() - index - 1));
        if (number && following.front().starts_with("piece") && std::ranges::count(following, "place") > 0)
            numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Side> Prose::side_near(int index, bool follows) const {
    constexpr int furthest = 4;
    for (const int step : {follows ? 1 : -1, follows ? -1 : 1}) {
        for (int at = index + step; at >= 0 && at < std::ssize(words_) && std::abs(at - index) <= furthest;
             at += step) {
            if (is_one_of(words_[at], {"x", "o"})) return side_of(words_[at].front());
            // Player 1 may be either, as some programs count from 0.
            if (words_[at] == "2" && at > 0 && words_[at - 1] == "player") return Side::O;
        }
    }
    return std::nullopt;
}

std::optional<Prose::Announcement> Prose::announcement() const {
    for (const bool of_winner : {true, false}) {
        const auto word = std::ranges::find_if(words_, [&](const std::string& candidate) {
            if (candidate == "win" && count({"to win"}) > 0) return false;  // "One more move to win!"
            return of_winner ? is_one_of(candidate,
                                         {"wins", "win", "won", "winner", "victory", "victorious", "beats"})
                             : is_one_of(candidate, {"loses", "lose", "lost", "loser", "beaten", "defeated"});
        });
        if (word == words_.end()) continue;
        // "X wins" and "X is the winner", but "the winner is X" and "Winner: X".
        const int index = static_cast<int>(word - words_.begin());
        const bool follows =
            is_one_of(*word, {"winner", "loser", "victory"}) && (index < 2 || words_[index - 2] != "is");
        const auto side = side_near(index, follows);
        return Announcement{side && !of_winner ? opponent(*side) : side, join({word + 1, words_.end()}, " ")};
    }
    return std::nullopt;
}

}  // namespace millstack::check

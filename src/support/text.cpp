#include "millstack/support/text.hpp"

namespace millstack {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

std::string shift_letters(std::string_view text, char from_a, char to_a) {
    std::string shifted(text);
    for (char& letter : shifted) {
        if (letter >= from_a && letter < from_a + 26) letter = static_cast<char>(letter - from_a + to_a);
    }
    return shifted;
}

}  // namespace

std::optional<bool> yes_or_no(std::string_view word) {
    const std::string answer = lowercase(word);
    if (answer == "y" || answer == "yes") return true;
    if (answer == "n" || answer == "no") return false;
    return std::nullopt;
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_words(int count) {
    static constexpr std::array words{"no",    "one",   "two",  "three", "four",   "five",  "six",
                                      "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return count < std::ssize(words) ? words[count] : std::to_string(count);
}

std::string in_words(int count, std::string_view noun) {
    return fmt::format("{} {}{}", in_words(count), noun, count == 1 ? "" : "s");
}

std::string ordinal(int number) {
    return fmt::format("{}{}", number, number == 1 ? "st" : number == 2 ? "nd" : number == 3 ? "rd" : "th");
}

std::string size_text(std::uint64_t bytes) {
    const std::uint64_t megabytes = bytes / 1'000'000;
    if (megabytes < 1000) return fmt::format("{} MB", megabytes);
    return fmt::format("{}.{} GB", megabytes / 1000, megabytes / 100 % 10);
}

std::string lowercase(std::string_view text) {
    return shift_letters(text, 'A', 'a');
}

std::string uppercase(std::string_view text) {
    return shift_letters(text, 'a', 'A');
}

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : fmt::format("{}{}", uppercase(text.substr(0, 1)), text.substr(1));
}

std::string as_sentence(std::string_view clause) {
    return capitalised(clause) + '.';
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(white_space)));
    }
    return words;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

}  // namespace millstack

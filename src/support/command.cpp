#include "millstack/support/command.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack {
namespace {

char take_byte(std::string_view& text) {
    const char first = text.front();
    text.remove_prefix(1);
    return first;
}

/// Removes the rest of a quotation from `text`, and returns what was quoted. A backslash escapes any
/// character.
std::string take_quotation(std::string_view& text, char mark) {
    std::string quoted;
    while (!text.empty()) {
        const char next = take_byte(text);
        if (next == mark) return quoted;
        quoted += next == '\\' && !text.empty() ? take_byte(text) : next;
    }
    throw Error(fmt::format("the command opens a quotation with {}, and doesn't close it", mark));
}

std::string take_word(std::string_view& text) {
    std::string word;
    while (!text.empty() && std::isspace(static_cast<unsigned char>(text.front())) == 0) {
        const char next = take_byte(text);
        // Elsewhere an apostrophe is part of a name, as in o'brien/bot.
        const bool opens = next == '"' || (next == '\'' && (word.empty() || word.ends_with('=')));
        word += opens ? take_quotation(text, next) : std::string(1, next);
    }
    return word;
}

std::string shell_word(std::string_view word) {
    const auto is_ordinary = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || std::string_view("_-+=.,:/@%").find(byte) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_ordinary)) return std::string(word);
    std::string quoted = "'";
    for (const char byte : printable(word)) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return quoted + '\'';
}

}  // namespace

std::filesystem::path typed_path(std::string_view text) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && text.starts_with("~/")) return fmt::format("{}{}", home, text.substr(1));
    return text;
}

Command Command::parse(std::string_view text) {
    // A pattern such as class/*/kaos gives paths that nobody could have quoted.
    if (std::error_code unknown; is_regular_file(typed_path(text), unknown)) return {{typed_path(text)}};
    Command command;
    for (text = trim(text); !text.empty(); text = trim(text))
        command.words.push_back(typed_path(take_word(text)));
    if (command.words.empty()) throw Error("the command is empty");
    return command;
}

std::string Command::for_shell() const {
    std::vector<std::string> quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shell_word);
    return join(quoted, " ");
}

}  // namespace millstack

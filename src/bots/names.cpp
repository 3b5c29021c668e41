#include <algorithm>

#include "millstack/bots/bot.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::bots {
namespace {

/// The words from the bot's own file on. In "python3 -u bot.py fast", that file is the script.
std::span<const std::string> own_words(const Command& command) {
    const std::span words(command.words);
    const auto script =
        std::ranges::find_if(words.subspan(1), [](const auto& word) { return !word.starts_with('-'); });
    std::error_code unknown;
    return script != words.end() && std::filesystem::is_regular_file(*script, unknown)
               ? words.last(words.end() - script)
               : words;
}

/// The file's name, and then its folders from the innermost outwards.
std::vector<std::string> parts_of_path(const Command& command) {
    std::vector<std::string> parts;
    for (const auto& part :
         std::filesystem::path(own_words(command).front()).lexically_normal().relative_path())
        parts.insert(parts.begin(), part);
    if (parts.empty()) parts.emplace_back();
    return parts;
}

/// A name has room for "..." and a number after this many characters.
constexpr int longest_bot_name = longest_name - 9;

std::string name_among(const Command& bot, std::span<const Command> bots) {
    const std::vector<std::string> parts = parts_of_path(bot);
    std::size_t folders = 0;
    bool needs_arguments = false;
    for (const Command& other : bots) {
        const std::vector<std::string> others = parts_of_path(other);
        const std::size_t shared = std::ranges::mismatch(parts, others).in1 - parts.begin();
        if (parts != others) folders = std::max(folders, std::min(shared, parts.size() - 1));
        needs_arguments |= parts == others && other != bot;
    }
    // Folders in between, such as build/, are the same for the bots that could be confused.
    std::string name = folders > 0 ? fmt::format("{}/{}", parts[folders], parts[0]) : parts[0];
    if (needs_arguments) name = trim(fmt::format("{} {}", name, join(own_words(bot).subspan(1), " ")));
    return printable(name, longest_bot_name);
}

}  // namespace

std::vector<std::string> names_for(std::span<const Command> bots) {
    std::vector<std::string> names(bots.size());
    std::ranges::transform(bots, names.begin(), [&](const Command& bot) { return name_among(bot, bots); });
    number_duplicates(names);
    return names;
}

void number_duplicates(std::vector<std::string>& names) {
    for (auto name = names.begin(); name != names.end(); ++name) {
        const std::string bare = *name;
        for (int number = 2; std::find(names.begin(), name, *name) != name; ++number)
            *name = fmt::format("{} ({})", bare, number);
    }
}

}  // namespace millstack::bots

#include "cli/completion.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

template <class Item>
const Item* named(const std::vector<Item>& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

/// How far the finished words have come.
struct Progress {
    const Syntax* command;
    const Parameter* awaiting = nullptr;  ///< The option whose value comes next.
    int arguments = 0;

    void pass(const std::string& word) {
        if (word == "=") return;  // Bash makes three words of --rules=classic.
        if (awaiting != nullptr) {
            awaiting = nullptr;
        } else if (word.starts_with('-')) {
            const Parameter* option = named(command->parameters, word);
            if (option != nullptr && option->takes_value) awaiting = option;
        } else if (const Syntax* subcommand = named(command->subcommands, word)) {
            command = subcommand;
        } else {
            ++arguments;
        }
    }

    const Parameter* next_argument() const {
        int passed = 0;
        for (const Parameter& parameter : command->parameters) {
            if (!parameter.name.starts_with('-') && (passed++ == arguments || parameter.repeats))
                return &parameter;
        }
        return nullptr;
    }
};

}  // namespace

std::string completions(const Syntax& program, std::span<const std::string> words) {
    Progress progress{&program};
    std::string_view typed;
    if (!words.empty()) {
        for (const std::string& word : words.first(words.size() - 1)) progress.pass(word);
        if (words.back() != "=") typed = words.back();
    }
    std::string_view joined_option;  // The other shells leave --rules=cl in one word.
    if (const auto equals = typed.find('='); typed.starts_with("--") && equals != std::string_view::npos) {
        progress.pass(std::string(typed.substr(0, equals)));
        joined_option = typed.substr(0, equals + 1);
    }

    std::string lines;
    const auto offer = [&](const std::string& word, std::string_view help) {
        if (word.starts_with(typed)) lines += fmt::format("{}\t{}\n", word, help);
    };
    const Parameter* wanted = progress.awaiting;
    if (wanted == nullptr && !typed.starts_with('-')) wanted = progress.next_argument();
    if (wanted != nullptr) {
        if (wanted->takes_file) return ":files\n";
        for (const std::string_view choice : wanted->choices)
            offer(fmt::format("{}{}", joined_option, choice), "");
        return lines;
    }
    for (const Syntax& subcommand : progress.command->subcommands) offer(subcommand.name, subcommand.help);
    if (!lines.empty()) return lines;
    for (const Parameter& parameter : progress.command->parameters) {
        if (parameter.name.starts_with('-')) offer(parameter.name, parameter.help);
    }
    return lines;
}

}  // namespace millstack::cli

#pragma once

#include <CLI/CLI.hpp>
#include <map>

#include "cli/completion.hpp"
#include "cli/values.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {

/// Declares each kind of option to CLI11, and remembers what the shells' completions should offer for it.
class OptionBuilder {
public:
    Syntax syntax_of(const CLI::App& app) const;

protected:
    using Text = const std::string&;

    /// Values reach us as text: CLI11's own conversions read -1 as a huge number and 010 as eight.
    static CLI::Option* add_text(CLI::App& app, Text name, Text type, Text help,
                                 const std::function<void(Text)>& store);

    template <class Number, class Store>
    static CLI::Option* add_number(CLI::App& app, Text name, Text type, Text help, Number least, Number most,
                                   Store store) {
        return add_text(app, name, type, help, [=](Text text) {
            const auto number = parse_number<Number>(text);
            if (!number || *number < least || *number > most) {
                throw UsageError(fmt::format("{} must be a whole number from {} to {}, not {}", name, least,
                                             most, in_quotes(text)));
            }
            store(*number);
        });
    }

    static CLI::Option* add_file(CLI::App& app, Text name, Text help,
                                 std::optional<std::filesystem::path>& file);
    CLI::Option* add_choice(CLI::App& app, Text name, Choices choices, Text help,
                            const std::function<void(Text)>& store);

    void offer(const CLI::Option* option, Choices choices) { choices_[option] = choices; }

private:
    std::map<const CLI::Option*, Choices> choices_;
};

}  // namespace millstack::cli

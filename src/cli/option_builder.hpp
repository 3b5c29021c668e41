// The kinds of option that the command line has. Values reach the program as text, because CLI11's own
// conversions read -1 as a huge number and 010 as eight. A bad value is a UsageError that blames its option.
#pragma once

#include <CLI/CLI.hpp>
#include <map>

#include "cli/completion.hpp"
#include "cli/request.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {

using Text = const std::string&;
using Choices = std::span<const std::string_view>;

CLI::Option* add_text(CLI::App& app, Text name, Text type, Text help, const std::function<void(Text)>& store);

/// An argument that may be given any number of times.
CLI::Option* add_texts(CLI::App& app, Text name, Text help, const std::function<void(Text)>& store);

CLI::Option* add_file(CLI::App& app, Text name, Text help, std::optional<std::filesystem::path>& file);

template <class Number, class Store>
CLI::Option* add_number(CLI::App& app, Text name, Text type, Text help, Number least, Number most,
                        Store store) {
    return add_text(app, name, type, help, [=](Text text) {
        const auto number = parse_number<Number>(text);
        if (!number || *number < least || *number > most) {
            throw UsageError(fmt::format("{} must be a whole number from {} to {}, not {}", name, least, most,
                                         in_quotes(text)));
        }
        store(*number);
    });
}

/// Declares options that have a list of choices, and remembers the lists for the shells' completions.
class OptionBuilder {
public:
    /// Letter case doesn't matter, nor the spelling of "colour", and a choice may be cut to four letters.
    CLI::Option* add_choice(CLI::App& app, Text name, Choices choices, Text help,
                            const std::function<void(Text)>& store);

    /// Suggests values for an option that accepts others too.
    void offer(const CLI::Option* option, Choices choices) { choices_[option] = choices; }

    Syntax syntax_of(const CLI::App& app) const;

private:
    std::map<const CLI::Option*, Choices> choices_;
};

}  // namespace millstack::cli

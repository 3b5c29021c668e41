#include "cli/option_builder.hpp"

#include <fmt/format.h>

namespace millstack::cli {
namespace {

std::string parse_choice(std::string_view name, Choices choices, std::string_view text) {
    std::string wanted = lowercase(text);
    if (wanted.starts_with("color")) wanted.insert(4, "u");
    if (wanted == "colourblind") wanted.insert(6, "-");
    for (const std::string_view choice : choices) {
        if (choice == wanted || (wanted.size() >= 4 && choice.starts_with(wanted)))
            return std::string(choice);
    }
    throw UsageError(
        fmt::format("{} must be one of {}, not {}", name, fmt::join(choices, ", "), in_quotes(text)));
}

}  // namespace

CLI::Option* add_text(CLI::App& app, Text name, Text type, Text help,
                      const std::function<void(Text)>& store) {
    return app.add_option_function<std::string>(name, store, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

CLI::Option* add_texts(CLI::App& app, Text name, Text help, const std::function<void(Text)>& store) {
    const auto store_each = [store](const std::vector<std::string>& texts) {
        std::ranges::for_each(texts, store);
    };
    return app.add_option_function<std::vector<std::string>>(name, store_each, help)->type_name("");
}

CLI::Option* add_file(CLI::App& app, Text name, Text help, std::optional<std::filesystem::path>& file) {
    return add_text(app, name, name.starts_with('-') ? "FILE" : "", help, [&file, name](Text text) {
        if (text.empty()) throw UsageError(fmt::format("{} needs a file name", name));
        file = text;
    });
}

CLI::Option* OptionBuilder::add_choice(CLI::App& app, Text name, Choices choices, Text help,
                                       const std::function<void(Text)>& store) {
    CLI::Option* option = add_text(app, name, fmt::format("{}", fmt::join(choices, "|")), help,
                                   [=](Text text) { store(parse_choice(name, choices, text)); });
    offer(option, choices);
    return option;
}

Syntax OptionBuilder::syntax_of(const CLI::App& app) const {
    Syntax syntax{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        const auto choices = choices_.find(option);
        const std::string names = option->get_name(option->get_positional(), !option->get_positional());
        for (const std::string_view name : split(names, ',')) {
            const std::string type = option->get_positional() ? option->get_name() : option->get_type_name();
            syntax.parameters.push_back(
                {.name = std::string(name),
                 .help = option->get_description(),
                 .takes_value = option->get_items_expected_max() > 0,
                 .takes_file = type == "FILE" || type == "FOLDER" || type == "COMMAND",
                 .repeats = option->get_items_expected_max() > 1,
                 .choices = choices == choices_.end() ? Choices() : choices->second});
        }
    }
    for (const CLI::App* subcommand : app.get_subcommands({}))
        syntax.subcommands.push_back(syntax_of(*subcommand));
    return syntax;
}

}  // namespace millstack::cli

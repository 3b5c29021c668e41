// From the words of a command line to a request.
#include <iostream>

#include "cli/grammar.hpp"
#include "millstack/support/assets.hpp"

namespace millstack::cli {
namespace {

/// The paragraph of assets/help/examples.txt that is headed by this name.
std::string examples(std::string_view name) {
    std::string_view text = asset("help/examples.txt");
    const std::string heading = fmt::format("[{}]\n", name);
    text.remove_prefix(text.find(heading) + heading.size());
    return fmt::format("Examples:\n  {}", trim(text.substr(0, text.find("\n\n"))));
}

/// No words, or only a game's name. These usual ways to start don't wait for the grammar to be built.
std::optional<Request> bare_request(std::span<const std::string> words) {
    Request request;
    request.command = words.empty() ? menu : play;
    if (words.empty()) return request;
    request.setup.game = find_game(words.front());
    const bool only_a_game =
        words.size() == 1 && request.setup.game != nullptr && request.setup.game->id == words.front();
    return only_a_game ? std::optional(request) : std::nullopt;
}

}  // namespace

std::optional<Request> parse(int argc, const char* const* argv) {
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    if (auto bare = bare_request(words)) return bare;

    Request request;
    CLI::App root("Kaos and Nine Men's Morris in the terminal. With no subcommand, opens the menu.",
                  "millstack");
    Grammar grammar(root, words, request);
    if (!words.empty() && words.front() == "__complete") {
        std::cout << completions(grammar.syntax_of(root), {words.begin() + 1, words.end()});
        return std::nullopt;
    }
    try {
        root.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        if (dynamic_cast<const CLI::CallForHelp*>(&answered) != nullptr) {
            // Not as CLI11's footer, whose lines it joins and breaks anew from release 2.5 on.
            const auto given = root.get_subcommands();
            std::cout << trim(root.help()) << "\n\n"
                      << examples(given.empty() ? root.get_name() : given.front()->get_name()) << '\n';
        } else {
            root.exit(answered);
        }
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        const auto given = root.get_subcommands();
        if (std::error_code unknown;
            given.empty() && argc > 1 && std::filesystem::is_regular_file(argv[1], unknown))
            throw UsageError(
                "to open a file, use millstack replay FILE, or --load FILE after the game's name");
        throw UsageError(fmt::format("{} (see millstack {}--help)", error.what(),
                                     given.empty() ? "" : given.front()->get_name() + ' '));
    }
    return request;
}

}  // namespace millstack::cli

#pragma once

#include <span>
#include <string>
#include <vector>

/// What the shells' completion scripts ask the program, so that they hold no list of their own.
namespace millstack::cli {

/// An option, or an argument that is known by its place.
struct Parameter {
    std::string name;  ///< Begins with a dash if it is an option.
    std::string help;
    bool takes_value = false;
    bool takes_file = false;
    bool repeats = false;
    std::span<const std::string_view> choices;
};

struct Syntax {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    std::vector<Syntax> subcommands;
};

/// What the last of `words` may become: a word, a tab and its description on each line, or the one line
/// ":files" if it is to be a file's name.
std::string completions(const Syntax& program, std::span<const std::string> words);

}  // namespace millstack::cli

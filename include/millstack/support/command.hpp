#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/support/error.hpp"

namespace millstack {

/// A file name as a person typed it, where no shell has expanded a leading "~/".
std::filesystem::path typed_path(std::string_view text);

/// A program can't be started, and the fault lies with the program or its name.
class CannotStart : public Error {
public:
    using Error::Error;
};

/// A program and its arguments. No shell ever reads them.
struct Command {
    std::vector<std::string> words;  ///< There is at least one.

    /// Cuts the text at its spaces, except between quotation marks. A text that names a file is one word,
    /// whatever it holds. Throws Error if it is empty, or if a quotation is not closed.
    static Command parse(std::string_view text);

    /// The command as a person could paste it into a shell. It is safe to print.
    std::string for_shell() const;

    bool operator==(const Command&) const = default;
};

}  // namespace millstack

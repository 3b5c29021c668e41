#include "support/executable.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack {
namespace {

bool is_executable(const std::filesystem::path& file) {
    std::error_code unknown;
    return is_regular_file(file, unknown) && access(file.c_str(), X_OK) == 0;
}

/// The file that exec would run. A name without a slash is looked for on the PATH.
std::optional<std::filesystem::path> find_executable(std::string_view name) {
    if (name.find('/') != std::string_view::npos)
        return is_executable(name) ? std::optional(std::filesystem::path(name)) : std::nullopt;
    const char* folders = std::getenv("PATH");
    for (const std::filesystem::path folder : split(folders != nullptr ? folders : "/bin:/usr/bin", ':')) {
        if (is_executable(folder / name)) return folder / name;
    }
    return std::nullopt;
}

std::string why_not_found(const std::string& program) {
    std::error_code error;
    const auto status = std::filesystem::status(program, error);
    if (error) return error.message();
    if (is_directory(status)) return "it is a folder";
    if (!is_executable(program))
        return "it is not executable. Compile it, name its interpreter, or use chmod +x";
    return "for a program in this folder, write ./" + printable(program, 200);
}

/// `line` is what follows the "#!" at the start of a script.
std::optional<std::string> fault_of_shebang(std::string_view line) {
    const auto words = words_of(line);
    if (words.empty()) return "its #! line names no interpreter";
    const bool uses_env = words.size() == 2 && words[0].ends_with("/env") && !words[1].starts_with('-');
    const std::string_view interpreter = words[uses_env ? 1 : 0];
    // Perl and Ruby overlook a carriage return after their options.
    const bool is_overlooked =
        words.size() > 1 && !uses_env && (interpreter.ends_with("perl") || interpreter.ends_with("ruby"));
    if (line.ends_with('\r') && !is_overlooked)
        return "it has Windows (CRLF) line ends, which spoil its #! line. Convert it, as with dos2unix";
    if (uses_env ? find_executable(interpreter).has_value() : is_executable(interpreter)) return std::nullopt;
    if (!uses_env && !interpreter.starts_with('/'))
        return fmt::format("its #! line needs a whole path, as in #!/usr/bin/env {}", printable(interpreter));
    return fmt::format("its #! line names the interpreter {}, which is not installed",
                       printable(interpreter));
}

}  // namespace

std::optional<std::string> fault_of_executable(const std::string& program) {
    const auto file = find_executable(program);
    if (!file) return why_not_found(program);
    std::array<char, 256> start{};  // Linux reads no further for a #! line.
    std::ifstream(*file).getline(start.data(), start.size());
    const std::string_view line = start.data();
    if (line.starts_with("\xEF\xBB\xBF#!")) return "a byte-order mark stands before its #! line";
    return line.starts_with("#!") ? fault_of_shebang(line.substr(2)) : std::nullopt;
}

std::string cause_of_exec_error(int error) {
    if (error == ENOEXEC) return "it is neither a program for this machine nor a script with a #! line";
    if (error == ENOENT) return "it was built for another system, whose loader is not installed";
    return std::generic_category().message(error);
}

}  // namespace millstack

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// Files as the operating system has them. Failures throw Error, naming the file and the cause.
namespace millstack::records {

/// The bytes of a file or a pipe. Refuses more than 16 MB.
std::string read_file(const std::filesystem::path& file);

/// Whatever happens, the file holds either its old bytes or all of the new ones.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// UTF-8 with \n line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// $XDG_STATE_HOME/millstack and $XDG_CONFIG_HOME/millstack, or their usual places under $HOME.
/// Neither is created here. Empty if the user has no home.
std::optional<std::filesystem::path> state_folder();
std::optional<std::filesystem::path> config_folder();

}  // namespace millstack::records

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// Files as the operating system has them. Failures throw Error, naming the file and the cause.
namespace millstack::records {

/// The bytes of a file or a pipe. Refuses more than 16 MB.
std::string read_file(const std::filesystem::path& file);

/// What a finished write is sure to outlast. Waiting for the disk is too slow to do after every move.
enum class Outlasts : std::uint8_t { Kill, PowerCut };

/// Whatever happens, the file holds either its old bytes or all of the new ones. It keeps its permissions,
/// and a symbolic link is followed. A device or a pipe, such as /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& file, std::string_view bytes,
                Outlasts outlasts = Outlasts::PowerCut);

/// Removes `file` if it is the draft of a write_file() that was killed long ago.
void remove_if_abandoned(const std::filesystem::path& file);

/// Makes a folder and those above it, each for the user alone. Returns false if it was there already.
bool make_folder(const std::filesystem::path& folder);

}  // namespace millstack::records

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/support/descriptor.hpp"

/// Files as the operating system has them. Failures throw Error, naming the file and the cause.
namespace millstack::records {

/// The bytes of a file or a pipe. Refuses more than 16 MB.
std::string read_file(const std::filesystem::path& file);

/// What a finished write is sure to outlast. Only a cache or a second copy may do without the disk.
enum class Durability : std::uint8_t { Kill, PowerCut };

/// Whatever happens, the file holds either its old bytes or all of the new ones. It keeps its permissions,
/// and its owner and group where that is allowed. A symbolic link is followed. A device or a pipe, such as
/// /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& file, std::string_view bytes,
                Durability durability = Durability::PowerCut,
                std::optional<std::filesystem::file_time_type> time_stamp = {});

/// Whether write_file() would write to it as it is, and not replace it.
bool is_stream(const std::filesystem::path& file);

/// Clears away what killed programs have left of their writes in the file's folder.
void remove_drafts_beside(const std::filesystem::path& file);

/// While the result lives, other copies of the program wait before they change part of a file in the folder.
/// They wait a second at most, so one that is suspended in mid-change hangs nobody.
Descriptor take_turn_in(const std::filesystem::path& folder);

/// Makes a folder and those above it, each for the user alone. Returns false if it was there already.
bool make_folder(const std::filesystem::path& folder);

}  // namespace millstack::records

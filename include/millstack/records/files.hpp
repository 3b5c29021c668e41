#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "millstack/support/descriptor.hpp"

/// Reading and writing whole files. Failures throw Error, with the file's name as the context.
namespace millstack::records {

/// The bytes of a file or a pipe. Refuses more than 16 MB.
std::string read_file(const std::filesystem::path& file);

/// The worst event that a finished write survives. Only a cache or a second copy should settle for Kill.
enum class Durability : std::uint8_t { Kill, PowerCut };

/// Replaces a file atomically: it holds either its old bytes or all of the new ones. It keeps its
/// permissions, and its owner and group where that is allowed. A symbolic link is followed. A device or a
/// pipe, such as /dev/stdout, is written to directly.
void write_file(const std::filesystem::path& file, std::string_view bytes,
                Durability durability = Durability::PowerCut,
                std::optional<std::filesystem::file_time_type> time_stamp = {});

/// Whether write_file() would write to the file directly, instead of replacing it.
bool is_stream(const std::filesystem::path& file);

/// Removes the temporary files that killed processes have left in the file's folder.
void remove_drafts_beside(const std::filesystem::path& file);

/// Locks a folder until the result is destroyed, so that two processes don't read, edit and write the same
/// file at once. It gives up after one second, so a suspended process can't hang the others.
Descriptor lock_folder(const std::filesystem::path& folder);

/// Creates a folder and its parents, private to the user. Returns false if it already existed.
bool make_folder(const std::filesystem::path& folder);

}  // namespace millstack::records

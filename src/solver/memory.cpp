#include "solver/memory.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <fstream>
#include <limits>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The number after the word `label` in a file, or without a label the number that the file begins with.
std::optional<std::uint64_t> number_in(const fs::path& path, std::string_view label = {}) {
    std::ifstream file(path);
    std::string word;
    while (word != label && file >> word) continue;
    return file >> word ? parse_number<std::uint64_t>(word) : std::nullopt;
}

/// The file names of one version of control groups.
struct GroupFiles {
    const char* mount;
    const char* limit;
    const char* in_use;  ///< The entry of memory.stat that leaves out the file cache, which can be dropped.
};

std::uint64_t left_in_groups(const fs::path& root) {
    std::uint64_t left = unlimited;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        // "NUMBER:CONTROLLERS:PATH". Version 2 names no controllers, and the path may have colons of its own.
        const std::vector<std::string_view> fields = split(line, ':');
        if (fields.size() < 3) continue;
        if (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "memory") == 0) continue;
        const fs::path own_group = line.substr(fields[0].size() + fields[1].size() + 2);
        const GroupFiles files =
            fields[1].empty() ? GroupFiles{"sys/fs/cgroup", "memory.max", "anon"}
                              : GroupFiles{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"};
        // The limits of all enclosing groups apply too.
        for (fs::path group = own_group.relative_path();; group = group.parent_path()) {
            const fs::path folder = root / files.mount / group;
            if (const auto limit = number_in(folder / files.limit)) {
                left = std::min(
                    left,
                    *limit - std::min(*limit, number_in(folder / "memory.stat", files.in_use).value_or(0)));
            }
            if (group.empty()) break;
        }
    }
    return left;
}

}  // namespace

std::uint64_t available_memory(const fs::path& root) {
    std::uint64_t available = left_in_groups(root);
    if (const auto kibibytes = number_in(root / "proc/meminfo", "MemAvailable:")) {
        available = std::min(available, *kibibytes * 1024);
    }
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0) available = std::min<std::uint64_t>(available, limit.rlim_cur);
    }
    return available;
}

void require_memory(std::uint64_t bytes, std::uint64_t available) {
    if (bytes <= available) return;
    throw Error(fmt::format("solving needs {} of memory, but only {} is available", size_text(bytes),
                            size_text(available)));
}

}  // namespace millstack::solver

#include "solver/resources.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <limits>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/thread_group.hpp"

namespace millstack::solver {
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

int worker_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

bool parallel_for(std::size_t count, const std::function<void(std::size_t item, int worker)>& work,
                  const ProgressCallback& progress, const std::stop_token& stop) {
    const std::size_t batch = count / 1024 + 1;
    std::atomic<std::size_t> next = 0;
    const auto take_batch = [&](int worker) {
        const std::size_t first = next.fetch_add(batch);
        for (std::size_t item = first; item < std::min(first + batch, count); ++item) work(item, worker);
        return first < count;
    };
    ThreadGroup helpers([&] { next = count; });
    for (int worker = 1; worker < worker_count(); ++worker) {
        helpers.start([&take_batch, worker] {
            while (take_batch(worker)) continue;
        });
    }
    auto last_report = std::chrono::steady_clock::now();
    while (!stop.stop_requested() && take_batch(0)) {
        if (std::chrono::steady_clock::now() - last_report < std::chrono::milliseconds(100)) continue;
        last_report = std::chrono::steady_clock::now();
        if (progress) progress(std::min(static_cast<double>(next) / static_cast<double>(count), 0.99));
    }
    helpers.finish();
    return !stop.stop_requested();
}

}  // namespace millstack::solver

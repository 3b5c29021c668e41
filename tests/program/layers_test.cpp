// The compiler can't find another layer's private header by its usual name. These are the ways round that.
#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "millstack/support/text.hpp"

using namespace millstack;

TEST_CASE("a layer includes only itself and the public headers of those below it") {
    const std::map<std::string, int> heights{{"support", 0}, {"rules", 1},      {"engine", 2}, {"records", 2},
                                             {"solver", 3},  {"controller", 4}, {"net", 5},    {"bots", 5},
                                             {"plain", 6},   {"tui", 6},        {"cli", 7}};
    const auto check_file = [&](const std::filesystem::path& path, const std::string& layer) {
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("#include \"")) continue;
            const auto parts = split(split(line, '"').at(1), '/');
            const std::string used(parts.at(parts[0] == "millstack" ? 1 : 0));
            const bool visible = parts[0] == "millstack" || layer == "solver";
            const bool below = visible && heights.at(used) < heights.at(layer);
            CHECK_MESSAGE(((used == layer || below) && line.find("..") == std::string::npos),
                          fmt::format("{}: {}", path.string(), line));
        }
    };
    for (const auto& entry : heights) {
        for (const char* root : {PROJECT_FOLDER "/src/", PROJECT_FOLDER "/include/millstack/"}) {
            for (const auto& file : std::filesystem::recursive_directory_iterator(root + entry.first)) {
                if (file.is_regular_file()) check_file(file.path(), entry.first);
            }
        }
    }
}

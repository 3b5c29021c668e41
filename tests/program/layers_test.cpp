// The include paths hide each layer's private headers from the others. This test catches what they can't: a
// public header of a higher layer, or a relative path with "..".
#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "millstack/support/text.hpp"

using namespace millstack;

TEST_CASE("a layer includes only itself and the public headers of those below it") {
    const std::map<std::string, int> heights{{"support", 0}, {"rules", 1},      {"engine", 2}, {"records", 2},
                                             {"solver", 3},  {"controller", 4}, {"net", 5},    {"bots", 5},
                                             {"plain", 6},   {"tui", 6},        {"check", 7},  {"cli", 8},
                                             {"diagrams", 5}};
    const auto check_file = [&](const std::filesystem::path& path, const std::string& layer) {
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("#include \"")) continue;
            const auto parts = split(split(line, '"').at(1), '/');
            const std::string used(parts.at(parts[0] == "millstack" ? 1 : 0));
            const bool below = parts[0] == "millstack" && heights.at(used) < heights.at(layer);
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

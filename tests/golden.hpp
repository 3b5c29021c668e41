#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <ostream>

#include "millstack/records/files.hpp"
#include "millstack/support/text.hpp"

namespace millstack::test {

/// Compares with tests/<layer>/golden/<name>.txt. With UPDATE_GOLDEN set, the file is rewritten first.
inline void check_golden(std::string_view layer, std::string_view name, const std::string& text) {
    const std::string file = fmt::format("{}{}/golden/{}.txt", TESTS_FOLDER "/", layer, name);
    if (std::getenv("UPDATE_GOLDEN") != nullptr) records::write_file(file, text);
    CAPTURE(file);
    CHECK(text == records::read_file(file));
}

}  // namespace millstack::test

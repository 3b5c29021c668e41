// Short ways to read texts in tests, and to see why one is refused.
#pragma once

#include "games.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/error.hpp"

namespace millstack::test {

inline std::string fixture(std::string_view name) {
    return records::read_file(fmt::format("{}{}", TESTS_FOLDER "/records/fixtures/", name));
}

/// `text` with the first `old`, which must be there, replaced.
inline std::string edited(std::string text, std::string_view old, std::string_view replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

inline std::string moves_of(const records::Record& record) {
    return moves_text(record.history.game(), record.history.moves());
}

template <class Action>
std::string error_of(Action action) {
    try {
        action();
        return "no error";
    } catch (const Error& error) {
        return error.what();
    }
}

inline std::string refusal(std::string_view text, const records::Assumptions& assumptions = {}) {
    return error_of([&] { records::read_record(text, assumptions); });
}

}  // namespace millstack::test

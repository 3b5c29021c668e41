#include "millstack/support/text.hpp"

#include <doctest/doctest.h>

#include <ostream>

#include "millstack/support/random.hpp"
#include "millstack/support/unicode.hpp"

using namespace millstack;

TEST_CASE("numbers are decimal, whole and in range") {
    CHECK(parse_number<int>("010") == 10);
    CHECK_FALSE(parse_number<unsigned>("-1"));
    CHECK_FALSE(parse_number<int>("12x"));
    CHECK_FALSE(parse_number<int>("99999999999"));
    CHECK_FALSE(parse_number<int>(""));
}

TEST_CASE("text splits into words and fields") {
    CHECK(words_of(" a\tb \n") == std::vector<std::string_view>{"a", "b"});
    CHECK(split("a//b", '/') == std::vector<std::string_view>{"a", "", "b"});
    CHECK(counted(1, "piece") + counted(2, "piece") == "1 piece2 pieces");
}

TEST_CASE("UTF-8 survives a round trip") {
    const std::string text = "a é € 🎲";
    CHECK(from_utf8(text).size() == 7);
    CHECK(to_utf8(from_utf8(text)) == text);
}

TEST_CASE("printable text holds no control codes") {
    CHECK(printable("Zoë\x1b[2J") == "Zoë?[2J");
    CHECK(printable("\xc2\x9b") == "?");      // The one-character form of Esc [.
    CHECK(printable("\x9b") == "?");          // The same as a bare byte.
    CHECK(printable("\xc0\x9b!") == "?\?!");  // An overlong Esc.
    CHECK(printable("a\u2028b\u200Fc") == "a?b?c");
    CHECK(printable("abcdef", 3) == "abc...");
}

TEST_CASE("typographic marks become what was typed") {
    CHECK(plain_punctuation("\uFEFFa7\u2013d7\u00A0\u00D7b4 \u201Cq\u201D") == "a7-d7 xb4 \"q\"");
}

TEST_CASE("a seed means the same on every machine") {
    CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
}

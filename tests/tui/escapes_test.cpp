#include "tui/terminal/escapes.hpp"

#include <doctest/doctest.h>

#include <ostream>
#include <string>

using namespace millstack::tui;

namespace {

/// Reads what follows Esc, and requires that it takes the whole sequence and nothing after it.
Input after_escape(std::string_view sequence) {
    const std::string bytes = std::string(sequence) + "5";
    std::size_t next = 1;
    Input input = read_sequence(bytes[0], [&]() -> std::optional<unsigned char> { return bytes.at(next++); });
    CHECK(bytes.substr(next) == "5");
    return input;
}

}  // namespace

TEST_CASE("keys are known in each form that terminals send") {
    CHECK(after_escape("[A").key == Key::Up);
    CHECK(after_escape("OB").key == Key::Down);
    CHECK(after_escape("[1;2C").key == Key::Right);
    for (const char* home : {"[H", "OH", "[1~", "[7~"}) CHECK(after_escape(home).key == Key::Home);
    for (const char* end : {"[F", "OF", "[4~", "[8~"}) CHECK(after_escape(end).key == Key::End);
    CHECK(after_escape("[5~").key == Key::PageUp);
    CHECK(after_escape("[6~").key == Key::PageDown);
    CHECK(after_escape("OM").key == Key::Enter);
    CHECK(after_escape("Ow").character == '7');
    CHECK(after_escape("Ok").character == '+');
    CHECK(after_escape("[200~").key == Key::Paste);
    for (const char* unknown : {"[15~", "[201~", "OP", "[?62;4c"})
        CHECK(after_escape(unknown).key == Key::None);
}

TEST_CASE("both forms of mouse report give presses, drags, releases and the wheel, and nothing else") {
    for (const char* click : {"[<0;11;3M", "[<16;11;3M", "[M +#"}) {
        CAPTURE(click);
        CHECK(after_escape(click).key == Key::Click);
        CHECK(after_escape(click).at == Point{10, 2});
    }
    CHECK(after_escape("[<64;1;1M").key == Key::WheelUp);
    CHECK(after_escape("[Ma!!").key == Key::WheelDown);
    for (const char* drag : {"[<32;11;3M", "[M@+#"}) CHECK(after_escape(drag).key == Key::Drag);
    for (const char* release : {"[<0;11;3m", "[M#+#"}) {
        CHECK(after_escape(release).key == Key::Release);
        CHECK(after_escape(release).at == Point{10, 2});
    }
    for (const char* other : {"[<2;11;3m", "[<64;1;1m", "[m", "[<2;11;3M", "[<0;11M"})
        CHECK(after_escape(other).key == Key::None);
}

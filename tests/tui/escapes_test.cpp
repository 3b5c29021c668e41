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

TEST_CASE("a paste keeps every byte, wherever it is split, and takes none that follow it") {
    const std::string text = "q\r\x03\x1a\x1b[A\x1b[200~名\x1b[201\x1b";
    const std::string sent = text + "\x1b[201~";
    for (std::size_t split = 0; split < sent.size(); ++split) {
        PasteReader reader({});
        std::string bytes = sent.substr(0, split);
        CHECK(!reader.take(bytes, {}));
        bytes += sent.substr(split) + "5";
        CHECK(reader.take(bytes, {}) == text);
        CHECK(bytes == "5");
    }
}

TEST_CASE("of a paste past the limit, one byte more is kept") {
    for (const std::size_t length : {longest_paste, 2 * longest_paste}) {
        std::string bytes = std::string(length, 'q') + "\x1b[201~";
        CHECK(PasteReader({}).take(bytes, {}).value().size() == std::min(length, longest_paste + 1));
        CHECK(bytes.empty());
    }
}

TEST_CASE("only a key after a long silence cuts a paste off") {
    const PasteReader::Time later = PasteReader::Time() + PasteReader::silence_limit;
    PasteReader reader({});
    for (const char* key : {"q", "~", "\x1b", "\x1bOA", "\x1b[<0;1;1M", "\x1b[200~5"}) {
        CHECK(reader.is_cut_off_by(key, later));
        CHECK(!reader.is_cut_off_by(key, later - std::chrono::milliseconds(1)));
    }
    for (const char* rest : {"quit", "\x1b[20", "\x1b[201~5"}) CHECK(!reader.is_cut_off_by(rest, later));

    std::string bytes = "\x1b[201";
    reader.take(bytes, later);
    CHECK(!reader.is_cut_off_by("q", later));
    CHECK(!reader.is_cut_off_by("~", later + PasteReader::silence_limit));
}

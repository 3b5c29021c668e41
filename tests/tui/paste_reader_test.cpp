#include "tui/terminal/paste_reader.hpp"

#include <doctest/doctest.h>

#include <ostream>

#include "tui/screen/input.hpp"

using millstack::tui::longest_paste;
using millstack::tui::PasteReader;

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
    const PasteReader::Time later = PasteReader::Time() + PasteReader::patience;
    PasteReader reader({});
    for (const char* key : {"q", "~", "\x1b", "\x1bOA", "\x1b[<0;1;1M", "\x1b[200~5"}) {
        CHECK(reader.is_cut_off_by(key, later));
        CHECK(!reader.is_cut_off_by(key, later - std::chrono::milliseconds(1)));
    }
    for (const char* rest : {"quit", "\x1b[20", "\x1b[201~5"}) CHECK(!reader.is_cut_off_by(rest, later));

    std::string bytes = "\x1b[201";
    reader.take(bytes, later);
    CHECK(!reader.is_cut_off_by("q", later));
    CHECK(!reader.is_cut_off_by("~", later + PasteReader::patience));
}

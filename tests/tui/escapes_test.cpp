#include "tui/terminal/escapes.hpp"

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "tui/terminal/background_query.hpp"
#include "tui/terminal/environment.hpp"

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

/// A terminal that has been asked for its background, on a clock that moves only when it is told to.
class AskedTerminal {
public:
    AskedTerminal() { query_.expect_answer(now_); }

    void send(std::string_view bytes) {
        for (std::size_t next = 0; next < bytes.size(); ++next) {
            const char byte = bytes[next];
            query_.push(byte == '\x1b' ? Input{Key::Escape} : Input::typed(byte), byte, now_,
                        next + 1 < bytes.size());
        }
        pause({});
    }

    void send_sequence(Key key) { query_.push({key}, std::nullopt, now_, false); }

    void pause(std::chrono::milliseconds length) {
        now_ += length;
        if (query_.time_to_release(now_) == std::chrono::milliseconds::zero()) query_.release();
    }

    /// The keys that have been passed on since the last call, with ^ for any that is no character.
    std::string keys() {
        std::string keys;
        while (const auto input = query_.pop()) {
            if (input->key != Key::None) keys += input->key == Key::Character ? input->character : '^';
        }
        return keys;
    }

    std::optional<bool> is_light() const { return query_.is_light(); }

private:
    BackgroundQuery query_;
    BackgroundQuery::Time now_;
};

const std::string white_answer = "\x1b]11;rgb:ffff/ffff/ffff\a";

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

TEST_CASE("a colour is light or dark by its luma, with 1 to 4 digits a channel") {
    for (const char* light : {"rgb:f/f/f", "rgb:fd/f6/e3", "rgb:808/808/808", "rgb:FFFF/ffff/0000",
                              "rgb:0/ff/000", "rgba:ffff/ffff/ffff/0000"})
        CHECK_MESSAGE(is_light_colour(light) == true, std::string(light));
    for (const char* dark :
         {"rgb:0/0/0", "rgb:00/2b/36", "rgb:7fff/7fff/7fff", "rgb:00ff/00ff/00ff", "rgb:f/0/f"})
        CHECK_MESSAGE(is_light_colour(dark) == false, std::string(dark));
    for (const char* other : {"", "?", "white", "rgb:", "rgb:f/f", "rgb:f//f", "rgb:f/f/f/f", "rgb:fffff/f/f",
                              "rgb:g/f/f", "rgb:-1/f/f", "rgb:0xf/f/f"})
        CHECK_MESSAGE(!is_light_colour(other).has_value(), std::string(other));
}

TEST_CASE("the last field of COLORFGBG is the background") {
    for (const char* light : {"0;15", "0;7", "0;default;15"}) CHECK(names_light_background(light));
    for (const char* other : {"15;0", "7;8", "15;default", "0;16", "0;", ""})
        CHECK_FALSE(names_light_background(other));
}

TEST_CASE("the answer about the background gives no key, even if it comes a byte at a time") {
    for (const std::string& answer : {white_answer, std::string("\x1b]11;rgb:f/f/f\x1b\\")}) {
        AskedTerminal terminal;
        terminal.send("a");
        for (const char byte : answer) {
            terminal.send({&byte, 1});
            terminal.pause(BackgroundQuery::hold_time / 2);
        }
        terminal.send("7");
        CHECK(terminal.keys() == "a7");
        CHECK(terminal.is_light() == true);
    }
}

TEST_CASE("of an answer that is late and stalls anywhere, no more than the start of its opening is keys") {
    for (std::size_t split = 0; split + 1 < white_answer.size(); ++split) {
        CAPTURE(split);
        AskedTerminal terminal;
        terminal.pause(std::chrono::minutes(1));
        terminal.send(white_answer.substr(0, split));
        terminal.pause(std::chrono::minutes(1));
        terminal.send(white_answer.substr(split));
        CHECK(terminal.keys() == std::string("^]11").substr(0, split < 5 ? split : 0));
        CHECK(terminal.is_light() == true);
    }
}

TEST_CASE("a malformed answer gives no key, and changes nothing") {
    for (const std::string& colour :
         {std::string(), std::string("rgb:d6\rq"), "rgb:0/0/0" + std::string(5000, '0')}) {
        AskedTerminal terminal;
        terminal.send(white_answer);
        terminal.send("\x1b]11;" + colour + "\a5");
        CHECK(terminal.keys() == "5");
        CHECK(terminal.is_light() == true);
    }
}

TEST_CASE("an answer that has lost its end gives way to an arrow, or to a key after a long silence") {
    AskedTerminal terminal;
    terminal.send("\x1b]11;rgb:ff");
    terminal.send_sequence(Key::Up);
    terminal.send("5\x1b]11;rgb:ff");
    terminal.pause(BackgroundQuery::silence_limit);
    terminal.send("q");
    CHECK(terminal.keys() == "^5q");
    CHECK(!terminal.is_light().has_value());
}

TEST_CASE("keys that begin like an answer are passed on, and wait only while it may come") {
    AskedTerminal terminal;
    terminal.send("\x1b]15\x1b\x1b]");
    CHECK(terminal.keys() == "^]15^");
    terminal.pause(BackgroundQuery::hold_time);
    CHECK(terminal.keys() == "^]");

    terminal.pause(BackgroundQuery::answer_time);
    terminal.send("\x1b");
    CHECK(terminal.keys() == "^");

    terminal.send(white_answer + "\x1b]");
    CHECK(terminal.keys() == "^]");
}

// The canvas, its shapes, and the themes.
#include <doctest/doctest.h>

#include <clocale>
#include <cmath>

#include "driver.hpp"
#include "tui/draw/shapes.hpp"

using namespace millstack;
using namespace millstack::test;
using namespace millstack::tui;

namespace {

/// Character widths come from the locale.
struct Utf8Locale {
    Utf8Locale() { REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr); }
    ~Utf8Locale() { std::setlocale(LC_CTYPE, "C"); }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
};

/// The contrast ratio of the web's accessibility guidelines, from 1 to 21.
double contrast(int one_rgb, int other_rgb) {
    const auto light = [](int rgb) {
        const auto linear = [](int byte) { return std::pow((byte & 0xFF) / 255.0, 2.2); };
        return 0.05 + 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    };
    return std::max(light(one_rgb), light(other_rgb)) / std::min(light(one_rgb), light(other_rgb));
}

}  // namespace

TEST_CASE("a canvas takes no control codes, and wraps any text") {
    Canvas canvas({4, 1});
    canvas.write({-1, 0}, "ab\x1b[2J", Role::Text);
    CHECK(canvas.text() == "b?[2\n");
    CHECK(wrap("one two threefold", 7) == std::vector<std::string>{"one two", "threefo", "ld"});
}

TEST_CASE("a wide character takes two cells, and is never cut in half") {
    const Utf8Locale locale;
    Canvas canvas({4, 1});
    CHECK(canvas.write({0, 0}, "a棋盤", Role::Text).x == 5);
    CHECK(canvas.at({1, 0}).glyph == U'棋');
    CHECK(canvas.at({2, 0}).glyph == Cell::covered);
    CHECK(canvas.at({3, 0}).glyph == U' ');
}

TEST_CASE("up to three combining marks stay with their letter, and take no cell") {
    const Utf8Locale locale;
    const auto drawn = [](std::string_view text, RenderMode mode = {}) {
        Canvas canvas({3, 1}, mode);
        canvas.write({0, 0}, text, Role::Text);
        return canvas.text();
    };
    CHECK(drawn("Zoe\u0308") == "Zoe\u0308\n");
    CHECK(drawn("e\u0323\u0302\u0301\u0300t") == "e\u0323\u0302\u0301t \n");
    CHECK(drawn("\u0301a\u200d\ufe0fb") == "ab \n");
    CHECK(drawn("Zoe\u0308", ascii_mode) == "Zoe\n");
}

TEST_CASE("a circle is drawn in the finest blocks that the terminal has") {
    const auto drawn = [](Glyphs glyphs) {
        Canvas canvas({7, 3}, {glyphs});
        canvas.fill(canvas.whole(), U' ', Role::Surface);
        fill_oval(canvas, {3, 1, 2.5, 1.25}, Role::XPiece);
        return canvas;
    };
    const Canvas fine = drawn(Glyphs::Unicode);
    CHECK(fine.at({3, 0}) == Cell{U'▆', Role::XPiece, Role::Surface});
    CHECK(fine.at({3, 2}) == Cell{U'▂', Role::Surface, Role::XPiece});
    CHECK(fine.at({3, 1}) == Cell{U' ', Role::XPiece, Role::XPiece});
    CHECK(fine.at({0, 1}) == Cell{U' ', Role::Surface, Role::Surface});
    CHECK(drawn(Glyphs::Console).at({2, 0}) == Cell{U'▄', Role::XPiece, Role::Surface});
}

TEST_CASE("a theme gives each role its colours, and draws one role on another in their backgrounds") {
    const Theme theme = load_theme({"default"});
    CHECK(theme[Role::Text] == TextStyle{});
    CHECK(theme.style_of(Role::XPiece, Role::XPiece) == theme[Role::XPiece]);
    CHECK(theme.style_of(Role::XPiece, Role::Surface) ==
          TextStyle{theme[Role::XPiece].background, theme[Role::Surface].background});

    const Theme monochrome = load_theme({"default", 0});
    CHECK_FALSE(monochrome.has_colour());
    CHECK(monochrome.style_of(Role::Line, Role::Focus).reverse);
}

TEST_CASE("every theme tells the sides apart on every kind of terminal") {
    for (const std::string_view name : theme_names) {
        for (const int colours : {0, 8, 256}) {
            const Theme theme = load_theme({std::string(name), colours});
            CHECK(theme[Role::XPiece] != theme[Role::OPiece]);
            for (const TextStyle& style : theme.styles)
                CHECK(std::max(style.foreground, style.background) < colours);
        }
    }
}

TEST_CASE("in every theme, text can be read on its ground, and what lies on a board stands out from it") {
    const auto check_theme = [](const ThemeChoice& choice) {
        INFO(choice.name, " light ", choice.has_light_background, " club ", choice.is_club);
        const Theme theme = load_theme(choice);
        const auto fill = [&](Role role) { return rgb_of(theme[role].background); };
        // A light terminal that doesn't answer gets the dark colours.
        const auto papers = choice.has_light_background ? std::vector{0xFFFFFF} : std::vector{0, 0xFFFFFF};
        for (const TextStyle& style : theme.styles) {
            if (style.foreground == TextStyle::terminal_default) continue;
            CAPTURE(style.foreground);
            const bool own_ground = style.background != TextStyle::terminal_default;
            for (const int paper : own_ground ? std::vector{rgb_of(style.background)} : papers)
                CHECK(contrast(rgb_of(style.foreground), paper) >= 2.8);
        }
        const Theme few = load_theme({choice.name, 8, false, choice.is_club});
        for (const Role role :
             {Role::XPiece, Role::OPiece, Role::Focus, Role::Option, Role::Bright, Role::Line}) {
            CAPTURE(role_names.at(static_cast<int>(role)));
            CHECK(contrast(fill(role), fill(Role::Surface)) >= 2);
            CHECK(few[role].background != few[Role::Surface].background);
        }
        CHECK(contrast(fill(Role::XPiece), fill(Role::OPiece)) >= (choice.name == "high-contrast" ? 3 : 1.5));
        CHECK(contrast(fill(Role::Bright), fill(Role::Urgent)) >= 3);
    };
    for (const std::string name : {"default", "high-contrast", "colour-blind"}) {
        for (const bool is_light : {false, true}) {
            for (const bool is_club : {false, true}) check_theme({name, 256, is_light, is_club});
        }
    }
}

TEST_CASE("a light terminal gets a light board, unless the theme says otherwise") {
    const auto is_light = [](const std::string& name, bool background) {
        return contrast(rgb_of(load_theme({name, 256, background})[Role::Surface].background), 0xFFFFFF) <
               1.5;
    };
    for (const std::string name : {"default", "high-contrast", "colour-blind"}) {
        CHECK(is_light(name, true));
        CHECK_FALSE(is_light(name, false));
    }
    CHECK(is_light("light", false));
    CHECK_FALSE(is_light("dark", true));
}

TEST_CASE("the club's names replace X and O where they are words, but not in a player's name") {
    SideNames club(SideNames::Style::Colours);
    club.protect("Malcolm X");
    CHECK(club.translate("X blocks O's mill, OK? (O)") == "White blocks Black's mill, OK? (Black)");
    CHECK(club.translate("Malcolm X (O) beats ÖX and X.") == "Malcolm X (Black) beats ÖX and White.");
    CHECK(club.translate("Player O is thinking.") == "Black is thinking.");
    CHECK(club.abbreviate("O ahead -0.8") == "B ahead -0.8");
    CHECK(SideNames().translate("X blocks O") == "X blocks O");
}

TEST_CASE("the palette's numbers have xterm's colours") {
    CHECK(rgb_of(1) == 0xCD0000);
    CHECK(rgb_of(15) == 0xFFFFFF);
    CHECK(rgb_of(39) == 0x00AFFF);
    CHECK(rgb_of(203) == 0xFF5F5F);
    CHECK(rgb_of(237) == 0x3A3A3A);
}

#include "tui/draw/text_width.hpp"

#include <algorithm>
#include <cwchar>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tui {
namespace {

/// The longest prefix of `text` that fits in `width` cells.
std::string_view front_of(std::string_view text, int width) {
    std::string_view rest = text;
    while (!rest.empty()) {
        const std::size_t used = text.size() - rest.size();
        width -= cells_for(take_character(rest));
        if (width < 0) return text.substr(0, used);
    }
    return text;
}

}  // namespace

int cells_for(char32_t glyph) {
    const int width = glyph < 0x80 ? 1 : wcwidth(static_cast<wchar_t>(glyph));
    return width < 0 ? 1 : width;
}

std::string fitted(std::string_view text, int width) {
    if (width_of(text) <= width) return std::string(text);
    return width < 2 ? "" : fmt::format("{}..", front_of(text, width - 2));
}

int width_of(std::string_view text) {
    int width = 0;
    while (!text.empty()) width += cells_for(take_character(text));
    return width;
}

std::vector<std::string> wrap(std::string_view text, int width) {
    width = std::max(width, 2);  // Room for any one character, so that a long word always gets shorter.
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        lines.emplace_back();
        for (std::string_view word : words_of(paragraph)) {
            while (!word.empty()) {
                const std::string_view piece = front_of(word, width);
                if (!lines.back().empty() && width_of(lines.back()) + 1 + width_of(piece) > width)
                    lines.emplace_back();
                if (!lines.back().empty()) lines.back() += ' ';
                lines.back() += piece;
                word.remove_prefix(piece.size());
            }
        }
    }
    return lines;
}

}  // namespace millstack::tui

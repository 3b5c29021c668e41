#include "tui/screen/art.hpp"

#include "millstack/support/assets.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

struct Drawing {
    std::vector<std::u32string> rows;
    Size size;

    explicit Drawing(std::string_view text) {
        text.remove_suffix(1);
        for (const std::string_view row : split(text, '\n')) {
            size.width = std::max(size.width, static_cast<int>(rows.emplace_back(from_utf8(row)).size()));
            ++size.height;
        }
    }
};

}  // namespace

int paint_lettering(Canvas& canvas, Rect area, std::string_view name, Role role, Role second) {
    // The file holds both drawings, with an empty line between them.
    const std::string_view both = asset(concat("art/", name, ".txt"));
    const std::size_t gap = both.find("\n\n");
    const Drawing drawing(canvas.look().ascii ? both.substr(gap + 2) : both.substr(0, gap + 1));
    if (!area.size().holds(drawing.size)) return 0;

    for (int y = 0; y < drawing.size.height; ++y) {
        Point point{area.centred(drawing.size).x, area.y + y};
        Role colour = role;
        for (const char32_t glyph : drawing.rows[y]) {
            if (glyph == U'|') colour = second;
            if (glyph != U'|' && glyph != U' ') canvas.put(point, glyph, colour);
            ++point.x;
        }
    }
    return drawing.size.height;
}

void paint_vignette(Canvas& canvas, Rect area, std::string_view name) {
    const Drawing drawing(asset(concat("art/", name, ".txt")));
    const Rect place = area.centred(drawing.size);
    for (int y = 0; y < drawing.size.height; ++y) {
        const std::u32string& row = drawing.rows[y];
        for (int x = 0, run = 1; x < std::ssize(row); x += run) {
            run = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size())) - x;
            const Rect cells{place.x + x, area.y + y, run, 1};
            if (row[x] == U'X' || row[x] == U'O') {
                paint_slab(canvas, cells, row[x] == U'X' ? Side::X : Side::O);
            } else if (row[x] != U' ') {
                canvas.fill(cells, row[x],
                            std::u32string_view(U"═↑←→").find(row[x]) == std::u32string_view::npos
                                ? Role::Grid
                                : Role::Hot);
            }
        }
    }
}

}  // namespace millstack::tui

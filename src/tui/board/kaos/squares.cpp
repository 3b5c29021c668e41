#include "tui/board/kaos/squares.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

struct Label {
    std::string text;
    std::string brief;
    Role fill = Role::Shelf;  ///< Of the whole shelf.
};

/// No chain passes nine topples.
std::string ordinal(int number) {
    constexpr std::array endings{"st", "nd", "rd", "th"};
    return fmt::format("{}{}", number, endings[std::min(number, 4) - 1]);
}

/// "1st, 6th", or nothing.
std::string places_in(const std::vector<Spot>& order, Spot square) {
    std::vector<std::string> places;
    for (int index = 0; index < std::ssize(order); ++index) {
        if (order[index] == square) places.push_back(ordinal(index + 1));
    }
    return join(places, ", ");
}

Label label_of(const Picture& picture, Spot square) {
    const Moment& moment = picture.moment;
    if (moment.toppling == square) return {"toppling", "now", Role::Lit};
    if (const std::string place = places_in(moment.waiting, square); !place.empty())
        return {square == moment.waiting.front() ? "next" : place + " in line", place, Role::Lit};

    Label label;
    const std::string places = picture.previews() ? places_in(picture.outlook->effects.topples, square) : "";
    if (picture.last && picture.last->to == square) label = {"last move", "last", Role::Lit};
    if (!places.empty()) label = {(picture.cursor == square ? "falls " : "") + places, places, label.fill};
    if (picture.suggested && picture.suggested->to == square) label = {"try this", "try", Role::Option};
    if (const auto& correction = picture.correction) {
        if (picture.last->to == square) label = {"played " + correction->mark, correction->mark, Role::Wrong};
        if (correction->better.to == square) label = {"better", "best", Role::Option};
    }
    if (const auto found = picture.verdicts.find(square); found != picture.verdicts.end())
        label = {found->second.label, found->second.tag, found->second.fill};
    if (picture.cursor == square) label.fill = Role::Focus;
    return label;
}

/// For want of a dim colour.
void rule_gutters(Canvas& canvas, const KaosLayout& layout) {
    const Rect grid = layout.grid();
    if (layout.has_lanes()) canvas.fill(grid.row(-1).inset(1, 0), U'_', Role::Frame);
    canvas.fill(grid, U'│', Role::Frame);
}

void paint_square(Canvas& canvas, const KaosLayout& layout, const Picture& picture, Spot square) {
    const Rect area = layout.square(square);
    const Role surface = picture.moment.toppling == square ? Role::Lit : Role::Surface;
    canvas.on_click(area, {.key = Key::OnSpot, .spot = square});
    canvas.wash(area, surface);

    // Either a gap or a line parts a shelf from the square below, so that its label is plainly its own
    // square's.
    const bool fine = canvas.look().has_fine_shapes();
    canvas.fill(layout.shelf(square), fine ? U' ' : U'_', label_of(picture, square).fill);
    const bool top_row_is_spare = layout.slot(square, kaos::full_height - 1, 0).y > area.y;
    if (fine && kaos::row_of(square) > 0 && top_row_is_spare) canvas.tint_all(area.row(0), U'▀', Role::Frame);
}

}  // namespace

void paint_squares(Canvas& canvas, const KaosLayout& layout, const Picture& picture) {
    canvas.wash(layout.area(), Role::Frame);
    if (!canvas.look().has_fine_shapes()) rule_gutters(canvas, layout);
    for (int index = 0; index < kaos::square_count; ++index)
        paint_square(canvas, layout, picture, spot_at(index));
}

void paint_shelf_text(Canvas& canvas, const KaosLayout& layout, const Picture& picture, Spot square,
                      bool sunk) {
    const Rect shelf = layout.shelf(square);
    const Label label = label_of(picture, square);
    const bool roomy = shelf.width > 12;
    const Point number_end = canvas.write({shelf.x + (roomy ? 1 : 0), shelf.y},
                                          fmt::format("{}", index_of(square) + 1), label.fill);

    const Rect room = shelf.without_left(number_end.x + 1 - shelf.x);
    if (sunk) {
        canvas.write_right(room, label.brief, label.fill);
    } else if (const Rect middle = shelf.centred({width_of(label.text), 1}); middle.x >= room.x) {
        canvas.write_left(middle, label.text, label.fill);
    } else {
        canvas.write_centred(room, width_of(label.text) <= room.width ? label.text : label.brief, label.fill);
    }
}

}  // namespace millstack::tui

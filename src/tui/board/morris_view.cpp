// Morris on the screen: the layout, the marks, the stones and the captions.
#include <cmath>
#include <numbers>
#include "millstack/rules/morris/board.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"
#include "tui/draw/pieces.hpp"
#include "tui/draw/shapes.hpp"
#include "tui/settings.hpp"

namespace millstack::tui {
namespace {

/// The measures of a Morris board at one size.
struct MorrisScale {
    Size pitch;    ///< From one row or column of points to the next.
    Size margin;   ///< The surface beyond the outer points.
    double stone;  ///< A stone's radius, in rows.
    double ring;   ///< The outer radius of a ring round a stone.

    /// A frame of two columns runs down each side, and one row of it has the names of the columns.
    constexpr Size size() const {
        constexpr int gaps = morris::grid_size - 1;
        return {gaps * pitch.width + 1 + 2 * (margin.width + 2), gaps * pitch.height + 2 + 2 * margin.height};
    }
};

/// A point's column and row on the screen, counted from the middle of the board.
Point morris_grid_of(Spot point, Orientation orientation);

/// Whether a line runs from one point straight to the other.
bool are_joined(Spot one, Spot other) {
    return (morris::neighbours(one) & morris::bit(other)) != 0;
}

/// Where the parts of a Morris board lie.
class MorrisLayout {
public:
    MorrisLayout(Rect area, Orientation orientation);
    static Size size_within(Size room);

    Rect area() const { return area_; }
    Rect surface() const;
    Point place_of(Spot point) const;

    /// Where the two characters of a point's name stand in the frame.
    std::array<Point, 2> name_places(Spot point) const;

    /// The cells that count as this point for the mouse.
    Rect reach_of(Spot point) const { return around(place_of(point), scale_.pitch); }

    /// The outlines of a stone on a point, and of a ring round it. A ring may cover the stone's rim.
    Oval stone(Spot point) const;
    Oval ring_outside(Spot point) const;
    Oval ring_inside(Spot point) const;

private:
    Rect area_;
    Orientation orientation_;
    MorrisScale scale_;
};

/// Each row is a MorrisScale. Its comment gives the size of the whole board.
constexpr std::array<MorrisScale, 11> morris_scales{{
    {{5, 2}, {2, 0}, 0.5, 1},      // 39x14
    {{5, 2}, {2, 1}, 0.75, 1.1},   // 39x16
    {{6, 2}, {3, 1}, 0.75, 1.1},   // 47x16
    {{7, 3}, {3, 1}, 1.25, 1.5},   // 53x22
    {{8, 3}, {4, 1}, 1.25, 1.5},   // 61x22
    {{9, 4}, {4, 1}, 1.4, 1.5},    // 67x28
    {{9, 4}, {5, 2}, 1.5, 2.1},    // 69x30
    {{11, 5}, {5, 2}, 2.05, 2.5},  // 81x36
    {{13, 6}, {7, 3}, 2.4, 3.1},   // 97x44
    {{15, 7}, {7, 3}, 2.8, 3.5},   // 109x50
    {{19, 9}, {9, 4}, 3.7, 4.5},   // 137x64
}};

Point morris_grid_of(Spot point, Orientation orientation) {
    constexpr int middle = morris::grid_size / 2;
    const int letter = morris::row_of(point) - middle;
    const int digit = morris::column_of(point) - middle;
    return orientation == Orientation::Handout ? Point{digit, letter} : Point{letter, -digit};
}

MorrisLayout::MorrisLayout(Rect area, Orientation orientation)
    : area_(area), orientation_(orientation), scale_(largest_within(morris_scales, area.size())) {}

Size MorrisLayout::size_within(Size room) {
    return largest_within(morris_scales, room).size();
}

Rect MorrisLayout::surface() const {
    const Rect inside = area_.inset(2, 0);
    return orientation_ == Orientation::Handout ? inside.without_top(1) : inside.top_rows(inside.height - 1);
}

Point MorrisLayout::place_of(Spot point) const {
    const Point grid = morris_grid_of(point, orientation_);
    return surface().centre() + Point{grid.x * scale_.pitch.width, grid.y * scale_.pitch.height};
}

std::array<Point, 2> MorrisLayout::name_places(Spot point) const {
    const Point place = place_of(point);
    const Point at_left{area_.x + 1, place.y};
    if (orientation_ == Orientation::Handout) return {at_left, Point{place.x, area_.y}};
    return {Point{place.x, area_.bottom()}, at_left};
}

Oval MorrisLayout::stone(Spot point) const {
    Oval outline = circle(place_of(point), scale_.stone);
    // A stone that has to be flat, so as not to touch the next, is wider than a circle.
    outline.half_width = std::max(outline.half_width, scale_.stone > 0.5 ? 2 : 1.5);
    return outline;
}

Oval MorrisLayout::ring_outside(Spot point) const {
    Oval outline = circle(place_of(point), scale_.ring);
    // A ring that can't be much higher than its stone is wider instead.
    outline.half_width =
        std::min(std::max(outline.half_width, stone(point).half_width + 1), scale_.margin.width + 0.5);
    outline.squareness = 2.2;
    return outline;
}

Oval MorrisLayout::ring_inside(Spot point) const {
    Oval outline = stone(point);
    outline.half_height = std::min(outline.half_height, scale_.ring - 0.5);
    outline.half_width = std::min(outline.half_width, ring_outside(point).half_width - 1);
    return outline;
}

/// Paints the marks on a Morris board. Each has its own shape, so that none depends on colour.
class MorrisMarks {
public:
    MorrisMarks(Canvas& canvas, const MorrisLayout& layout) : canvas_(canvas), layout_(layout) {}

    /// A highlighted square under the lines.
    void patch(Spot point);

    /// A band under three stones. Without dim colours, it is a patch under each.
    void band(const morris::Line& line, Role role);

    /// `glyphs` holds the horizontal glyph and then the vertical one.
    void line(const morris::Line& line, std::u32string_view glyphs, Role role);

    void arrow(Spot from, Spot to, Role role, Stroke stroke = Stroke::Solid);

    /// An arrowhead beside a point, towards another. It is drawn only if stones hide the arrow between them.
    void heading(Spot from, Spot to, Role role);

    /// Marks a point where a stone was taken.
    void cross(Spot point);

    /// Marks a point that the lifted stone may go to.
    void dot(Spot point);

    /// Without shapes, a ring is a box with a different border for each kind.
    enum class Ring : std::uint8_t { Cursor, Lifted, Suggested, Wrong };
    void ring(Spot point, Ring kind);

    /// A few characters on a point, or under the letter of a stone.
    void tag(Spot point, std::string_view text, Role role, bool has_stone);

    /// Four corners round a stone that may be taken.
    void crosshairs(Spot point, Role role);

private:
    Canvas& canvas_;
    const MorrisLayout& layout_;
};

/// A box's nine parts, in reading order.
void paint_box(Canvas& canvas, Rect area, std::u32string_view parts, Role role) {
    const auto third = [](int place, int first, int last) {
        return place == first ? 0 : place < last ? 1 : 2;
    };
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) {
            const char32_t glyph =
                parts[3 * third(y, area.y, area.bottom()) + third(x, area.x, area.right())];
            if (glyph != U' ') canvas.overlay({x, y}, glyph, role);
        }
    }
}

void MorrisMarks::patch(Spot point) {
    const Rect area = layout_.ring_outside(point).bounds();
    canvas_.fill(area, canvas_.mode().colour ? U' ' : U'░', Role::Lit);
}

void MorrisMarks::band(const morris::Line& line, Role role) {
    if (!canvas_.mode().has_fine_shapes()) {
        for (const Spot point : line) patch(point);
        return;
    }
    const Point half = layout_.place_of(line[1]) - layout_.place_of(line[0]);
    Oval body = layout_.ring_outside(line[1]);
    body.squareness = 40;  // As good as a rectangle.
    if (half.x != 0) body.half_width = std::abs(half.x);
    if (half.y != 0) body.half_height = std::abs(half.y);
    fill_oval(canvas_, body, role);
    for (const Spot end : {line.front(), line.back()}) fill_oval(canvas_, layout_.ring_outside(end), role);
}

void MorrisMarks::line(const morris::Line& line, std::u32string_view glyphs, Role role) {
    const Point first = layout_.place_of(line.front());
    const Point last = layout_.place_of(line.back());
    const Rect cells{std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x) + 1,
                     std::abs(last.y - first.y) + 1};
    canvas_.overlay_all(cells, glyphs[first.y == last.y ? 0 : 1], role);
}

void MorrisMarks::arrow(Spot from, Spot to, Role role, Stroke stroke) {
    // A solid arrow points at a ring, and a dotted one at a bare stone.
    const Rect goal = stroke == Stroke::Solid ? layout_.ring_outside(to).bounds()
                                              : bounds_of(layout_.stone(to), canvas_.mode());
    paint_arrow(canvas_, layout_.place_of(from), layout_.place_of(to), goal, role, stroke);
}

void MorrisMarks::heading(Spot from, Spot to, Role role) {
    const Point start = layout_.place_of(from);
    const Point way = layout_.place_of(to) - start;
    const Size stone = bounds_of(layout_.stone(from), canvas_.mode()).size();
    const bool arrow_shows = std::abs(way.x) > stone.width + 3 || std::abs(way.y) > stone.height + 1;
    if (arrow_shows) return;
    if (way.y == 0) {
        const int reach = std::max(stone.width / 2, 1);
        return canvas_.put(start + Point{way.x > 0 ? reach : -reach, 0}, way.x > 0 ? U'►' : U'◄', role);
    }
    const int reach = std::max(stone.height / 2, 1);
    canvas_.write(start + Point{-1, way.y > 0 ? reach : -reach}, way.y > 0 ? " ▼ " : " ▲ ", role);
}

void MorrisMarks::cross(Spot point) {
    const Point place = layout_.place_of(point);
    if (canvas_.mode().has_shapes()) fill_oval(canvas_, layout_.stone(point), Role::Lit);
    canvas_.write(place - Point{1, 0}, " × ", Role::Lit);
}

void MorrisMarks::dot(Spot point) {
    const Point place = layout_.place_of(point);
    const double radius = layout_.stone(point).half_height;
    if (!canvas_.mode().has_shapes() || radius < 2) {
        canvas_.overlay(place - Point{1, 0}, "▐ ▌", Role::Option);
        canvas_.put(place, U'●', Role::Option);
    } else {
        fill_oval(canvas_, circle(place, 0.45 * radius), Role::Option);
    }
}

void MorrisMarks::ring(Spot point, Ring kind) {
    struct Style {
        Role role;
        std::u32string_view box;
    };
    constexpr std::array<Style, 4> styles{{{Role::Focus, U"█▀██ ██▄█"},
                                           {Role::Bright, U"╔═╗║ ║╚═╝"},
                                           {Role::Option, U"┌─┐│ │└─┘"},
                                           {Role::Wrong, U"···· ····"}}};
    const auto [role, box] = styles[static_cast<int>(kind)];
    const Oval outside = layout_.ring_outside(point);
    if (canvas_.mode().has_shapes()) return fill_ring(canvas_, outside, layout_.ring_inside(point), role);
    paint_box(canvas_, outside.bounds(), box, role);
}

void MorrisMarks::tag(Spot point, std::string_view text, Role role, bool has_stone) {
    const Point place = layout_.place_of(point) + Point{0, has_stone ? 1 : 0};
    // On a stone it has an odd width, as the stone has.
    const Rect row = around(place, {width_of(text) | (has_stone ? 1 : 0), 1});
    canvas_.fill(row, U' ', role);
    canvas_.write_left(row, text, role);
}

void MorrisMarks::crosshairs(Spot point, Role role) {
    const Rect area = layout_.ring_outside(point).bounds();
    const bool ascii = canvas_.mode().ascii();
    paint_box(canvas_, area, ascii ? U"\\ /   / \\" : U"┏ ┓   ┗ ┛", role);
    if (ascii || area.height <= 3) return;
    for (const int y : {area.y, area.bottom()}) {
        for (const int x : {area.x + 1, area.x + 2, area.right() - 2, area.right() - 1})
            canvas_.overlay({x, y}, U'━', role);
    }
    if (area.height <= 5) return;
    for (const int y : {area.y + 1, area.bottom() - 1}) {
        for (const int x : {area.x, area.right()}) canvas_.overlay({x, y}, U'┃', role);
    }
}

Oval scaled(Oval outline, double factor) {
    outline.half_width *= factor;
    outline.half_height *= factor;
    return outline;
}

/// Paints one frame.
class MorrisPainter {
public:
    MorrisPainter(Canvas& canvas, const MorrisLayout& layout, const BoardViewModel& model)
        : canvas_(canvas), layout_(layout), model_(model), moment_(model.moment), marks_(canvas, layout) {}

    void paint() {
        paint_surface();
        paint_lattice();
        paint_arrows();
        morris::for_each_point(morris::all_points, [&](Spot point) { paint_point(point); });
        if (model_.suggested) paint_suggestion(*model_.suggested);
        if (model_.correction) paint_correction(*model_.last, *model_.correction);
        if (model_.lifted) marks_.ring(*model_.lifted, MorrisMarks::Ring::Lifted);
        if (model_.cursor) paint_cursor(*model_.cursor);
        for (const auto& [point, verdict] : model_.verdicts)
            marks_.tag(point, verdict.tag, verdict.fill, !is_empty(point));
        if (model_.dragged_to) paint_dragged(*model_.dragged_to);
        for (const auto& [happened, progress, level] : moment_.motions) {
            if (const auto* stone = std::get_if<event::Placed>(&happened)) paint_drop(*stone, progress);
            if (const auto* stone = std::get_if<event::Slid>(&happened)) paint_slide(*stone, progress);
            if (const auto* stone = std::get_if<event::Taken>(&happened)) paint_capture(*stone, progress);
        }
    }

private:
    bool is_empty(Spot point) const { return moment_.board.at(point).empty(); }
    bool is_option(Spot point) const { return std::ranges::count(model_.options, point) > 0; }

    /// The last move is not marked while a stone is lifted.
    std::optional<Move> last_move() const { return model_.lifted ? std::nullopt : model_.last; }

    void paint_name(Spot point, Role role) {
        const std::string name = uppercase(morris::point_names[index_of(point)]);
        const auto places = layout_.name_places(point);
        for (const int part : {0, 1}) canvas_.put(places[part], name[part], role);
    }

    void paint_surface() {
        canvas_.fill_background(layout_.area(), model_.frame());
        canvas_.fill(layout_.surface(), U' ', Role::Surface);
        morris::for_each_point(morris::all_points, [&](Spot point) {
            paint_name(point, model_.frame());
            canvas_.on_click(layout_.reach_of(point), {.key = Key::OnSpot, .spot = point});
        });
        for (const auto& mill : moment_.mills) marks_.band(mill.points, ghost_of(mill.owner));
        if (const auto last = last_move(); last && moment_.mills.empty() && !model_.correction)
            marks_.patch(last->to);
    }

    void paint_lattice() {
        for (const morris::Line& line : morris::lines) marks_.line(line, U"─│", Role::Line);
        for (const auto& mill : model_.facts.standing_mills)
            marks_.line(mill.points, U"═║", piece_of(mill.owner));
        morris::for_each_point(morris::all_points, [&](Spot point) {
            canvas_.overlay(layout_.place_of(point), canvas_.mode().ascii() ? U'+' : U'●', Role::Line);
        });
    }

    void paint_arrows() {
        if (const auto last = last_move()) {
            if (last->from && model_.correction) {
                marks_.arrow(*last->from, last->to, Role::Wrong);
            } else if (last->from) {
                marks_.arrow(*last->from, last->to, Role::Bright, Stroke::Dotted);
            }
            if (last->take) marks_.cross(*last->take);
        }
        if (const auto& correction = model_.correction; correction && correction->better.from)
            marks_.arrow(*correction->better.from, correction->better.to, Role::Option);
        if (const auto& move = model_.suggested; move && move->from && is_empty(move->to))
            marks_.arrow(*move->from, move->to, Role::Option);
        // The dots of a flight would cross the whole board at every move of the cursor.
        if (model_.lifted && model_.cursor && is_option(*model_.cursor) &&
            are_joined(*model_.lifted, *model_.cursor))
            marks_.arrow(*model_.lifted, *model_.cursor, Role::Focus);
    }

    void paint_point(Spot point) {
        if (!is_empty(point)) {
            const bool in_hand = model_.dragged_to && model_.lifted == point;
            paint_stone(canvas_, layout_.stone(point), {moment_.board.at(point).top(), in_hand});
        }
        if (!is_option(point)) return;
        if (model_.step == Step::Land && model_.cursor != point) marks_.dot(point);
        if (model_.step == Step::Take) marks_.crosshairs(point, Role::Option);
    }

    void paint_ghost(Spot point) { paint_stone(canvas_, layout_.stone(point), {*model_.mover, true}); }

    void paint_suggestion(const Move& move) {
        if (is_empty(move.to)) {
            paint_ghost(move.to);
            if (model_.cursor != move.to) marks_.ring(move.to, MorrisMarks::Ring::Suggested);
        }
        if (move.take) marks_.crosshairs(*move.take, Role::Bright);
    }

    /// The better move may differ only in where it comes from, or in what it takes.
    void paint_correction(const Move& played, const Correction& correction) {
        const Move& better = correction.better;
        if (better.to != played.to) {
            paint_stone(canvas_, layout_.stone(better.to), {correction.mover, true});
            marks_.ring(better.to, MorrisMarks::Ring::Suggested);
        }
        if (better.take) marks_.crosshairs(*better.take, Role::Option);
        marks_.ring(played.to, MorrisMarks::Ring::Wrong);
        marks_.tag(played.to, correction.mark, Role::Wrong, true);
        if (played.from) marks_.heading(*played.from, played.to, Role::Wrong);
        if (better.from) marks_.heading(*better.from, better.to, Role::Option);
    }

    void paint_cursor(Spot point) {
        paint_name(point, Role::Focus);
        if (is_empty(point) && is_option(point)) paint_ghost(point);
        if (model_.lifted != point) marks_.ring(point, MorrisMarks::Ring::Cursor);
    }

    void paint_dragged(Point pointer) {
        Oval outline = layout_.stone(*model_.lifted);
        const Rect bounds = bounds_of(outline, canvas_.mode());
        const Point at = layout_.surface().inset(bounds.width / 2, bounds.height / 2).clamped(pointer);
        outline.x = at.x;
        outline.y = at.y;
        paint_stone(canvas_, outline, {*model_.mover});
    }

    /// A placed stone shrinks as if it fell away from the viewer, and is squashed as it lands.
    void paint_drop(const event::Placed& stone, double progress) {
        constexpr double falling_time = 0.65;
        const double fallen = std::pow(std::min(progress / falling_time, 1.0), 2);
        const double size = fallen < 1 ? std::lerp(1.35, 0.85, fallen) : std::lerp(0.55, 1.0, progress);
        paint_stone(canvas_, scaled(layout_.stone(stone.to), size), {stone.owner});
    }

    void paint_slide(const event::Slid& stone, double progress) {
        marks_.arrow(stone.from, stone.to, Role::Bright, Stroke::Dotted);
        Oval outline = layout_.stone(stone.from);
        const Oval goal = layout_.stone(stone.to);
        outline.x = std::lerp(outline.x, goal.x, ease_in_out(progress));
        outline.y = std::lerp(outline.y, goal.y, ease_in_out(progress));
        paint_stone(canvas_, outline, {stone.owner});
    }

    /// A captured stone is marked with crosshairs, and then shrinks away in a burst of sparks.
    void paint_capture(const event::Taken& stone, double progress) {
        const double gone = std::max(2 * progress - 1, 0.0);
        paint_stone(canvas_, scaled(layout_.stone(stone.from), 1 - gone), {stone.owner});
        if (gone == 0) return marks_.crosshairs(stone.from, Role::Bright);
        const double reach = (1 + gone) * layout_.ring_outside(stone.from).half_height;
        for (int spark = 0; spark < 8; ++spark) {
            const double angle = (spark + 0.5) * std::numbers::pi / 4;
            const Point at = layout_.place_of(stone.from) +
                             Point{static_cast<int>(std::lround(2 * reach * std::cos(angle))),
                                   static_cast<int>(std::lround(reach * std::sin(angle)))};
            if (layout_.surface().contains(at)) canvas_.overlay(at, U'•', piece_of(stone.owner));
        }
    }

    Canvas& canvas_;
    const MorrisLayout& layout_;
    const BoardViewModel& model_;
    const Moment& moment_;
    MorrisMarks marks_;
};

class MorrisBoardView final : public BoardView {
public:
    explicit MorrisBoardView(Orientation orientation) : orientation_(orientation) {}

    bool has_hands() const override { return false; }
    Size size_within(Size room) const override { return MorrisLayout::size_within(room); }
    void paint(Canvas& canvas, Rect area, const BoardViewModel& model) const override {
        MorrisPainter(canvas, MorrisLayout(area, orientation_), model).paint();
    }
    Point grid_of(Spot point) const override { return morris_grid_of(point, orientation_); }
    Spot first_cursor() const override { return spot_at(0); }

private:
    Orientation orientation_;
};

}  // namespace

const BoardView& board_for(const morris::Position& /*game*/, Orientation orientation) {
    static const MorrisBoardView handout(Orientation::Handout);
    static const MorrisBoardView club(Orientation::Club);
    return orientation == Orientation::Handout ? handout : club;
}

namespace {

class MorrisNarrator final : public Narrator {
public:
    bool has_cascades() const override { return false; }
    std::string_view enter_help() const override { return "place, select or take"; }
    std::string_view replay_help() const override { return "watch the last move"; }

    std::string_view verb(Step step) const override {
        switch (step) {
            case Step::Lift: return "select";
            case Step::Land: return "put here";
            case Step::Take: return "take";
            default: return "place";
        }
    }

    std::string instruction(const BoardViewModel& model) const override {
        switch (model.step) {
            case Step::Lift: return "Select a piece to move.";
            case Step::Land: return "Choose where it goes.";
            case Step::Take:
                return fmt::format("A mill! Take one of {}'s pieces.", letter(opponent(*model.mover)));
            default: return "Place a piece on an empty point.";
        }
    }

    Message preview(const BoardViewModel& model) const override {
        if (model.preview->effects.mills == 0) return {};
        return {
            fmt::format("{} closes a mill.", capitalised(morris::Position::game().name_of(*model.cursor)))};
    }

    Message caption(const BoardViewModel& model) const override {
        if (model.moment.mills.empty()) return {};
        return {fmt::format("{} closes a mill!", letter(*model.mover)), Role::Strong};
    }

    std::string account(const Events& events) const override {
        return controller::effects_of(events).mills > 0 ? "It closed a mill." : "";
    }

    /// The move's notation already shows a capture.
    std::string summary(const Events& /*events*/) const override { return ""; }
};

}  // namespace

const Narrator& narrator_for(const morris::Position& /*game*/) {
    static const MorrisNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui

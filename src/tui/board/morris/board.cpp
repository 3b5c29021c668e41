// What the Morris board shows, and in which layer.
#include <cmath>
#include <numbers>

#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/morris/marks.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

Oval scaled(Oval outline, double factor) {
    outline.half_width *= factor;
    outline.half_height *= factor;
    return outline;
}

/// Paints one frame.
class MorrisPainter {
public:
    MorrisPainter(Canvas& canvas, const MorrisLayout& layout, const Picture& picture)
        : canvas_(canvas),
          layout_(layout),
          picture_(picture),
          moment_(picture.moment),
          marks_(canvas, layout) {}

    void paint() {
        paint_surface();
        paint_lattice();
        paint_arrows();
        morris::for_each_point(morris::all_points, [&](Spot point) { paint_point(point); });
        if (picture_.suggested) paint_suggestion(*picture_.suggested);
        if (picture_.correction) paint_correction(*picture_.last, *picture_.correction);
        if (picture_.lifted) marks_.ring(*picture_.lifted, MorrisMarks::Ring::Lifted);
        if (picture_.cursor) paint_cursor(*picture_.cursor);
        for (const auto& [point, verdict] : picture_.verdicts)
            marks_.tag(point, verdict.tag, verdict.fill, !is_empty(point));
        if (picture_.dragged_to) paint_dragged(*picture_.dragged_to);
        if (const auto* stone = moment_.current<event::Placed>()) paint_drop(*stone);
        if (const auto* stone = moment_.current<event::Slid>()) paint_slide(*stone);
        if (const auto* stone = moment_.current<event::Taken>()) paint_capture(*stone);
    }

private:
    bool is_empty(Spot point) const { return moment_.table.at(point).empty(); }
    bool is_option(Spot point) const { return std::ranges::count(picture_.options, point) > 0; }

    /// A lifted stone has marks enough of its own.
    std::optional<Move> last_move() const { return picture_.lifted ? std::nullopt : picture_.last; }

    void paint_name(Spot point, Role role) {
        const std::string name = uppercase(morris::point_names[index_of(point)]);
        const auto places = layout_.name_places(point);
        for (const int part : {0, 1}) canvas_.put(places[part], name[part], role);
    }

    void paint_surface() {
        canvas_.wash(layout_.area(), Role::Frame);
        canvas_.fill(layout_.surface(), U' ', Role::Surface);
        morris::for_each_point(morris::all_points, [&](Spot point) {
            paint_name(point, Role::Frame);
            canvas_.on_click(layout_.reach_of(point), {.key = Key::OnSpot, .spot = point});
        });
        for (const auto& mill : moment_.mills) marks_.band(mill.points, ghost_of(mill.owner));
        if (const auto last = last_move(); last && moment_.mills.empty() && !picture_.correction)
            marks_.patch(last->to);
    }

    void paint_lattice() {
        for (const morris::Line& line : morris::lines) marks_.line(line, U"─│", Role::Line);
        for (const auto& mill : picture_.facts.standing_mills)
            marks_.line(mill.points, U"═║", piece_of(mill.owner));
        morris::for_each_point(morris::all_points, [&](Spot point) {
            canvas_.tint(layout_.place_of(point), canvas_.look().ascii() ? U'+' : U'●', Role::Line);
        });
    }

    void paint_arrows() {
        if (const auto last = last_move()) {
            if (last->from && picture_.correction) {
                marks_.arrow(*last->from, last->to, Role::Wrong);
            } else if (last->from) {
                marks_.arrow(*last->from, last->to, Role::Bright, Route::Stroke::Dotted);
            }
            if (last->take) marks_.cross(*last->take);
        }
        if (const auto& correction = picture_.correction; correction && correction->better.from)
            marks_.arrow(*correction->better.from, correction->better.to, Role::Option);
        if (const auto& move = picture_.suggested; move && move->from && is_empty(move->to))
            marks_.arrow(*move->from, move->to, Role::Option);
        // The dots of a flight would cross the whole board at every move of the cursor.
        if (picture_.lifted && picture_.cursor && is_option(*picture_.cursor) &&
            are_joined(*picture_.lifted, *picture_.cursor))
            marks_.arrow(*picture_.lifted, *picture_.cursor, Role::Focus);
    }

    void paint_point(Spot point) {
        if (!is_empty(point)) {
            const bool in_hand = picture_.dragged_to && picture_.lifted == point;
            paint_stone(canvas_, layout_.stone(point), {moment_.table.at(point).top(), in_hand});
        }
        if (!is_option(point)) return;
        if (picture_.step == Step::Land && picture_.cursor != point) marks_.dot(point);
        if (picture_.step == Step::Take) marks_.sights(point, Role::Option);
    }

    void paint_ghost(Spot point) { paint_stone(canvas_, layout_.stone(point), {*picture_.mover, true}); }

    void paint_suggestion(const Move& move) {
        if (is_empty(move.to)) {
            paint_ghost(move.to);
            if (picture_.cursor != move.to) marks_.ring(move.to, MorrisMarks::Ring::Suggested);
        }
        if (move.take) marks_.sights(*move.take, Role::Bright);
    }

    /// The better move may differ only in where it comes from, or in what it takes.
    void paint_correction(const Move& played, const Correction& correction) {
        const Move& better = correction.better;
        if (better.to != played.to) {
            paint_stone(canvas_, layout_.stone(better.to), {correction.mover, true});
            marks_.ring(better.to, MorrisMarks::Ring::Suggested);
        }
        if (better.take) marks_.sights(*better.take, Role::Option);
        marks_.ring(played.to, MorrisMarks::Ring::Wrong);
        marks_.tag(played.to, correction.mark, Role::Wrong, true);
        if (played.from) marks_.heading(*played.from, played.to, Role::Wrong);
        if (better.from) marks_.heading(*better.from, better.to, Role::Option);
    }

    void paint_cursor(Spot point) {
        paint_name(point, Role::Focus);
        if (is_empty(point) && is_option(point)) paint_ghost(point);
        if (picture_.lifted != point) marks_.ring(point, MorrisMarks::Ring::Cursor);
    }

    void paint_dragged(Point pointer) {
        Oval outline = layout_.stone(*picture_.lifted);
        const Rect bounds = bounds_of(outline, canvas_.look());
        const Point at = layout_.surface().inset(bounds.width / 2, bounds.height / 2).clamped(pointer);
        outline.x = at.x;
        outline.y = at.y;
        paint_stone(canvas_, outline, {*picture_.mover});
    }

    /// It comes down from the player's side of the glass, gathering speed, and is squashed as it lands.
    void paint_drop(const event::Placed& stone) {
        constexpr double falling_time = 0.65;
        const double fallen = std::pow(std::min(moment_.progress / falling_time, 1.0), 2);
        const double size =
            fallen < 1 ? std::lerp(1.35, 0.85, fallen) : std::lerp(0.55, 1.0, moment_.progress);
        paint_stone(canvas_, scaled(layout_.stone(stone.to), size), {stone.owner});
    }

    void paint_slide(const event::Slid& stone) {
        marks_.arrow(stone.from, stone.to, Role::Bright, Route::Stroke::Dotted);
        Oval outline = layout_.stone(stone.from);
        const Oval goal = layout_.stone(stone.to);
        outline.x = std::lerp(outline.x, goal.x, ease_in_out(moment_.progress));
        outline.y = std::lerp(outline.y, goal.y, ease_in_out(moment_.progress));
        paint_stone(canvas_, outline, {stone.owner});
    }

    /// The stone is sighted, and then shrinks away in a burst of sparks.
    void paint_capture(const event::Taken& stone) {
        const double gone = std::max(2 * moment_.progress - 1, 0.0);
        paint_stone(canvas_, scaled(layout_.stone(stone.from), 1 - gone), {stone.owner});
        if (gone == 0) return marks_.sights(stone.from, Role::Bright);
        const double reach = (1 + gone) * layout_.ring_outside(stone.from).half_height;
        for (int spark = 0; spark < 8; ++spark) {
            const double angle = (spark + 0.5) * std::numbers::pi / 4;
            const Point at = layout_.place_of(stone.from) +
                             Point{static_cast<int>(std::lround(2 * reach * std::cos(angle))),
                                   static_cast<int>(std::lround(reach * std::sin(angle)))};
            if (layout_.surface().contains(at)) canvas_.tint(at, U'•', piece_of(stone.owner));
        }
    }

    Canvas& canvas_;
    const MorrisLayout& layout_;
    const Picture& picture_;
    const Moment& moment_;
    MorrisMarks marks_;
};

class MorrisBoardView final : public BoardView {
public:
    explicit MorrisBoardView(Orientation orientation) : orientation_(orientation) {}

    bool has_hands() const override { return false; }
    Size size_within(Size room) const override { return MorrisLayout::size_within(room); }
    void paint(Canvas& canvas, Rect area, const Picture& picture) const override {
        MorrisPainter(canvas, MorrisLayout(area, orientation_), picture).paint();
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

}  // namespace millstack::tui

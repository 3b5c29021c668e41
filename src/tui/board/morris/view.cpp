// The Morris board: its lattice, its stones and their movement.
#include <cmath>
#include <numbers>

#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/morris/marks.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

bool has_link(const morris::Line& line, const BoardFacts::Link& link) {
    return std::ranges::count(line, link[0]) + std::ranges::count(line, link[1]) == 2;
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
        paint_bridges();
        if (model_.cursor && model_.verdicts.empty() && !model_.suggested) paint_ways_out();
        if (model_.premove) paint_premove(*model_.premove);
        if (model_.suggested) paint_suggestion(*model_.suggested);
        if (model_.correction) paint_correction(*model_.last, *model_.correction);
        if (model_.lifted) paint_ring(*model_.lifted, Ring::Lifted);
        if (model_.cursor) paint_cursor(*model_.cursor);
        paint_names();
        for (const auto& [point, verdict] : model_.verdicts)
            marks_.tag(point, canvas_.sides().abbreviate(verdict.tag), verdict.fill, !is_empty(point));
        if (model_.dragged_to) paint_dragged(*model_.dragged_to);
        for (const auto& [happened, progress, level] : moment_.motions) {
            if (const auto* stone = std::get_if<event::Placed>(&happened)) paint_drop(*stone, progress);
            if (const auto* stone = std::get_if<event::Slid>(&happened)) paint_slide(*stone, progress);
            if (const auto* stone = std::get_if<event::Taken>(&happened)) paint_capture(*stone, progress);
        }
    }

private:
    using Ring = MorrisMarks::Ring;

    bool is_empty(Spot point) const { return moment_.board.at(point).empty(); }
    bool is_option(Spot point) const { return std::ranges::count(model_.options, point) > 0; }

    /// The owner of the mill that stands on a link, if one does.
    std::optional<Side> mill_on(const BoardFacts::Link& link) const {
        for (const auto& mill : model_.facts.standing_mills) {
            if (has_link(mill.points, link)) return mill.owner;
        }
        return std::nullopt;
    }

    /// The last move is not marked while a stone is lifted.
    std::optional<Move> last_move() const { return model_.lifted ? std::nullopt : model_.last; }

    void paint_ring(Spot point, Ring kind) {
        marks_.ring(point, kind,
                    is_empty(point) ? std::nullopt : std::optional(moment_.board.at(point).top()));
    }

    /// These come after the rings, which reach the frame of the smallest board.
    void paint_names() {
        morris::for_each_point(morris::all_points, [&](Spot point) { paint_name(point, model_.frame()); });
        if (model_.cursor) paint_name(*model_.cursor, Role::Bright);
    }

    void paint_name(Spot point, Role role) {
        const std::string name = uppercase(morris::point_names[index_of(point)]);
        const auto places = layout_.name_places(point);
        for (const int part : {0, 1}) canvas_.put(places[part], name[part], role, model_.frame());
    }

    void paint_surface() {
        canvas_.fill_background(layout_.area(), model_.frame());
        canvas_.fill(layout_.surface(), U' ', Role::Surface);
        morris::for_each_point(morris::all_points, [&](Spot point) {
            canvas_.on_click(layout_.reach_of(point), {.key = Key::OnSpot, .spot = point});
        });
        for (const auto& mill : moment_.mills) marks_.band(mill.points, ghost_of(mill.owner));
        if (const auto last = last_move(); last && moment_.mills.empty() && !model_.correction)
            marks_.patch(last->to);
    }

    void paint_lattice() {
        for (const BoardFacts::Link& link : model_.facts.links) marks_.link(link[0], link[1], mill_on(link));
    }

    void paint_bridges() {
        for (const BoardFacts::Link& link : model_.facts.links) {
            if (is_empty(link[0]) || is_empty(link[1])) continue;
            const auto owner = mill_on(link);
            marks_.bridge(link[0], link[1], owner ? piece_of(*owner) : Role::Line);
        }
    }

    void paint_ways_out() {
        for (const Move& slide : model_.slides) {
            if (model_.facts.are_linked(*slide.from, slide.to)) marks_.way_out(*slide.from, slide.to);
        }
    }

    void paint_arrows() {
        if (const auto last = last_move()) {
            if (last->from && model_.correction) {
                marks_.arrow(*last->from, last->to, Role::Wrong);
            } else if (last->from) {
                marks_.arrow(*last->from, last->to, Role::Bright, Stroke::Dotted);
            }
            if (last->take) {
                const Side taker = moment_.board.at(last->to).top();
                marks_.sparks(*last->take, piece_of(opponent(taker)));
            }
        }
        if (const auto& correction = model_.correction; correction && correction->better.from)
            marks_.arrow(*correction->better.from, correction->better.to, Role::Option);
        if (const auto& move = model_.suggested; move && move->from && is_empty(move->to))
            marks_.arrow(*move->from, move->to, Role::Option);
        // The dots of a flight would cross the whole board at every move of the cursor.
        if (model_.lifted && model_.cursor && is_option(*model_.cursor) &&
            model_.facts.are_linked(*model_.lifted, *model_.cursor))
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

    void paint_ghost(Spot point) { paint_stone(canvas_, layout_.stone(point), {model_.chooser(), true}); }

    void paint_premove(const Move& move) {
        if (move.from) marks_.arrow(*move.from, move.to, Role::Option);
        if (move.from) paint_point(*move.from);
        if (is_empty(move.to)) paint_ghost(move.to);
        paint_ring(move.to, Ring::Suggested);
        if (move.take) marks_.crosshairs(*move.take, Role::Option);
    }

    void paint_suggestion(const Move& move) {
        if (is_empty(move.to)) {
            paint_ghost(move.to);
            if (model_.cursor != move.to) paint_ring(move.to, Ring::Suggested);
        }
        if (move.take) marks_.crosshairs(*move.take, Role::Bright);
    }

    /// The better move may differ only in where it comes from, or in what it takes.
    void paint_correction(const Move& played, const Correction& correction) {
        const Move& better = correction.better;
        if (better.to != played.to) {
            paint_stone(canvas_, layout_.stone(better.to), {correction.mover, true});
            paint_ring(better.to, Ring::Suggested);
        }
        if (better.take) marks_.crosshairs(*better.take, Role::Option);
        paint_ring(played.to, Ring::Wrong);
        marks_.tag(played.to, correction.mark, Role::Wrong, true);
        if (played.from) marks_.heading(*played.from, played.to, Role::Wrong);
        if (better.from) marks_.heading(*better.from, better.to, Role::Option);
    }

    void paint_cursor(Spot point) {
        if (is_empty(point) && is_option(point)) paint_ghost(point);
        const bool is_premove = model_.premove && model_.premove->to == point;
        if (model_.lifted != point && !is_premove) paint_ring(point, Ring::Cursor);
    }

    void paint_dragged(Point pointer) {
        Oval outline = layout_.stone(*model_.lifted);
        const Rect bounds = bounds_of(outline, canvas_.mode());
        const Point at = layout_.surface().inset(bounds.width / 2, bounds.height / 2).clamped(pointer);
        outline.x = at.x;
        outline.y = at.y;
        paint_stone(canvas_, outline, {model_.chooser()});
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
    explicit MorrisBoardView(BoardStyle style) : style_(style) {}

    bool has_hands() const override { return false; }
    Size size_within(Size room) const override { return MorrisLayout::size_within(room); }
    void paint(Canvas& canvas, Rect area, const BoardViewModel& model) const override {
        MorrisPainter(canvas, MorrisLayout(area, style_), model).paint();
    }
    Point grid_of(Spot point) const override { return morris_grid_of(point, style_); }
    Spot first_cursor() const override { return morris::Position::game().spot_named("b4").value(); }

private:
    BoardStyle style_;
};

}  // namespace

const BoardView& board_for(const morris::Position& /*game*/, BoardStyle style) {
    static const MorrisBoardView handout(BoardStyle::Handout);
    static const MorrisBoardView club(BoardStyle::Club);
    return style == BoardStyle::Handout ? handout : club;
}

}  // namespace millstack::tui

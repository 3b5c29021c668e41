// The pieces on the Kaos board: standing, previewed and on their way.
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/kaos/hand.hpp"
#include "tui/board/kaos/squares.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

/// The part of a piece's time that it spends in the air. For the rest, it settles.
constexpr double flying_time = 0.8;

/// "↓8", or "←⌂" for a piece that goes home.
std::string tag_of(const Deal& deal) {
    const char32_t place = deal.to ? U'1' + index_of(*deal.to) : U'⌂';
    return to_utf8(std::u32string{arrow_of(deal.direction), place});
}

/// One piece's journey on the screen.
struct Trip {
    Side owner;
    Route route;
    Rect goal;
    std::string tag;
};

/// Paints one frame.
class KaosPainter {
public:
    KaosPainter(Canvas& canvas, Rect area, const Picture& picture)
        : canvas_(canvas), picture_(picture), moment_(picture.moment), layout_(area) {}

    void paint() {
        paint_squares(canvas_, layout_, picture_);
        for (const Side side : both_sides) hand(side).paint_tray(canvas_);

        const std::optional<Trip> trip = present_trip();
        if (moment_.just_dealt && !airborne()) paint_last_trail(*moment_.just_dealt);
        if (trip) trip->route.paint(canvas_, trip->goal, Role::Focus);
        if (picture_.correction) paint_correction(*picture_.last, *picture_.correction);

        for (const Side side : both_sides) hand(side).paint_contents(canvas_);
        for (int index = 0; index < kaos::square_count; ++index) paint_square(spot_at(index));
        if (picture_.cursor && picture_.step == Step::Place) paint_ghost(*picture_.cursor);
        if (trip) paint_goal(*trip);
        if (airborne()) paint_flight(*trip);
    }

private:
    int height(Spot square) const { return moment_.table.at(square).height(); }
    const event::Placed* placing() const { return moment_.current<event::Placed>(); }
    bool dealing() const { return moment_.under_way() && deal_of(*moment_.event); }

    /// The owner of the piece that is in the air.
    std::optional<Side> airborne() const {
        if (dealing()) return moment_.to_deal.front().owner;
        return placing() != nullptr ? std::optional(placing()->owner) : std::nullopt;
    }

    KaosHand hand(Side side) const {
        const int owned =
            moment_.table.hands[side] + moment_.table.on_board(side) + (airborne() == side ? 1 : 0);
        return {layout_.hand(side), picture_, side, owned, canvas_.look()};
    }

    /// A stack leaves room for the piece that is leaving it or coming to it.
    Rect slot(Spot square, int level) const {
        const bool coming = !moment_.to_deal.empty() && moment_.to_deal.front().to == square;
        const bool leaving = dealing() && moment_.toppling == square;
        return layout_.slot(square, level, height(square) + (coming || leaving ? 1 : 0));
    }

    Trip trip_of(const Deal& deal, Rect from, Rect to) const {
        const Route route = deal.to ? layout_.way_between(from, deal.direction, to)
                                    : layout_.way_home(from, deal.direction, deal.owner, to.centre());
        return {deal.owner, route, to, tag_of(deal)};
    }

    Trip trip_from_hand(Side owner, Rect to) const {
        const Direction to_hand = owner == Side::X ? Direction::Up : Direction::Down;
        return {owner, layout_.way_home(to, to_hand, owner, hand(owner).free_place().centre()).reversed(),
                to};
    }

    /// The ways from the hand to the square that was chosen, and to the better one.
    void paint_correction(const Move& played, const Correction& correction) {
        const Spot better = correction.better.to;
        const Trip wrong =
            trip_from_hand(correction.mover, slot(played.to, std::max(height(played.to) - 1, 0)));
        const Trip right = trip_from_hand(correction.mover, slot(better, height(better)));
        wrong.route.paint(canvas_, wrong.goal, Role::Wrong);
        right.route.paint(canvas_, right.goal, Role::Option);
        paint_chip(canvas_, right.goal, {correction.mover, true});
    }

    /// That of the piece in the air, or of the one that is about to leave.
    std::optional<Trip> present_trip() const {
        if (const event::Placed* piece = placing())
            return trip_from_hand(piece->owner, slot(piece->to, height(piece->to)));
        if (moment_.to_deal.empty()) return std::nullopt;
        const Deal& deal = moment_.to_deal.front();
        const Rect from = slot(deal.from, height(deal.from) - (dealing() ? 0 : 1));
        return trip_of(deal, from,
                       deal.to ? slot(*deal.to, height(*deal.to)) : hand(deal.owner).free_place());
    }

    void paint_last_trail(const Deal& deal) {
        const Rect to = deal.to ? slot(*deal.to, height(*deal.to) - 1) : hand(deal.owner).last_place();
        trip_of(deal, slot(deal.from, height(deal.from)), to)
            .route.paint(canvas_, to, Role::Bright, Route::Stroke::Faded);
    }

    void paint_square(Spot square) {
        paint_stack(square);
        if (picture_.previews()) paint_outlook(square);
        const bool sunk = slot(square, 0).bottom() == layout_.shelf(square).y;
        paint_shelf_text(canvas_, layout_, picture_, square, sunk);
    }

    void paint_stack(Spot square) {
        const Stack& stack = moment_.table.at(square);
        const bool toppling = moment_.toppling == square;
        // A full stack wobbles before it falls.
        const bool wobbling = toppling && moment_.current<event::Toppled>() != nullptr;
        const int sway = wobbling ? std::array{0, 1, 0, -1}[static_cast<int>(moment_.progress * 8) % 4] : 0;
        for (int level = 0; level < stack.height(); ++level) {
            Rect place = slot(square, level);
            if (level >= 2) place.x += sway;
            const int turn = stack.height() - 1 - level + (dealing() ? 1 : 0);
            const bool will_go = toppling && turn < std::ssize(moment_.to_deal);
            paint_chip(canvas_, place, {stack.at(level)}, will_go ? tag_of(moment_.to_deal[turn]) : "");
        }
    }

    /// Beside a stack that a topple would change, a small one shows how it would end up.
    void paint_outlook(Spot square) {
        const Stack& after = picture_.outlook->table.at(square);
        if (picture_.outlook->effects.topples.empty() || after == moment_.table.at(square)) return;
        const Rect floor = slot(square, 0);
        const int room = layout_.square(square).right() - floor.right() - 1;
        const int width = room > 7 ? 5 : room >= 3 ? 3 : 1;
        const Rect base = Rect{floor.right() + 2, floor.bottom(), room, 1}.centred({width, 1});
        if (after.empty()) canvas_.fill(base, U'·', Role::Surface);
        for (int level = 0; level < after.height(); ++level)
            paint_chip(canvas_, base.row(-level), {after.at(level), true});
    }

    void paint_ghost(Spot square) {
        paint_chip(canvas_, slot(square, height(square)), {*picture_.mover, true});
    }

    void paint_goal(const Trip& trip) {
        if (!layout_.grid().contains(trip.goal.centre())) return hand(trip.owner).paint_free_place(canvas_);
        canvas_.tint_all(trip.goal, U'▒', Role::Focus);
    }

    void paint_flight(const Trip& trip) {
        const double settled = (moment_.progress - flying_time) / (1 - flying_time);
        if (settled >= 0 && layout_.grid().contains(trip.goal.centre())) return paint_landing(trip, settled);

        const Point at = trip.route.at(ease_in_out(moment_.progress / flying_time));
        const Size size = layout_.piece_in_flight(at);
        const Rect piece = around(layout_.area().inset(size.width / 2, 0).clamped(at), size);
        paint_chip(canvas_, piece, {trip.owner}, trip.tag);
        // Lit edges keep it apart from any piece that it passes.
        for (const auto& [x, edge] : {std::pair{piece.x - 1, U'▐'}, {piece.right() + 1, U'▌'}}) {
            if (layout_.area().contains({x, at.y})) canvas_.tint({x, at.y}, edge, Role::Focus);
        }
    }

    /// The piece is squashed wider for an instant, and raises dust on both sides.
    void paint_landing(const Trip& trip, double settled) {
        const bool squashed = settled < 0.5;
        canvas_.fill(trip.goal, U' ', Role::Surface);
        paint_chip(canvas_, trip.goal.inset(squashed ? -1 : 0, 0), {trip.owner});
        for (const int x : {trip.goal.x - 2, trip.goal.right() + 2})
            canvas_.tint({x, trip.goal.bottom()}, squashed ? U'•' : U'·', Role::Bright);
    }

    Canvas& canvas_;
    const Picture& picture_;
    const Moment& moment_;
    KaosLayout layout_;
};

class KaosBoardView final : public BoardView {
public:
    bool has_hands() const override { return true; }
    Size size_within(Size room) const override { return KaosLayout::size_within(room); }
    void paint(Canvas& canvas, Rect area, const Picture& picture) const override {
        KaosPainter(canvas, area, picture).paint();
    }
    Point grid_of(Spot square) const override {
        return {kaos::column_of(square) - 1, kaos::row_of(square) - 1};
    }
    Spot first_cursor() const override { return spot_at(kaos::square_count / 2); }
};

}  // namespace

const BoardView& board_for(const kaos::Position& /*game*/, Orientation /*orientation*/) {
    static const KaosBoardView board;
    return board;
}

}  // namespace millstack::tui

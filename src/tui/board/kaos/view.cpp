// The Kaos board: its squares, its stacks, the pieces in the air and the diagram of a paused cascade.
#include <numbers>

#include "millstack/rules/kaos/board.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/kaos/hand.hpp"
#include "tui/board/kaos/layout.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

/// What a square's shelf says.
struct Label {
    std::string text;
    std::string brief;        ///< For a shelf with little room.
    Role fill = Role::Shelf;  ///< The fill of the whole shelf.
};

/// The places of a square in `order`, such as "1st, 6th". Empty if it has none.
std::string places_in(const std::vector<Spot>& order, Spot square, int first_place = 1) {
    std::vector<std::string> places;
    for (int index = 0; index < std::ssize(order); ++index) {
        if (order[index] == square) places.push_back(ordinal(first_place + index));
    }
    return join(places, ", ");
}

Label diagram_label(const Moment& moment, Spot square) {
    if (const Deal& deal = *moment.deal; deal.from == square) {
        const std::string goal = deal.to ? fmt::format("to {}", index_of(*deal.to) + 1) : "home";
        return {"top goes " + goal, goal, Role::Focus};
    }
    if (moment.falls_next == square) return {"falls next", "next", Role::Bright};
    const std::string place = places_in(moment.waiting, square, moment.topples_begun + 1);
    return place.empty() ? Label() : Label{"falls " + place, place};
}

Label label_of(const BoardViewModel& model, Spot square) {
    if (model.moment.deal) return model.paused ? diagram_label(model.moment, square) : Label();

    Label label;
    if (model.last && model.last->to == square) label = {"last move", "last", Role::Lit};
    if (model.shows_outcome()) {
        label = model.cursor == square ? Label{"if played"} : Label();
    } else if (model.preview && !model.preview->chain.empty()) {
        const std::string places = places_in(model.preview->effects.topples, square);
        label = {places, places, places.empty() ? Role::Shelf : Role::Lit};
    }
    if (const auto& correction = model.correction) {
        if (model.last->to == square) label = {"played " + correction->mark, correction->mark, Role::Wrong};
        if (correction->better.to == square) label = {"better", "best", Role::Option};
    }
    if (const auto found = model.verdicts.find(square); found != model.verdicts.end())
        label = {found->second.label, found->second.tag, found->second.fill};
    if (model.premove && model.premove->to == square) label = {"premove", "next", Role::Option};
    if (model.cursor == square) label.fill = Role::Focus;
    return label;
}

/// The share of a piece's time that it spends in the air. It spends the rest landing.
constexpr double flying_share = 0.8;

/// The share of a flight home that takes the piece to the edge of the board.
constexpr double leaving_share = 0.3;

/// A thrown piece starts slowly and still has some speed when it lands.
double ease_throw(double time) {
    return std::lerp(ease_in_out(time), time * time, 0.25);
}

/// Whether this motion is of a piece, and that piece has come down.
bool has_landed(const Motion& motion) {
    return !std::holds_alternative<event::Toppled>(motion.event) && motion.progress >= flying_share;
}

/// Moves the pieces that have come down from the air onto the board.
BoardViewModel with_landed_pieces(BoardViewModel model) {
    for (const Motion& motion : model.moment.motions) {
        if (!has_landed(motion)) continue;
        model.moment.board.arrive(motion.event);
        if (const auto* piece = std::get_if<event::Returned>(&motion.event))
            ++model.moment.returned[piece->owner];
    }
    return model;
}

/// Paints one frame.
class KaosPainter {
public:
    KaosPainter(Canvas& canvas, Rect area, const BoardViewModel& model)
        : canvas_(canvas), model_(with_landed_pieces(model)), layout_(area) {
        for (const Side side : both_sides)
            owned_[side] = model.moment.board.hands[side] + model.moment.board.on_board(side);
        for (const Motion& motion : model.moment.motions) {
            if (const auto deal = deal_of(motion.event)) ++owned_[deal->owner];
            if (const auto* piece = std::get_if<event::Placed>(&motion.event)) ++owned_[piece->owner];
        }
    }

    void paint() {
        paint_frame();
        for_each_square(&KaosPainter::paint_surface);
        for (const Side side : both_sides) hand(side).paint(canvas_);
        const bool is_diagram = model_.paused && moment().deal && moment().motions.empty();
        if (is_diagram) paint_way(*moment().deal);
        for_each_square(&KaosPainter::paint_stack);
        for_each_square(&KaosPainter::paint_shelf_text);

        if (is_diagram) paint_ends(*moment().deal);
        if (model_.correction) paint_ghost(model_.correction->better.to, model_.correction->mover);
        if (!model_.shows_outcome()) paint_choice();
        paint_motions();
    }

private:
    const Moment& moment() const { return model_.moment; }
    const Stack& stack_on(Spot square) const {
        return (model_.shows_outcome() ? model_.preview->after : moment().board).at(square);
    }
    int height(Spot square) const { return stack_on(square).height(); }
    Rect free_slot(Spot square) const { return slot(square, height(square)); }
    KaosHand hand(Side side) const {
        return {layout_.hand(side), model_, side, owned_[side], canvas_.mode()};
    }

    /// A full stack makes room for a fifth piece as soon as that is on its way.
    Rect slot(Spot square, int level) const {
        const bool expects_fifth = height(square) == kaos::full_height && moment().deal &&
                                   moment().deal->to == square &&
                                   (moment().motions.empty() || !has_landed(moment().motions.front()));
        return layout_.slot(square, level, height(square) + (expects_fifth ? 1 : 0));
    }

    void for_each_square(void (KaosPainter::*paint_one)(Spot)) {
        for (int index = 0; index < kaos::square_count; ++index) (this->*paint_one)(spot_at(index));
    }

    // The board at rest.

    /// A terminal without dim colours gets lines in the gutters.
    void paint_frame() {
        canvas_.fill_background(layout_.area(), model_.frame());
        if (canvas_.mode().has_fine_shapes()) return;
        if (layout_.has_lanes()) canvas_.fill(layout_.grid().row(-1).inset(1, 0), U'_', model_.frame());
        canvas_.fill(layout_.grid(), U'│', model_.frame());
    }

    void paint_surface(Spot square) {
        const Rect area = layout_.square(square);
        const bool toppling = moment().deal && moment().deal->from == square;
        canvas_.on_click(area, {.key = Key::OnSpot, .spot = square});
        canvas_.fill_background(area, toppling ? Role::Lit : Role::Surface);

        // A gap or a line separates a shelf from the square below, to show which square the label belongs to.
        const bool fine = canvas_.mode().has_fine_shapes();
        canvas_.fill(layout_.shelf(square), fine ? U' ' : U'_', label_of(model_, square).fill);
        if (fine && kaos::row_of(square) > 0 && area.height > kaos::full_height + 1)
            canvas_.overlay_all(area.row(0), U'▀', model_.frame());
    }

    void paint_shelf_text(Spot square) {
        const Rect shelf = layout_.shelf(square);
        const Label label = label_of(model_, square);
        const Point number_end = canvas_.write({shelf.x + (shelf.width > 13 ? 1 : 0), shelf.y},
                                               std::to_string(index_of(square) + 1), label.fill);

        const Rect room = shelf.without_left(number_end.x + 1 - shelf.x);
        if (slot(square, 0).bottom() == shelf.y) {  // The stack covers the middle of the shelf.
            canvas_.write_right(room, label.brief, label.fill);
        } else if (const Rect middle = shelf.centred({width_of(label.text), 1}); middle.x >= room.x) {
            canvas_.write_left(middle, label.text, label.fill);
        } else {
            canvas_.write_centred(room, width_of(label.text) <= room.width ? label.text : label.brief,
                                  label.fill);
        }
    }

    void paint_stack(Spot square) {
        const Stack& stack = stack_on(square);
        for (int level = 0; level < stack.height(); ++level) {
            Rect place = slot(square, level);
            place.x += sway(square, level);
            const bool changed = model_.shows_outcome() && stack != moment().board.at(square);
            paint_chip(canvas_, place, {stack.at(level), changed});
        }
    }

    /// A full stack trembles: a little while it waits, and more and more just before it falls.
    int sway(Spot square, int level) const {
        constexpr double swings_a_second = 6;
        double strength = !model_.paused && std::ranges::count(moment().waiting, square) > 0 ? 0.3 : 0;
        for (const Motion& motion : moment().motions) {
            const auto* topple = std::get_if<event::Toppled>(&motion.event);
            if (topple != nullptr && topple->at == square) strength = 0.5 + 0.5 * motion.progress;
        }
        const double swing = std::sin(2 * std::numbers::pi * swings_a_second * moment().elapsed.count());
        return static_cast<int>(std::lround(strength * swing * level * layout_.piece().width / 12.0));
    }

    // The move that a person is choosing.

    void paint_ghost(Spot square, Side side) { paint_chip(canvas_, free_slot(square), {side, true}); }

    void paint_choice() {
        if (model_.cursor && model_.step == Step::Place) paint_ghost(*model_.cursor, model_.chooser());
        if (model_.premove) paint_ghost(model_.premove->to, model_.chooser());
        if (model_.preview && !model_.preview->chain.empty()) paint_deal_order(model_.preview->chain.front());
        if (!model_.suggested) return;
        const Rect place = free_slot(model_.suggested->to);
        const Rect row = place.row(place.height - 1);
        canvas_.fill(row, U' ', Role::Option);
        canvas_.write_centred(row, row.width >= 11 ? "try this" : "try", Role::Option);
    }

    /// Shows beside each piece of a stack the way that it would be dealt.
    void paint_deal_order(const Topple& topple) {
        const Rect square = layout_.square(topple.square);
        int level = kaos::full_height;
        for (const Deal& deal : topple.deals) {
            const Rect piece = layout_.slot(topple.square, --level, kaos::full_height);
            const int y = piece.centre().y;
            const int left = piece.x - square.x;
            const int right = square.right() - piece.right();
            std::string text = to_utf8(std::u32string{arrow_of(deal.direction)});
            if (square.width - piece.width >= 14)
                text += fmt::format(" {}", controller::direction_text(deal.direction));
            const int gap = std::max(left, right) > width_of(text) ? 1 : 0;
            const int x = left > right ? piece.x - gap - width_of(text) : piece.right() + 1 + gap;
            canvas_.overlay({x, y}, text, Role::Bright);
        }
    }

    // The diagram of a paused cascade.

    Rect goal_of(const Deal& deal, int earlier_in_air = 0) const {
        return deal.to ? free_slot(*deal.to)
                       : hand(deal.owner).place(moment().board.hands[deal.owner] + earlier_in_air);
    }

    void paint_way(const Deal& deal) {
        const Rect from = slot(deal.from, height(deal.from) - 1);
        const Rect goal = deal.to ? goal_of(deal) : layout_.beyond(deal.direction);
        const Arc way = deal.to ? layout_.arc(deal.from, from, deal.direction, goal)
                                : layout_.arc_off_board(deal.from, from, deal.direction);
        // Between two squares, the arc runs in the deal's direction only at its middle.
        way.paint(canvas_, from.inset(-1, 0), goal, {deal.direction, deal.to ? 0.5 : 1}, Role::Focus);
    }

    /// Marks the piece that is about to move, and the place where it will land.
    void paint_ends(const Deal& deal) {
        const Rect piece = slot(deal.from, height(deal.from) - 1);
        const bool shaped = canvas_.mode().has_shapes();  // Beside an outline, a bar would look like X's end.
        canvas_.overlay_all({piece.x - 1, piece.y, 1, piece.height}, shaped ? U'▐' : U'•', Role::Focus);
        canvas_.overlay_all({piece.right() + 1, piece.y, 1, piece.height}, shaped ? U'▌' : U'•', Role::Focus);
        if (!deal.to) {
            const Direction to_opponent = deal.owner == Side::X ? Direction::Down : Direction::Up;
            if (deal.direction == to_opponent) hand(opponent(deal.owner)).paint_signpost(canvas_);
            return hand(deal.owner).paint_goal(canvas_);
        }

        const Rect goal = goal_of(deal);
        const std::string_view words = goal.width >= 11 ? "lands here" : "here";
        const Rect row = goal.row(goal.height / 2);
        canvas_.overlay_all(goal, U'░', Role::Focus);
        canvas_.overlay({row.centred({width_of(words), 1}).x, row.y}, words, Role::Focus);
    }

    // Pieces in the air.

    void paint_motions() {
        PerSide<int> homeward;
        for (const Motion& motion : moment().motions) {
            const double flown = motion.progress / flying_share;
            const auto deal = deal_of(motion.event);
            if (const auto* piece = std::get_if<event::Placed>(&motion.event)) {
                has_landed(motion) ? paint_landing(piece->to, motion) : paint_placing(*piece, flown);
            } else if (deal && has_landed(motion)) {
                deal->to ? paint_landing(*deal->to, motion) : hand(deal->owner).paint_arrival(canvas_);
            } else if (deal) {
                const Rect from = layout_.slot(deal->from, motion.level, motion.level + 1);
                paint_flight(*deal, from, goal_of(*deal, deal->to ? 0 : homeward[deal->owner]++), flown);
            }
        }
    }

    /// `size` runs from 0, for the size of a piece in a hand, to 1.
    void paint_in_air(FinePoint at, double size, Side owner) {
        const auto part_of = [&](int least, int whole) {
            return static_cast<int>(std::lround(std::lerp(least, whole, size)));
        };
        const Size piece{part_of(3, layout_.piece().width) | 1, part_of(1, layout_.piece().height)};
        const Rect room = layout_.area().inset(piece.width / 2, piece.height / 2);
        at = {std::clamp<double>(at.x, room.x, room.right()),
              std::clamp<double>(at.y, room.y, room.bottom())};
        if (piece.height == 1)
            at.y = std::round(at.y);  // Between two rows, a thin piece would lose its shape.
        paint_flying_chip(canvas_, at, piece, owner);
    }

    void paint_placing(const event::Placed& piece, double flown) {
        const Rect from = hand(piece.owner).place(moment().board.hands[piece.owner]);
        const Arc way = layout_.toss(free_slot(piece.to).fine_centre(), from.fine_centre());
        paint_in_air(way.at(1 - ease_throw(flown)), flown, piece.owner);
    }

    /// A piece that goes home first flies to the edge of the board, and shrinks there.
    void paint_flight(const Deal& deal, Rect from, Rect goal, double flown) {
        if (deal.to)
            return paint_in_air(layout_.arc(deal.from, from, deal.direction, goal).at(ease_throw(flown)), 1,
                                deal.owner);
        const Arc leaving = layout_.arc_off_board(deal.from, from, deal.direction);
        if (const double part = flown / leaving_share; part < 1)
            return paint_in_air(leaving.at(part * part), 1 - 0.5 * part, deal.owner);
        const double part = (flown - leaving_share) / (1 - leaving_share);
        const Arc returning = layout_.toss(leaving.at(1), goal.fine_centre());
        paint_in_air(returning.at(ease_in_out(part)), 0.5 * (1 - part), deal.owner);
    }

    /// The piece is squashed wider for an instant, and raises dust on both sides.
    void paint_landing(Spot square, const Motion& motion) {
        const Rect piece = slot(square, height(square) - 1);
        const bool squashed = motion.progress < (1 + flying_share) / 2;
        const int spread = 1 + piece.width / 15;
        if (squashed) paint_chip(canvas_, piece.inset(-spread, 0), {stack_on(square).top()});
        const int reach = spread + (squashed ? 1 : 2);
        for (const int x : {piece.x - reach, piece.right() + reach}) {
            const Point dust{x, piece.bottom() - (squashed ? 0 : 1)};
            if (layout_.grid().contains(dust)) canvas_.overlay(dust, squashed ? U'•' : U'·', Role::Bright);
        }
    }

    Canvas& canvas_;
    BoardViewModel model_;
    KaosLayout layout_;
    PerSide<int> owned_;  ///< Each side's pieces, wherever they are.
};

class KaosBoardView final : public BoardView {
public:
    bool has_hands() const override { return true; }
    Size size_within(Size room) const override { return KaosLayout::size_within(room); }
    void paint(Canvas& canvas, Rect area, const BoardViewModel& model) const override {
        KaosPainter(canvas, area, model).paint();
    }
    Point grid_of(Spot square) const override {
        return {kaos::column_of(square) - 1, kaos::row_of(square) - 1};
    }
    Spot first_cursor() const override { return spot_at(kaos::square_count / 2); }
};

}  // namespace

const BoardView& board_for(const kaos::Position& /*game*/, BoardStyle /*board_style*/) {
    static const KaosBoardView board;
    return board;
}

}  // namespace millstack::tui

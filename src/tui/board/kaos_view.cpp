// Kaos on the screen: the layout, the hands, the squares, the pieces and the captions.
#include "millstack/rules/kaos/board.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/board_view.hpp"
#include "tui/board/player_cards.hpp"
#include "tui/board/view_model.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/pieces.hpp"
#include "tui/draw/shapes.hpp"

namespace millstack::tui {
namespace {

/// The measures of a Kaos board at one size.
struct KaosScale {
    Size piece;
    Size square;  ///< Including its shelf.
    int lane;     ///< 1 if there is a row between the squares and each hand.
    int hand_rows;

    constexpr Size size() const {
        return {kaos::side_length * (square.width + 1) + 1,
                kaos::side_length * square.height + 2 * (lane + hand_rows)};
    }
};

/// Where the parts of a Kaos board lie, and the routes that pieces take between them.
///
///     X's hand
///     lane          Pieces go between squares along the gutters, and up or down beside the stacks.
///     |  |  |  |    Each square's last row is its shelf, which has its number and its label.
///     |__|__|__|    The lanes and the outer gutters lead to the hands.
///      ...
///     lane
///     O's hand
class KaosLayout {
public:
    explicit KaosLayout(Rect area);
    static Size size_within(Size room);

    Rect area() const { return area_; }
    Size piece() const { return scale_.piece; }
    bool has_lanes() const { return scale_.lane > 0; }

    /// The nine squares, and the gutters beside them.
    Rect grid() const { return area_.inset(0, scale_.lane + scale_.hand_rows); }
    Rect square(Spot spot) const;
    Rect shelf(Spot spot) const { return square(spot).row(scale_.square.height - 1); }
    Rect hand(Side side) const;

    /// The cells of the piece at `level` in a stack of this height. A stack that is too high for its square
    /// starts one row lower, on the shelf.
    Rect slot(Spot spot, int level, int height) const;

    /// A flying piece has its full width over a stack, and narrows to pass between the stacks.
    Size piece_in_flight(Point at) const;

    /// The route from a slot to a slot in the next square.
    Route route_between(Rect from, Direction direction, Rect to) const;

    /// The route from a slot over the edge of the board, and round it to a place in the owner's hand.
    Route route_home(Rect from, Direction direction, Side owner, Point place) const;

private:
    /// The column in which a piece that is dealt this way goes up or down.
    int channel(Rect from, Direction direction) const;
    int lane(Side side) const;
    int top_of_square(Rect slot) const;

    Rect area_;
    KaosScale scale_;
};

/// Each row is a KaosScale. Its comment gives the size of the whole board.
constexpr std::array<KaosScale, 13> kaos_scales{{
    {{7, 1}, {11, 5}, 0, 1},    // 37x17
    {{7, 1}, {12, 5}, 0, 1},    // 40x17
    {{9, 1}, {15, 5}, 0, 1},    // 49x17
    {{9, 1}, {15, 5}, 1, 1},    // 49x19
    {{9, 1}, {15, 6}, 1, 1},    // 49x22
    {{9, 1}, {17, 6}, 1, 1},    // 55x22
    {{11, 1}, {21, 7}, 1, 1},   // 67x25
    {{13, 1}, {25, 8}, 1, 1},   // 79x28
    {{13, 2}, {23, 10}, 1, 1},  // 73x34
    {{15, 2}, {29, 10}, 1, 1},  // 91x34
    {{15, 2}, {29, 11}, 1, 1},  // 91x37
    {{17, 2}, {35, 12}, 1, 3},  // 109x44
    {{25, 3}, {45, 16}, 1, 3},  // 139x56
}};

KaosLayout::KaosLayout(Rect area) : area_(area), scale_(largest_within(kaos_scales, area.size())) {}

Size KaosLayout::size_within(Size room) {
    return largest_within(kaos_scales, room).size();
}

Rect KaosLayout::square(Spot spot) const {
    const Size size = scale_.square;
    return {grid().x + 1 + kaos::column_of(spot) * (size.width + 1),
            grid().y + kaos::row_of(spot) * size.height, size.width, size.height};
}

Rect KaosLayout::hand(Side side) const {
    const int rows = scale_.hand_rows;
    return side == Side::X ? area_.top_rows(rows) : area_.without_top(area_.height - rows);
}

Rect KaosLayout::slot(Spot spot, int level, int height) const {
    const Rect inside = square(spot);
    const Size piece = scale_.piece;
    const bool sinks = std::max(height, level + 1) * piece.height >= inside.height;
    const int floor = inside.bottom() + (sinks ? 1 : 0);
    return {inside.centred(piece).x, floor - (level + 1) * piece.height, piece.width, piece.height};
}

int KaosLayout::channel(Rect from, Direction direction) const {
    const int spare = scale_.square.width - scale_.piece.width;
    const int clearance = std::clamp(spare / 2 - 1, 2, 4);
    switch (direction) {
        case Direction::Up: return from.x - clearance;
        case Direction::Down: return from.right() + clearance;
        case Direction::Left: return from.x - spare / 2 - 1;
        case Direction::Right: break;
    }
    return from.right() + (spare + 1) / 2 + 1;
}

int KaosLayout::lane(Side side) const {
    return side == Side::X ? grid().y - 1 : grid().bottom() + 1;
}

int KaosLayout::top_of_square(Rect slot) const {
    return slot.y - (slot.y - grid().y) % scale_.square.height;
}

Size KaosLayout::piece_in_flight(Point at) const {
    if (!grid().contains(at)) return {3, 1};
    const int pitch = scale_.square.width + 1;
    const int off_centre = std::abs((at.x - grid().x) % pitch - pitch / 2);
    const Size whole = scale_.piece;
    const int edge_on = whole.height == 1 ? 3 : 5;
    const int beyond_stack = std::max(off_centre - whole.width / 2 + 1, 0);
    return {std::max(whole.width - 4 * beyond_stack, edge_on), whole.height};
}

Route KaosLayout::route_between(Rect from, Direction direction, Rect to) const {
    // Only a piece that is dealt upwards can start vertically. The others must first clear the stack
    // sideways.
    Point clear = from.centre();
    if (direction == Direction::Up) clear.y = std::min(clear.y, top_of_square(from) + 1);
    return {from.centre(), clear, {channel(from, direction), to.centre().y}, to.centre()};
}

Route KaosLayout::route_home(Rect from, Direction direction, Side owner, Point place) const {
    const bool straight_up = direction == Direction::Up && top_of_square(from) == grid().y;
    const int x = straight_up ? from.centre().x : channel(from, direction);
    const Direction away_from_hand = owner == Side::X ? Direction::Down : Direction::Up;
    if (direction != away_from_hand) return {from.centre(), {x, lane(owner)}, place};
    const int gutter = x <= area_.centre().x ? area_.x : area_.right();
    return {from.centre(), {x, lane(opponent(owner))}, {gutter, lane(owner)}, place};
}

/// A side's tray at the edge of the Kaos board: its name, the pieces that it holds and how that will change,
/// the order in which it deals, and its time.
///
///     ► X  Player X ●●●●●○○····· 5 → 7    deals ↓←↑→ ► 4:58
///
/// In a narrow tray a long name is cut. With a clock, the deal order may have to go.
class KaosHand {
public:
    /// The tray has a place for each of `capacity` pieces.
    KaosHand(Rect area, const BoardViewModel& model, Side side, int capacity, RenderMode mode);

    /// Where the next piece will lie, and where the last one does.
    Rect free_place() const { return place(model_.moment.board.hands[side_]); }
    Rect last_place() const { return place(model_.moment.board.hands[side_] - 1); }

    /// Paint the tray, then any trail that crosses it, and then the contents.
    void paint_tray(Canvas& canvas) const;
    void paint_contents(Canvas& canvas) const;

    /// Highlights the free place, for a piece that is on its way there.
    void paint_free_place(Canvas& canvas) const;

private:
    Rect place(int number) const;
    void paint_pieces(Canvas& canvas) const;
    void paint_count(Canvas& canvas) const;
    void paint_deal_order(Canvas& canvas, Rect room) const;

    const BoardViewModel& model_;
    Side side_;
    int capacity_;
    Rect area_;
    Rect row_;     ///< The row that holds the text.
    Rect pieces_;  ///< The part of that row that holds the pieces.
    int pitch_;
};

constexpr int count_width = 9;   // " 12 -> 11"
constexpr int arrows_width = 5;  // "↓←↑→ "
constexpr int time_width = 9;    // " ► 10:00 "
constexpr int usual_name_width = 8;

// The size of a piece in a tall tray.
constexpr double stone_radius = 1.25;
constexpr Size stone_size{5, 3};

KaosHand::KaosHand(Rect area, const BoardViewModel& model, Side side, int capacity, RenderMode mode)
    : model_(model), side_(side), capacity_(capacity), area_(area), row_(area.row(area.height / 2)) {
    if (area.height > 1) row_ = row_.inset(1, 0);
    // Both hands have the same measures, so that their pieces line up.
    const int longest_name = std::max(
        {usual_name_width, width_of(model.players[Side::X].name), width_of(model.players[Side::O].name)});
    const bool timed = !model.players[side].time.empty();
    const int spare = row_.width - name_indent - 1 - count_width - (timed ? time_width : arrows_width);
    const int for_name = spare - capacity;
    const bool keeps_arrows = timed && for_name >= usual_name_width + arrows_width;
    const int name_width = std::clamp(for_name - (keeps_arrows ? arrows_width : 0), 0, longest_name);
    const int room_each = (spare - name_width - arrows_width) / capacity;
    const bool has_stones = area.height >= stone_size.height && mode.has_fine_shapes();
    pitch_ = has_stones && room_each >= stone_size.width ? std::min(room_each, stone_size.width + 1)
                                                         : std::clamp(room_each, 1, 2);
    pieces_ = {row_.x + name_indent + name_width + 1, row_.y, capacity * pitch_, 1};
}

Rect KaosHand::place(int number) const {
    const Size size = pitch_ >= stone_size.width ? stone_size : Size{1, 1};
    return around({pieces_.x + number * pitch_ + size.width / 2, pieces_.y}, size);
}

void KaosHand::paint_tray(Canvas& canvas) const {
    canvas.fill(area_, U' ', card_role(model_, side_));
}

void KaosHand::paint_contents(Canvas& canvas) const {
    paint_name(canvas, {row_.x, row_.y, pieces_.x - 1 - row_.x, 1}, model_, side_);
    paint_pieces(canvas);
    paint_count(canvas);
    const Rect rest = row_.without_left(pieces_.right() + 1 + count_width - row_.x);
    paint_deal_order(canvas, paint_time(canvas, rest, model_, side_));
}

void KaosHand::paint_free_place(Canvas& canvas) const {
    const Rect at = free_place();
    if (at.width > 1) fill_oval(canvas, circle(at.centre(), stone_radius), Role::Focus);
    canvas.put(at.centre(), Piece{side_, true}.sign(), Role::Focus);
}

/// The pieces that are still to come back are hollow.
void KaosHand::paint_pieces(Canvas& canvas) const {
    const int held = model_.moment.board.hands[side_];
    const int in_the_end = model_.result ? model_.result->board.hands[side_] : held;
    for (int number = 0; number < capacity_; ++number) {
        const Rect at = place(number);
        if (number >= std::max(held, in_the_end)) {
            canvas.overlay(at.centre(), U'·', Role::Line);
        } else if (at.width > 1) {
            paint_stone(canvas, circle(at.centre(), stone_radius), {side_, number >= held});
        } else {
            canvas.overlay(at.centre(), number < held ? U'●' : U'○', piece_of(side_));
        }
    }
}

void KaosHand::paint_count(Canvas& canvas) const {
    const int held = model_.moment.board.hands[side_];
    std::string count = fmt::format("{}", held);
    if (const auto& result = model_.result) {
        const int in_the_end = result->board.hands[side_];
        const bool breaks_even = model_.previews() && result->effects.returned[side_] > 0;
        if (in_the_end != held || breaks_even)
            count += fmt::format(" {} {}", canvas.mode().ascii() ? "->" : "→", in_the_end);
    }
    canvas.overlay({pieces_.right() + 2, row_.y}, count, Role::Bright);
}

void KaosHand::paint_deal_order(Canvas& canvas, Rect room) const {
    constexpr std::string_view word = "deals ";
    if (room.width < arrows_width) return;
    const Role card = card_role(model_, side_);
    Point arrow{room.right() + 1 - arrows_width, room.y};
    if (room.width >= arrows_width + width_of(word))
        canvas.write(arrow - Point{width_of(word), 0}, word, card);
    for (const Direction direction : model_.facts.deal_order[side_]) {
        canvas.put(arrow, arrow_of(direction), card);
        ++arrow.x;
    }
}

struct Label {
    std::string text;
    std::string brief;
    Role fill = Role::Shelf;  ///< The fill of the whole shelf.
};

/// "1st" to "9th". No chain has more than nine topples.
std::string ordinal(int number) {
    constexpr std::array endings{"st", "nd", "rd", "th"};
    return fmt::format("{}{}", number, endings[std::min(number, 4) - 1]);
}

/// The places of a square in `order`, such as "1st, 6th". Empty if it has none.
std::string places_in(const std::vector<Spot>& order, Spot square) {
    std::vector<std::string> places;
    for (int index = 0; index < std::ssize(order); ++index) {
        if (order[index] == square) places.push_back(ordinal(index + 1));
    }
    return join(places, ", ");
}

Label label_of(const BoardViewModel& model, Spot square) {
    const Moment& moment = model.moment;
    if (moment.toppling == square) return {"toppling", "now", Role::Lit};
    if (const std::string place = places_in(moment.waiting, square); !place.empty())
        return {square == moment.waiting.front() ? "next" : place + " in line", place, Role::Lit};

    Label label;
    const std::string places = model.previews() ? places_in(model.result->effects.topples, square) : "";
    if (model.last && model.last->to == square) label = {"last move", "last", Role::Lit};
    if (!places.empty()) label = {(model.cursor == square ? "falls " : "") + places, places, label.fill};
    if (model.suggested && model.suggested->to == square) label = {"try this", "try", Role::Option};
    if (const auto& correction = model.correction) {
        if (model.last->to == square) label = {"played " + correction->mark, correction->mark, Role::Wrong};
        if (correction->better.to == square) label = {"better", "best", Role::Option};
    }
    if (const auto found = model.verdicts.find(square); found != model.verdicts.end())
        label = {found->second.label, found->second.tag, found->second.fill};
    if (model.cursor == square) label.fill = Role::Focus;
    return label;
}

/// Draws the gutters as lines, for a terminal without dim colours.
void rule_gutters(Canvas& canvas, const KaosLayout& layout) {
    const Rect grid = layout.grid();
    if (layout.has_lanes()) canvas.fill(grid.row(-1).inset(1, 0), U'_', Role::Frame);
    canvas.fill(grid, U'│', Role::Frame);
}

void paint_square(Canvas& canvas, const KaosLayout& layout, const BoardViewModel& model, Spot square) {
    const Rect area = layout.square(square);
    const Role surface = model.moment.toppling == square ? Role::Lit : Role::Surface;
    canvas.on_click(area, {.key = Key::OnSpot, .spot = square});
    canvas.fill_background(area, surface);

    // A gap or a line separates a shelf from the square below, to show which square the label belongs to.
    const bool fine = canvas.mode().has_fine_shapes();
    canvas.fill(layout.shelf(square), fine ? U' ' : U'_', label_of(model, square).fill);
    const bool top_row_is_spare = layout.slot(square, kaos::full_height - 1, 0).y > area.y;
    if (fine && kaos::row_of(square) > 0 && top_row_is_spare)
        canvas.overlay_all(area.row(0), U'▀', Role::Frame);
}

/// Paints the frame and the empty squares, and highlights a square that is toppling.
void paint_squares(Canvas& canvas, const KaosLayout& layout, const BoardViewModel& model) {
    canvas.fill_background(layout.area(), Role::Frame);
    if (!canvas.mode().has_fine_shapes()) rule_gutters(canvas, layout);
    for (int index = 0; index < kaos::square_count; ++index)
        paint_square(canvas, layout, model, spot_at(index));
}

/// Paints a square's number and label. `sunk` says that the stack covers the middle of the shelf.
void paint_shelf_text(Canvas& canvas, const KaosLayout& layout, const BoardViewModel& model, Spot square,
                      bool sunk) {
    const Rect shelf = layout.shelf(square);
    const Label label = label_of(model, square);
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

/// The fraction of a piece's time that it spends in the air. It spends the rest landing.
constexpr double flying_time = 0.8;

/// "↓8", or "←⌂" for a piece that goes home.
std::string tag_of(const Deal& deal) {
    const char32_t place = deal.to ? U'1' + index_of(*deal.to) : U'⌂';
    return to_utf8(std::u32string{arrow_of(deal.direction), place});
}

/// The route of one moving piece.
struct Trip {
    Side owner;
    Route route;
    Rect goal;
    std::string tag;
};

/// Paints one frame.
class KaosPainter {
public:
    KaosPainter(Canvas& canvas, Rect area, const BoardViewModel& model)
        : canvas_(canvas), model_(model), moment_(model.moment), layout_(area) {}

    void paint() {
        paint_squares(canvas_, layout_, model_);
        for (const Side side : both_sides) hand(side).paint_tray(canvas_);

        const std::optional<Trip> trip = present_trip();
        if (moment_.just_dealt && !airborne()) paint_last_trail(*moment_.just_dealt);
        if (trip) trip->route.paint(canvas_, trip->goal, Role::Focus);
        if (model_.correction) paint_correction(*model_.last, *model_.correction);

        for (const Side side : both_sides) hand(side).paint_contents(canvas_);
        for (int index = 0; index < kaos::square_count; ++index) paint_square(spot_at(index));
        if (model_.cursor && model_.step == Step::Place) paint_ghost(*model_.cursor);
        if (trip) paint_goal(*trip);
        if (airborne()) paint_flight(*trip);
    }

private:
    int height(Spot square) const { return moment_.board.at(square).height(); }
    const event::Placed* placing() const { return moment_.current<event::Placed>(); }
    bool dealing() const { return moment_.under_way() && deal_of(*moment_.event); }

    /// The owner of the piece that is in the air.
    std::optional<Side> airborne() const {
        if (dealing()) return moment_.to_deal.front().owner;
        return placing() != nullptr ? std::optional(placing()->owner) : std::nullopt;
    }

    KaosHand hand(Side side) const {
        const int owned =
            moment_.board.hands[side] + moment_.board.on_board(side) + (airborne() == side ? 1 : 0);
        return {layout_.hand(side), model_, side, owned, canvas_.mode()};
    }

    /// A stack's layout includes a slot for a piece that is leaving or arriving.
    Rect slot(Spot square, int level) const {
        const bool coming = !moment_.to_deal.empty() && moment_.to_deal.front().to == square;
        const bool leaving = dealing() && moment_.toppling == square;
        return layout_.slot(square, level, height(square) + (coming || leaving ? 1 : 0));
    }

    Trip trip_of(const Deal& deal, Rect from, Rect to) const {
        const Route route = deal.to ? layout_.route_between(from, deal.direction, to)
                                    : layout_.route_home(from, deal.direction, deal.owner, to.centre());
        return {deal.owner, route, to, tag_of(deal)};
    }

    Trip trip_from_hand(Side owner, Rect to) const {
        const Direction to_hand = owner == Side::X ? Direction::Up : Direction::Down;
        return {owner, layout_.route_home(to, to_hand, owner, hand(owner).free_place().centre()).reversed(),
                to};
    }

    /// Paints routes from the hand to the square that was played, and to the better one.
    void paint_correction(const Move& played, const Correction& correction) {
        const Spot better = correction.better.to;
        const Trip wrong =
            trip_from_hand(correction.mover, slot(played.to, std::max(height(played.to) - 1, 0)));
        const Trip right = trip_from_hand(correction.mover, slot(better, height(better)));
        wrong.route.paint(canvas_, wrong.goal, Role::Wrong);
        right.route.paint(canvas_, right.goal, Role::Option);
        paint_chip(canvas_, right.goal, {correction.mover, true});
    }

    /// The trip of the piece in the air, or of the piece that is about to leave.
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
        if (model_.previews()) paint_previewed_stack(square);
        const bool sunk = slot(square, 0).bottom() == layout_.shelf(square).y;
        paint_shelf_text(canvas_, layout_, model_, square, sunk);
    }

    void paint_stack(Spot square) {
        const Stack& stack = moment_.board.at(square);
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

    /// Paints a small stack beside each stack that the previewed move would change, to show the result.
    void paint_previewed_stack(Spot square) {
        const Stack& after = model_.result->board.at(square);
        if (model_.result->effects.topples.empty() || after == moment_.board.at(square)) return;
        const Rect floor = slot(square, 0);
        const int room = layout_.square(square).right() - floor.right() - 1;
        const int width = room > 7 ? 5 : room >= 3 ? 3 : 1;
        const Rect base = Rect{floor.right() + 2, floor.bottom(), room, 1}.centred({width, 1});
        if (after.empty()) canvas_.fill(base, U'·', Role::Surface);
        for (int level = 0; level < after.height(); ++level)
            paint_chip(canvas_, base.row(-level), {after.at(level), true});
    }

    void paint_ghost(Spot square) {
        paint_chip(canvas_, slot(square, height(square)), {*model_.mover, true});
    }

    void paint_goal(const Trip& trip) {
        if (!layout_.grid().contains(trip.goal.centre())) return hand(trip.owner).paint_free_place(canvas_);
        canvas_.overlay_all(trip.goal, U'▒', Role::Focus);
    }

    void paint_flight(const Trip& trip) {
        const double settled = (moment_.progress - flying_time) / (1 - flying_time);
        if (settled >= 0 && layout_.grid().contains(trip.goal.centre())) return paint_landing(trip, settled);

        const Point at = trip.route.at(ease_in_out(moment_.progress / flying_time));
        const Size size = layout_.piece_in_flight(at);
        const Rect piece = around(layout_.area().inset(size.width / 2, 0).clamped(at), size);
        paint_chip(canvas_, piece, {trip.owner}, trip.tag);
        // Bright edges set the piece off from any piece that it passes.
        for (const auto& [x, edge] : {std::pair{piece.x - 1, U'▐'}, {piece.right() + 1, U'▌'}}) {
            if (layout_.area().contains({x, at.y})) canvas_.overlay({x, at.y}, edge, Role::Focus);
        }
    }

    /// The piece is squashed wider for an instant, and raises dust on both sides.
    void paint_landing(const Trip& trip, double settled) {
        const bool squashed = settled < 0.5;
        canvas_.fill(trip.goal, U' ', Role::Surface);
        paint_chip(canvas_, trip.goal.inset(squashed ? -1 : 0, 0), {trip.owner});
        for (const int x : {trip.goal.x - 2, trip.goal.right() + 2})
            canvas_.overlay({x, trip.goal.bottom()}, squashed ? U'•' : U'·', Role::Bright);
    }

    Canvas& canvas_;
    const BoardViewModel& model_;
    const Moment& moment_;
    KaosLayout layout_;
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

const BoardView& board_for(const kaos::Position& /*game*/, Orientation /*orientation*/) {
    static const KaosBoardView board;
    return board;
}

namespace {

std::string direction_name(Direction direction) {
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<int>(direction)];
}

std::string square_name(Spot square) {
    return std::string(kaos::Position::game().name_of(square));
}

std::string piece_caption(const Topple& topple, const Moment& moment) {
    const Deal& deal = moment.to_deal.front();
    const std::string piece = fmt::format("Piece {}", topple.deals.size() + 1 - moment.to_deal.size());
    const std::string way = direction_name(deal.direction);
    return deal.to
               ? fmt::format("{}: {} goes {} to {}.", piece, letter(deal.owner), way, square_name(*deal.to))
               : fmt::format("{}: {} and off, back to {}.", piece, way, letter(deal.owner));
}

class KaosNarrator final : public Narrator {
public:
    bool has_cascades() const override { return true; }
    std::string_view verb(Step /*step*/) const override { return "place"; }
    std::string_view enter_help() const override { return "place a piece"; }
    std::string_view replay_help() const override { return "watch the last cascade"; }

    std::string instruction(const BoardViewModel& model) const override {
        std::vector<std::string> order;
        for (const Direction direction : model.facts.deal_order[*model.mover])
            order.push_back(direction_name(direction));
        return fmt::format("Place a piece. {} deals {}.", letter(*model.mover), join(order, ", "));
    }

    Message preview(const BoardViewModel& model) const override {
        const controller::Effects& effects = model.result->effects;
        if (effects.topples.empty()) return {};
        std::vector<std::string> order;
        order.reserve(effects.topples.size());
        for (const Spot square : effects.topples) order.push_back(square_name(square));
        const std::string returns = controller::returns_text(effects);
        return {.text = fmt::format("Topples {}.", join(order, ",")),
                .details = returns.empty() ? "" : fmt::format("Sends {}.", returns)};
    }

    Caption caption(const Animation& animation, const Moment& moment) const override {
        if (moment.toppling) {
            return {{fmt::format("Topple {} of {}: square {}.", moment.topple_number,
                                 animation.chain().size(), square_name(*moment.toppling)),
                     Role::Strong},
                    {piece_caption(animation.chain()[moment.topple_number - 1], moment)}};
        }
        if (!animation.is_cascade() || moment.event) return {};
        const controller::Effects effects = controller::effects_of(animation.events());
        return {
            {fmt::format("Settled after {}.", counted(std::ssize(effects.topples), "topple")), Role::Strong},
            {controller::returns_text(effects)}};
    }

    std::string summary(const Events& events) const override {
        const std::size_t topples = events_of<event::Toppled>(events).size();
        return topples == 0 ? "" : topples == 1 ? "topple" : fmt::format("chain {}", topples);
    }
};

}  // namespace

const Narrator& narrator_for(const kaos::Position& /*game*/) {
    static const KaosNarrator narrator;
    return narrator;
}

}  // namespace millstack::tui

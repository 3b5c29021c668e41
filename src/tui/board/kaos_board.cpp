#include <algorithm>

#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

using kaos::side_length;

struct KaosScale {
    Size piece;
    int levels;  ///< With only four, a fifth piece lies on the line above.
    int margin;  ///< At each side, for pieces on their way home. Without one, the hands replace the outer
                 ///< lines.

    /// From one line of the grid to the next.
    constexpr Size pitch() const {
        return {piece.width + 5 + 2 * (piece.width / 13), levels * piece.height + 1};
    }
    constexpr Size grid() const {
        return {side_length * pitch().width + 1, side_length * pitch().height + 1};
    }
    constexpr Size size() const { return {grid().width + 2 * margin, grid().height + (margin > 0 ? 2 : 0)}; }
};

constexpr std::array<KaosScale, 11> kaos_scales{{
    {{7, 1}, 4, 0},
    {{7, 1}, 4, 1},
    {{9, 1}, 4, 3},
    {{11, 1}, 5, 3},
    {{13, 1}, 6, 4},
    {{13, 2}, 4, 4},
    {{17, 2}, 4, 4},
    {{17, 2}, 5, 4},
    {{21, 2}, 5, 4},
    {{23, 3}, 4, 5},
    {{27, 3}, 5, 5},
}};

constexpr std::u32string_view arrows = U"↑→↓←";

/// Paints one frame.
class KaosPainter {
public:
    KaosPainter(Canvas& canvas, Rect area, const Picture& picture)
        : canvas_(canvas),
          area_(area),
          picture_(picture),
          moment_(picture.moment),
          scale_(largest_within(kaos_scales, area.size())),
          grid_(area.centred(scale_.grid())) {}

    void paint() {
        paint_grid();
        for (int square = 0; square < kaos::square_count; ++square) paint_marks(spot_at(square));
        if (picture_.suggested) paint_highlight(picture_.suggested->to, "try this", Role::Good, Role::Option);
        if (picture_.cursor) paint_cursor(*picture_.cursor);
        if (moment_.toppling) paint_highlight(*moment_.toppling, "topples", Role::Hot, Role::HotLabel);
        for (const Spot square : moment_.waiting) paint_waiting(square);
        for (const Side side : both_sides) paint_hand_row(side);
        for (int square = 0; square < kaos::square_count; ++square) paint_stack(spot_at(square));
        if (moment_.in_flight()) paint_flight();
    }

private:
    /// A square with the lines around it.
    Rect frame_of(Spot square) const {
        const Size pitch = scale_.pitch();
        return {grid_.x + kaos::column_of(square) * pitch.width,
                grid_.y + kaos::row_of(square) * pitch.height, pitch.width + 1, pitch.height + 1};
    }

    Rect slot_of(Spot square, int level) const {
        const Rect frame = frame_of(square);
        const Size piece = scale_.piece;
        return {frame.centre().x - piece.width / 2, frame.bottom() - (level + 1) * piece.height, piece.width,
                piece.height};
    }

    Rect free_slot_of(Spot square) const { return slot_of(square, moment_.table.at(square).height()); }

    void paint_grid() {
        constexpr std::array<std::u32string_view, side_length + 1> joints{U"┌┬┬┐", U"├┼┼┤", U"├┼┼┤", U"└┴┴┘"};
        const Size pitch = scale_.pitch();
        canvas_.fill(grid_, U' ', Role::Grid);  // Blanks in the colour of the dots save changes of colour.
        for (int line = 0; line <= side_length; ++line) {
            canvas_.fill({grid_.x + line * pitch.width, grid_.y, 1, grid_.height}, U'│', Role::Grid);
        }
        for (int row = 0; row <= side_length; ++row) {
            const Rect line = grid_.row(row * pitch.height);
            canvas_.fill(line, U'─', Role::Grid);
            for (int column = 0; column <= side_length; ++column) {
                canvas_.put({line.x + column * pitch.width, line.y}, joints[row][column], Role::Grid);
            }
        }
    }

    /// The number, the empty places, and the square's part in the previewed chain.
    void paint_marks(Spot square) {
        const Rect inside = frame_of(square).inset(1, 1);
        canvas_.on_click(inside, {.key = Key::OnSpot, .spot = square});
        canvas_.write({inside.x, inside.y}, concat(index_of(square) + 1), Role::Faint);
        for (int level = 0; level < kaos::full_height; ++level) {
            canvas_.put(slot_of(square, level).centre(), U'·', Role::Faint);
        }
        if (picture_.last && picture_.last->to == square)
            canvas_.put({inside.x, inside.bottom()}, U'•', Role::Hot);

        // Away from the squares' own numbers, which are at the top.
        Point turn{
            inside.right() - 1,
            inside.bottom() + 1 - static_cast<int>(std::ranges::count(picture_.preview.topples, square))};
        for (std::size_t order = 0; order < picture_.preview.topples.size(); ++order) {
            if (picture_.preview.topples[order] != square) continue;
            canvas_.write(turn, concat('#', order + 1), Role::HotLabel);
            ++turn.y;
        }
    }

    void paint_waiting(Spot square) {
        const Rect inside = frame_of(square).inset(1, 1).without_top(1);
        for (const int x : {inside.x, inside.right()})
            canvas_.fill({x, inside.y, 1, inside.height}, U'▒', Role::Hot);
        paint_label(square, square == moment_.waiting.front() ? "next" : "waits", Role::Accent);
    }

    /// On the line above the square, unless a hand lies there.
    void paint_label(Spot square, std::string_view text, Role role) {
        const Rect frame = frame_of(square);
        canvas_.write_centred(frame.row(frame.y == area_.y ? frame.height - 1 : 0), concat(' ', text, ' '),
                              role);
    }

    void paint_corners(Rect frame, Role role) {
        for (const int y : {frame.y, frame.bottom()}) {
            for (const int x : {frame.x + 1, frame.right() - 1}) canvas_.put({x, y}, U'═', role);
        }
        canvas_.put({frame.x, frame.y}, U'╔', role);
        canvas_.put({frame.right(), frame.y}, U'╗', role);
        canvas_.put({frame.x, frame.bottom()}, U'╚', role);
        canvas_.put({frame.right(), frame.bottom()}, U'╝', role);
    }

    /// Corners rather than a whole frame, so that a move of the cursor is only a few bytes.
    void paint_cursor(Spot square) {
        const Rect frame = frame_of(square);
        paint_corners(frame, Role::Cursor);
        canvas_.write({frame.x + 1, frame.y + 1}, concat(index_of(square) + 1), Role::Cursor);
        const Rect slot = free_slot_of(square);
        if (picture_.step == Step::Place) paint_ghost(canvas_, slot, *picture_.mover);
        canvas_.put({slot.x - 1, slot.centre().y}, U'►', Role::Cursor);
        canvas_.put({slot.right() + 1, slot.centre().y}, U'◄', Role::Cursor);
    }

    void paint_highlight(Spot square, std::string_view label, Role line, Role label_role) {
        const Rect frame = frame_of(square);
        for (const int row : {0, frame.height - 1}) canvas_.fill(frame.row(row), U'═', line);
        for (const int x : {frame.x, frame.right()}) canvas_.fill({x, frame.y, 1, frame.height}, U'║', line);
        paint_corners(frame, line);
        paint_label(square, label, label_role);
    }

    void paint_hand_row(Side side) {
        Rect row = area_.row(side == Side::X ? 0 : area_.height - 1);
        canvas_.fill(row, U' ', Role::Text);
        row = row.inset(std::max(scale_.margin - 2, 0), 0);

        const bool roomy = row.width > 44;
        Point arrow{row.right() - kaos::full_height + (roomy ? 0 : 1), row.y};
        if (roomy) canvas_.write(arrow + Point{-6, 0}, "deals", Role::Faint);
        row.width -= kaos::full_height + (roomy ? 7 : 0);
        int number = 0;
        for (const Direction direction : picture_.facts.deal_order[side]) {
            const bool now = ++number == moment_.piece_number && moment_.toppling;
            const Role role = picture_.mover != side ? Role::Faint : now ? Role::HotLabel : Role::Strong;
            canvas_.put(arrow, arrows[static_cast<int>(direction)], role);
            ++arrow.x;
        }
        const int airborne = moment_.in_flight() && owner_in_flight() == side ? 1 : 0;
        hands_[side] = paint_hand(canvas_, row, picture_, side,
                                  moment_.table.hands[side] + moment_.table.on_board(side) + airborne);
    }

    std::optional<Side> owner_in_flight() const {
        return std::visit(
            [](const auto& happened) -> std::optional<Side> {
                if constexpr (requires { happened.owner; }) return happened.owner;
                return std::nullopt;
            },
            *moment_.event);
    }

    void paint_stack(Spot square) {
        const Stack& stack = moment_.table.at(square);
        // A full stack wobbles before it falls, and more so at the top.
        const bool wobbling = moment_.toppling == square && moment_.piece_number == 0;
        const int sway = wobbling ? std::array{0, 1, 0, -1}[static_cast<int>(moment_.progress * 8) % 4] : 0;
        for (int level = 0; level < stack.height(); ++level) {
            Rect slot = slot_of(square, level);
            if (level >= 2) slot.x += sway;
            paint_slab(canvas_, slot, stack.at(level));
            if (level > 0 && stack.at(level - 1) == stack.at(level))
                paint_seam(canvas_, slot, stack.at(level));
        }
    }

    /// Off the edge, and round the outside of the board to the hand.
    std::vector<Point> way_home(const event::Returned& piece) const {
        const Point start = free_slot_of(piece.from).centre();
        const Point home = hands_[piece.owner];
        const bool left = piece.direction == Direction::Left ||
                          (piece.direction != Direction::Right && start.x <= grid_.centre().x);
        const int lane = left ? area_.x + 1 : area_.right() - 1;
        if (piece.direction == Direction::Left || piece.direction == Direction::Right) {
            return {start, {lane, start.y}, {lane, home.y}, home};
        }
        const int edge = piece.direction == Direction::Up ? area_.y : area_.bottom();
        if (edge == home.y) return {start, {start.x, edge}, home};
        return {start, {start.x, edge}, {lane, edge}, {lane, home.y}, home};
    }

    void fly(const std::vector<Point>& route, Side owner) {
        const Point at = along(route, moment_.progress);
        // Off the board there is only room for a small piece.
        const Rect whole = around(at, scale_.piece);
        const bool fits =
            whole.x >= grid_.x && whole.right() <= grid_.right() && at.y > area_.y && at.y < area_.bottom();
        paint_slab(canvas_, fits ? whole : around(at, {3, 1}), owner);
    }

    void paint_flight() {
        std::visit(
            Overloaded{[&](const event::Placed& piece) {
                           fly({hands_[piece.owner], free_slot_of(piece.to).centre()}, piece.owner);
                       },
                       [&](const event::Dealt& piece) {
                           const Point from = free_slot_of(piece.from).centre();
                           const Point to = free_slot_of(piece.to).centre();
                           // Across at the higher of the two levels, so that it clears both stacks.
                           const int y = std::min(from.y, to.y);
                           fly({from, {from.x, from.x == to.x ? from.y : y}, {to.x, y}, to}, piece.owner);
                       },
                       [&](const event::Returned& piece) { fly(way_home(piece), piece.owner); },
                       [](const auto&) {}},
            *moment_.event);
    }

    Canvas& canvas_;
    Rect area_;
    const Picture& picture_;
    const Moment& moment_;
    KaosScale scale_;
    Rect grid_;
    PerSide<Point> hands_;
};

class KaosBoardView final : public BoardView {
public:
    Size size_within(Size room) const override { return largest_within(kaos_scales, room).size(); }
    void paint(Canvas& canvas, Rect area, const Picture& picture) const override {
        KaosPainter(canvas, area, picture).paint();
    }
    Point grid_of(Spot square) const override { return {kaos::column_of(square), kaos::row_of(square)}; }
    Spot first_cursor() const override { return spot_at(kaos::square_count / 2); }
};

}  // namespace

const BoardView& board_for(const kaos::Position& /*game*/) {
    static const KaosBoardView board;
    return board;
}

}  // namespace millstack::tui

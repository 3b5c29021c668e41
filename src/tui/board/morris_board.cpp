#include <algorithm>

#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_view.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

constexpr int gaps = morris::grid_size - 1;

struct MorrisScale {
    Size pitch;  ///< From one row or column to the next.
    Size piece;
    int padding;  ///< Between the board and each hand.

    /// Beside the outer points: half a piece, the cursor and the row's letter.
    constexpr int margin() const { return piece.width / 2 + 3; }
    constexpr int top() const { return 2 + padding + piece.height / 2; }
    constexpr Size size() const {
        return {gaps * pitch.width + 1 + 2 * margin(),
                top() + gaps * pitch.height + piece.height / 2 + padding + 2};
    }
};

constexpr std::array<MorrisScale, 6> morris_scales{{
    {{5, 2}, {3, 1}, 0},
    {{6, 2}, {5, 1}, 1},
    {{8, 3}, {5, 1}, 1},
    {{10, 4}, {7, 3}, 0},
    {{12, 5}, {7, 3}, 1},
    {{16, 7}, {11, 5}, 1},
}};

/// Paints one frame.
class MorrisPainter {
public:
    MorrisPainter(Canvas& canvas, Rect area, const Picture& picture)
        : canvas_(canvas),
          area_(area),
          picture_(picture),
          moment_(picture.moment),
          scale_(largest_within(morris_scales, area.size())) {}

    void paint() {
        paint_coordinates();
        for (const morris::Line& line : morris::lines) paint_line(line, U"─│", Role::Grid);
        for (const auto& mill : picture_.facts.standing_mills)
            paint_line(mill.points, U"═║", ink_of(mill.owner));
        for (const event::MillClosed& mill : moment_.mills) paint_line(mill.points, U"═║", Role::Hot);
        for (const Side side : both_sides) paint_hand_row(side);
        morris::for_each_point(morris::all_points, [&](Spot point) { paint_point(point); });
        morris::for_each_point(morris::all_points, [&](Spot point) { paint_marks(point); });
        if (picture_.suggested) paint_suggestion(*picture_.suggested);
        if (picture_.cursor) bracket(*picture_.cursor, U"►◄", Role::Cursor, 1);
        if (moment_.in_flight()) paint_flight();
    }

private:
    Point place_of(int column, int row) const {
        return {area_.x + scale_.margin() + column * scale_.pitch.width,
                area_.y + scale_.top() + row * scale_.pitch.height};
    }

    Point place_of(Spot point) const { return place_of(morris::column_of(point), morris::row_of(point)); }

    void paint_coordinates() {
        for (int rank = 0; rank < morris::grid_size; ++rank) {
            const Point place = place_of(rank, rank);
            const bool column = picture_.cursor && morris::column_of(*picture_.cursor) == rank;
            const bool row = picture_.cursor && morris::row_of(*picture_.cursor) == rank;
            canvas_.put({place.x, area_.y + 1 + scale_.padding}, U'1' + rank,
                        column ? Role::Cursor : Role::Faint);
            canvas_.put({area_.x, place.y}, U'A' + rank, row ? Role::Cursor : Role::Faint);
        }
    }

    /// `glyphs` are the one for across and the one for down.
    void paint_line(const morris::Line& line, std::u32string_view glyphs, Role role) {
        const Point first = place_of(line.front());
        const Point last = place_of(line.back());
        canvas_.fill({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                     glyphs[first.y == last.y ? 0 : 1], role);
    }

    void paint_hand_row(Side side) {
        const Rect whole = area_.row(side == Side::X ? 0 : area_.height - 1);
        const std::string count = concat(moment_.table.on_board(side), " on board");
        canvas_.write_right(whole, count, Role::Faint);
        hands_[side] = paint_hand(canvas_, {whole.x, whole.y, whole.width - width_of(count) + 1, 1}, picture_,
                                  side, morris::pieces_each);
    }

    void paint_point(Spot point) {
        const Point place = place_of(point);
        canvas_.on_click(around(place, {scale_.pitch.width, scale_.pitch.height}),
                         {.key = Key::OnSpot, .spot = point});
        const Stack& stack = moment_.table.at(point);
        if (stack.empty()) {
            // The bullet's stand-in is a star, which here marks a capture.
            canvas_.put(place, canvas_.look().ascii ? U'.' : U'•', Role::Grid);
        } else {
            paint_disc(canvas_, around(place, scale_.piece), stack.top());
        }
    }

    /// `glyphs` go to the left and the right of a point, `outside` cells beyond the edge of its piece.
    void bracket(Spot point, std::u32string_view glyphs, Role role, int outside) {
        const bool bare = moment_.table.at(point).empty();
        const int reach = (bare ? 1 : scale_.piece.width / 2) + outside;
        canvas_.put(place_of(point) + Point{-reach, 0}, glyphs[0], role);
        canvas_.put(place_of(point) + Point{reach, 0}, glyphs[1], role);
    }

    bool in_lit_mill(Spot point) const {
        return std::ranges::any_of(
            moment_.mills, [&](const auto& mill) { return std::ranges::count(mill.points, point) > 0; });
    }

    void paint_marks(Spot point) {
        const Point place = place_of(point);
        const bool option = std::ranges::count(picture_.options, point) > 0;
        if (const auto& last = picture_.last) {
            if (last->from == point && moment_.table.at(point).empty()) canvas_.put(place, U'○', Role::Hot);
            if (last->take == point && moment_.table.at(point).empty()) canvas_.put(place, U'*', Role::Bad);
            if (last->to == point && !moment_.table.at(point).empty())
                bracket(point, U"••", piece_of(moment_.table.at(point).top()),
                        scale_.piece.width > 3 ? 1 - scale_.piece.width / 2 : 0);
        }
        if (in_lit_mill(point) && !moment_.table.at(point).empty()) bracket(point, U"**", Role::HotLabel, 0);
        if (picture_.lifted == point) bracket(point, U"▲▲", Role::Selected, 0);
        if (option && picture_.step == Step::Land) canvas_.write(place + Point{-1, 0}, "(+)", Role::Option);
        if (option && picture_.step == Step::Take) bracket(point, U"()", Role::Option, 0);
    }

    void paint_suggestion(const Move& move) {
        if (move.from && !moment_.table.at(*move.from).empty()) bracket(*move.from, U"[]", Role::Good, 1);
        bracket(move.to, U"[]", Role::Good, 1);
        if (move.take) bracket(*move.take, U"xx", Role::Good, 1);
    }

    void fly(Point from, Point to, Side owner) {
        paint_disc(canvas_, around(along(std::array{from, to}, moment_.progress), scale_.piece), owner);
    }

    /// The piece flashes, and then bursts.
    void paint_capture(const event::Taken& piece) {
        const Point place = place_of(piece.from);
        if (moment_.progress < 0.5) {
            paint_disc(canvas_, around(place, scale_.piece), piece.owner);
            if (static_cast<int>(moment_.progress * 10) % 2 == 0)
                canvas_.write(place + Point{-1, 0}, concat('!', letter(piece.owner), '!'), Role::Notice);
            return;
        }
        const int radius = 1 + static_cast<int>((moment_.progress - 0.5) * 2 * scale_.pitch.height);
        for (const Point ray : {Point{-2, -1}, {0, -1}, {2, -1}, {-3, 0}, {3, 0}, {-2, 1}, {0, 1}, {2, 1}}) {
            const Point spark = place + Point{ray.x * radius, ray.y * radius};
            if (area_.contains(spark)) canvas_.put(spark, U'*', ink_of(piece.owner));
        }
    }

    void paint_flight() {
        std::visit(Overloaded{[&](const event::Placed& piece) {
                                  fly(hands_[piece.owner], place_of(piece.to), piece.owner);
                              },
                              [&](const event::Slid& piece) {
                                  fly(place_of(piece.from), place_of(piece.to), piece.owner);
                              },
                              [&](const event::Taken& piece) { paint_capture(piece); }, [](const auto&) {}},
                   *moment_.event);
    }

    Canvas& canvas_;
    Rect area_;
    const Picture& picture_;
    const Moment& moment_;
    MorrisScale scale_;
    PerSide<Point> hands_;
};

class MorrisBoardView final : public BoardView {
public:
    Size size_within(Size room) const override { return largest_within(morris_scales, room).size(); }
    void paint(Canvas& canvas, Rect area, const Picture& picture) const override {
        MorrisPainter(canvas, area, picture).paint();
    }
    Point grid_of(Spot point) const override { return {morris::column_of(point), morris::row_of(point)}; }
    Spot first_cursor() const override { return spot_at(0); }
};

}  // namespace

const BoardView& board_for(const morris::Position& /*game*/) {
    static const MorrisBoardView board;
    return board;
}

}  // namespace millstack::tui

#include "tui/board/kaos/hand.hpp"

#include "millstack/support/text.hpp"
#include "tui/board/cards.hpp"
#include "tui/screen/pieces.hpp"

namespace millstack::tui {
namespace {

constexpr int count_width = 9;   // " 12 -> 11"
constexpr int arrows_width = 5;  // "↓←↑→ "
constexpr int time_width = 9;    // " ► 10:00 "
constexpr int usual_name_width = 8;

// Of a piece in a tall tray.
constexpr double stone_radius = 1.25;
constexpr Size stone_size{5, 3};

}  // namespace

KaosHand::KaosHand(Rect area, const Picture& picture, Side side, int capacity, Look look)
    : picture_(picture), side_(side), capacity_(capacity), area_(area), row_(area.row(area.height / 2)) {
    if (area.height > 1) row_ = row_.inset(1, 0);
    // Both hands have the same measures, so that their pieces line up.
    const int longest_name = std::max(
        {usual_name_width, width_of(picture.players[Side::X].name), width_of(picture.players[Side::O].name)});
    const bool timed = !picture.players[side].time.empty();
    const int spare = row_.width - name_indent - 1 - count_width - (timed ? time_width : arrows_width);
    const int for_name = spare - capacity;
    const bool keeps_arrows = timed && for_name >= usual_name_width + arrows_width;
    const int name_width = std::clamp(for_name - (keeps_arrows ? arrows_width : 0), 0, longest_name);
    const int room_each = (spare - name_width - arrows_width) / capacity;
    const bool has_stones = area.height >= stone_size.height && look.has_fine_shapes();
    pitch_ = has_stones && room_each >= stone_size.width ? std::min(room_each, stone_size.width + 1)
                                                         : std::clamp(room_each, 1, 2);
    pieces_ = {row_.x + name_indent + name_width + 1, row_.y, capacity * pitch_, 1};
}

Rect KaosHand::place(int number) const {
    const Size size = pitch_ >= stone_size.width ? stone_size : Size{1, 1};
    return around({pieces_.x + number * pitch_ + size.width / 2, pieces_.y}, size);
}

void KaosHand::paint_tray(Canvas& canvas) const {
    canvas.fill(area_, U' ', card_role(picture_, side_));
}

void KaosHand::paint_contents(Canvas& canvas) const {
    paint_name(canvas, {row_.x, row_.y, pieces_.x - 1 - row_.x, 1}, picture_, side_);
    paint_pieces(canvas);
    paint_count(canvas);
    const Rect rest = row_.without_left(pieces_.right() + 1 + count_width - row_.x);
    paint_deal_order(canvas, paint_time(canvas, rest, picture_, side_));
}

void KaosHand::paint_free_place(Canvas& canvas) const {
    const Rect at = free_place();
    if (at.width > 1) fill_oval(canvas, circle(at.centre(), stone_radius), Role::Focus);
    canvas.put(at.centre(), Piece{side_, true}.sign(), Role::Focus);
}

/// The pieces that are still to come back are hollow.
void KaosHand::paint_pieces(Canvas& canvas) const {
    const int held = picture_.moment.table.hands[side_];
    const int in_the_end = picture_.outlook ? picture_.outlook->table.hands[side_] : held;
    for (int number = 0; number < capacity_; ++number) {
        const Rect at = place(number);
        if (number >= std::max(held, in_the_end)) {
            canvas.tint(at.centre(), U'·', Role::Line);
        } else if (at.width > 1) {
            paint_stone(canvas, circle(at.centre(), stone_radius), {side_, number >= held});
        } else {
            canvas.tint(at.centre(), number < held ? U'●' : U'○', piece_of(side_));
        }
    }
}

void KaosHand::paint_count(Canvas& canvas) const {
    const int held = picture_.moment.table.hands[side_];
    std::string count = fmt::format("{}", held);
    if (const auto& outlook = picture_.outlook) {
        const int in_the_end = outlook->table.hands[side_];
        const bool breaks_even = picture_.previews() && outlook->effects.returned[side_] > 0;
        if (in_the_end != held || breaks_even)
            count += fmt::format("{}{}", canvas.look().ascii() ? " -> " : " → ", in_the_end);
    }
    canvas.tint({pieces_.right() + 2, row_.y}, count, Role::Bright);
}

void KaosHand::paint_deal_order(Canvas& canvas, Rect room) const {
    constexpr std::string_view word = "deals ";
    if (room.width < arrows_width) return;
    const Role card = card_role(picture_, side_);
    Point arrow{room.right() + 1 - arrows_width, room.y};
    if (room.width >= arrows_width + width_of(word))
        canvas.write(arrow - Point{width_of(word), 0}, word, card);
    for (const Direction direction : picture_.facts.deal_order[side_]) {
        canvas.put(arrow, arrow_of(direction), card);
        ++arrow.x;
    }
}

}  // namespace millstack::tui

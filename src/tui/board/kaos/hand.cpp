#include "tui/board/kaos/hand.hpp"

#include <fmt/format.h>

#include "tui/board/player_cards.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

constexpr int count_width = 7;    // " 10→11 "
constexpr int whole_remark = 16;  // "+10 coming home "
constexpr int time_width = 9;     // " ► 10:00 "
constexpr int usual_name_width = 8;

// The size of a piece in a tall tray.
constexpr double stone_radius = 1.25;
constexpr Size stone_size{5, 3};

/// The first of the texts that fits, or nothing.
std::string first_fitting(std::initializer_list<std::string> texts, int width) {
    const auto* text =
        std::ranges::find_if(texts, [&](const std::string& one) { return width_of(one) <= width; });
    return text != texts.end() ? *text : "";
}

}  // namespace

KaosHand::KaosHand(Rect area, const BoardViewModel& model, Side side, int capacity, RenderMode mode)
    : model_(model), side_(side), capacity_(capacity), area_(area), row_(area.row(area.height / 2)) {
    if (area.height > 1) row_ = row_.inset(1, 0);
    // Both hands have the same measures, so that their pieces line up.
    const int longest_name = std::max(
        {usual_name_width, width_of(model.players[Side::X].name), width_of(model.players[Side::O].name)});
    const int spare =
        row_.width - name_indent - 1 - count_width - (model.players[side].time.empty() ? 0 : time_width);
    const int name_width = std::clamp(spare - capacity, 0, longest_name);
    const int room_each = (spare - name_width - whole_remark) / capacity;
    const bool has_stones = area.height >= stone_size.height && mode.has_fine_shapes();
    pitch_ = has_stones && room_each >= stone_size.width ? std::min(room_each, stone_size.width + 1)
                                                         : std::clamp(room_each, 1, 2);
    pieces_ = {row_.x + name_indent + name_width + 1, row_.y, capacity * pitch_, 1};
}

Rect KaosHand::place(int number) const {
    const Size size = pitch_ >= stone_size.width ? stone_size : Size{1, 1};
    return around({pieces_.x + number * pitch_ + size.width / 2, pieces_.y}, size);
}

Rect KaosHand::remark_area() const {
    Rect area = row_.without_left(pieces_.right() + 1 + count_width - row_.x);
    if (!model_.players[side_].time.empty()) area.width -= time_width;
    return area;
}

void KaosHand::paint(Canvas& canvas) const {
    canvas.fill(area_, U' ', card_role(model_, side_));
    paint_name(canvas, {row_.x, row_.y, pieces_.x - 1 - row_.x, 1}, model_, side_);
    paint_pieces(canvas);
    paint_count(canvas);
    paint_time(canvas, row_, model_, side_);
}

/// The pieces that the previewed move would send home are hollow.
void KaosHand::paint_pieces(Canvas& canvas) const {
    const int in_the_end =
        model_.shows_outcome() || coming_home() > 0 ? model_.preview->after.hands[side_] : held();
    for (int number = 0; number < capacity_; ++number) {
        const Rect at = place(number);
        const bool hollow = number >= in_the_end - coming_home();
        if (number >= in_the_end) {
            canvas.overlay(at.centre(), U'·', Role::Line);
        } else if (at.width > 1) {
            paint_stone(canvas, circle(at.centre(), stone_radius), {side_, hollow});
        } else {
            canvas.overlay(at.centre(), hollow ? U'○' : U'●', piece_of(side_));
        }
    }
}

void KaosHand::paint_count(Canvas& canvas) const {
    const int after = model_.preview ? model_.preview->after.hands[side_] : held();
    const std::string count = model_.shows_outcome() ? std::to_string(after)
                              : coming_home() > 0    ? fmt::format("{}→{}", held(), after)
                                                     : std::to_string(held());
    canvas.overlay({pieces_.right() + 2, row_.y}, count, Role::Bright);

    const int home = coming_home() + model_.moment.returned[side_];
    if (home == 0 || model_.shows_outcome()) return;
    const std::string_view verb = coming_home() > 0 ? "coming" : "came";
    const Rect remark = remark_area();
    const std::string text = first_fitting(
        {fmt::format("+{} {} home", home, verb), fmt::format("+{} home", home), fmt::format("+{}", home)},
        remark.width);
    canvas.overlay({remark.x, remark.y}, text, Role::Bright);
}

void KaosHand::paint_goal(Canvas& canvas) const {
    const Rect at = place(held());
    if (at.width > 1) fill_oval(canvas, circle(at.centre(), stone_radius), Role::Focus);
    canvas.put(at.centre(), U'○', Role::Focus);
    replace_remark(canvas, {" lands in this hand ", " lands here ", " here "});
}

void KaosHand::paint_signpost(Canvas& canvas) const {
    const std::string_view way = side_ == Side::X ? "↓" : "↑";
    const char owner = letter(opponent(side_));
    replace_remark(canvas,
                   {fmt::format(" on to {}'s hand {} ", owner, way), fmt::format(" to {} {}", owner, way)});
}

void KaosHand::replace_remark(Canvas& canvas, std::initializer_list<std::string> texts) const {
    const Rect remark = remark_area();
    canvas.fill(remark, U' ', card_role(model_, side_));
    canvas.write({remark.x, remark.y}, first_fitting(texts, remark.width), Role::Focus);
}

void KaosHand::paint_arrival(Canvas& canvas) const {
    canvas.write({pieces_.right() + 1, row_.y}, fmt::format(" {} ", held()), piece_of(side_));
}

}  // namespace millstack::tui

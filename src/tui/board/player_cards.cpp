#include "tui/board/player_cards.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/draw/art.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

/// The pieces of one side that are in one state.
struct Tally {
    std::string_view label;
    std::string_view brief;
    int count;
    char32_t pip;
};

std::array<Tally, 3> tallies_of(const BoardViewModel& model, Side side) {
    // A piece that is being placed or slid is in the air, and counts as on the board.
    BoardState board = model.moment.board;
    for (const Motion& motion : model.moment.motions) board.arrive(motion.event);
    const int in_air = board.on_board(side) - model.moment.board.on_board(side);
    return {{{"in hand", "hand", board.hands[side], U'○'},
             {"on board", "board", board.on_board(side), U'●'},
             {"lost", "lost", model.facts.lost[side] - in_air, U'·'}}};
}

/// "hand 6  board 3  lost 0", with as much space as the row has.
void paint_numbers(Canvas& canvas, Rect row, std::span<const Tally> tallies, Role card) {
    constexpr int roomy = 24;
    const int gap = row.width >= roomy ? 1 : 0;
    Point next{row.x + (row.width > roomy ? 1 : 0), row.y};
    for (const Tally& tally : tallies) {
        next = canvas.write(next + Point{1, 0}, tally.brief, card) + Point{gap, 0};
        next = canvas.overlay(next, std::to_string(tally.count), Role::Bright) +
               Point{row.width > roomy ? 1 : 0, 0};
    }
}

void paint_pip_rows(Canvas& canvas, Rect area, std::span<const Tally> tallies, Role card, Side side) {
    constexpr int label_width = 10;
    for (Point start{area.x + 2, area.y}; const Tally& tally : tallies) {
        canvas.write(start, tally.label, card);
        const Point end =
            canvas.overlay(start + Point{label_width, 0}, std::to_string(tally.count), Role::Bright);
        for (int piece = 0; piece < tally.count; ++piece)
            canvas.overlay(end + Point{2 + 2 * piece, 0}, tally.pip, piece_of(side));
        ++start.y;
    }
}

/// Paints the pips at the right of `row`, or counts them if they would crowd out the name. Returns the rest
/// of the row.
Rect paint_pips(Canvas& canvas, Rect row, std::span<const Tally> tallies, Side side) {
    std::u32string pips;
    for (const Tally& tally : tallies) pips.append(tally.count, tally.pip);
    constexpr int most_pips = 9;
    if (std::ssize(pips) > most_pips &&
        row.width - std::ssize(pips) - 2 < name_indent + width_of("Player X")) {
        pips.clear();
        for (const Tally& tally : tallies.first(2))
            pips += from_utf8(fmt::format(" {:2}", tally.count)) + tally.pip;
    }
    row.width -= static_cast<int>(pips.size()) + 2;
    canvas.overlay({row.right() + 2, row.y}, to_utf8(pips), piece_of(side));
    return row;
}

/// Only the clock that runs is bright. Where large digits don't fit, the time is ordinary text.
void paint_clock(Canvas& canvas, Rect area, const PlayerCard& player, Role card) {
    const Role fill = player.time_is_low ? Role::Urgent : card;
    canvas.fill(area, U' ', fill);
    const LargeText large(player.time, LargeText::Font::Narrow);
    const int scale = large.largest_scale(area.size(), canvas.mode());
    if (scale == 0) {
        canvas.write_centred(area.row(area.height / 2), player.time, fill);
        return;
    }
    large.paint(canvas, area.without_top((area.height - large.size(scale).height) / 2), scale,
                player.clock_runs || player.time_is_low ? Role::Bright : Role::IdleClock);
}

}  // namespace

Role card_role(const BoardViewModel& model, Side side) {
    return model.is_to_move(side) ? Role::CardToMove : Role::Card;
}

void paint_name(Canvas& canvas, Rect row, const BoardViewModel& model, Side side) {
    if (model.is_to_move(side)) canvas.put({row.x, row.y}, U'►', Role::CardToMove);
    paint_badge(canvas, {row.x + 1, row.y}, side);
    canvas.write_left(row.without_left(name_indent), model.players[side].name, card_role(model, side));
}

Rect paint_time(Canvas& canvas, Rect row, const BoardViewModel& model, Side side) {
    const PlayerCard& player = model.players[side];
    if (player.time.empty()) return row;
    const std::string time = fmt::format("{} {} ", player.clock_runs ? "►" : " ", player.time);
    canvas.write_right(row, time, player.time_is_low ? Role::Urgent : card_role(model, side));
    row.width -= width_of(time) + 1;
    return row;
}

void paint_player_card(Canvas& canvas, Rect area, CardRows rows, const BoardViewModel& model, Side side) {
    const Role card = card_role(model, side);
    const auto tallies = tallies_of(model, side);
    canvas.fill(area, U' ', card);

    Rect top = paint_time(canvas, area.row(0), model, side);
    if (rows.total() == 1) top = paint_pips(canvas, top, tallies, side);
    paint_name(canvas, top, model, side);
    if (rows.pieces == 1) paint_numbers(canvas, area.row(1), tallies, card);
    if (rows.pieces > 1) paint_pip_rows(canvas, area.without_top(1), tallies, card, side);
    if (rows.clock > 0) paint_clock(canvas, area.without_top(1 + rows.pieces), model.players[side], card);
}

std::string clocks_line(const controller::Clock& clock, const SideNames& sides) {
    const auto reading = [&](Side side) {
        return fmt::format("{}{} {}", clock.running() == side ? "►" : " ", sides.initial(side),
                           clock.text(side));
    };
    return fmt::format("{} {}", reading(Side::X), reading(Side::O));
}

}  // namespace millstack::tui

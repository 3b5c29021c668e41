#include "tui/board/player_cards.hpp"

#include "millstack/support/text.hpp"
#include "tui/draw/pieces.hpp"

namespace millstack::tui {
namespace {

// The widths from which a card has room for nine pips, and for gaps between them.
constexpr int card_with_pips = 23;
constexpr int roomy_card = 32;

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
    const std::string time = fmt::format("{} ", player.time);
    canvas.write_right(row, time, player.time_is_low ? Role::Notice : card_role(model, side));
    row.width -= width_of(time) + 1;
    return row;
}

void paint_player_card(Canvas& canvas, Rect area, const BoardViewModel& model, Side side) {
    const Role card = card_role(model, side);
    canvas.fill(area, U' ', card);
    const BoardState& board = model.moment.board;
    const bool placing = board.hands[side] > 0;
    const int count = placing ? board.hands[side] : board.on_board(side);
    if (area.height == 1) {
        const std::string pieces = fmt::format("{} {} ", count, placing ? "in hand" : "pieces");
        canvas.write_right(area, pieces, card);
        return paint_name(canvas, {area.x, area.y, area.width - width_of(pieces) - 1, 1}, model, side);
    }
    paint_name(canvas, paint_time(canvas, area.row(0), model, side), model, side);
    const Rect row = area.row(1).inset(1, 0);
    const Point number_end = canvas.write({row.x, row.y}, fmt::format(" {} ", count), piece_of(side));
    const Point words_end = canvas.write(number_end, placing ? " to place " : " on board ", card);
    if (area.width < card_with_pips) return;
    const int spacing = area.width >= roomy_card ? 2 : 1;
    for (int piece = 0; piece < count; ++piece)
        canvas.overlay(words_end + Point{piece * spacing, 0}, U'●', piece_of(side));
}

std::string clocks_line(const controller::Clock& clock) {
    const auto reading = [&](Side side) {
        return fmt::format("{}{} {}", clock.running() == side ? "►" : " ", letter(side), clock.text(side));
    };
    return fmt::format("{} {}", reading(Side::X), reading(Side::O));
}

}  // namespace millstack::tui

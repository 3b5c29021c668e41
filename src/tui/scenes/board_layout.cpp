#include "tui/scenes/board_layout.hpp"

#include "tui/board/cards.hpp"

namespace millstack::tui {

BoardLayout::BoardLayout(Size window, const BoardView& view, Crowding crowding) {
    const Rect above_keys{0, 0, window.width, window.height - 1};
    window.holds(full_window) ? lay_out_full(above_keys, view, crowding) : lay_out_small(above_keys, view);
}

void BoardLayout::lay_out_full(Rect room, const BoardView& view, Crowding crowding) {
    constexpr int narrowest_panel = 24;
    constexpr int widest_panel = 36;
    constexpr int rows_for_any_panel = 34;

    const Size size = view.size_within({room.width - narrowest_panel - 1, room.height - 1});
    const Size spare{room.width - size.width, room.height - size.height};
    const int gap = std::clamp((spare.width - narrowest_panel) / 3 + 1, 1, 4);
    const int panel_width = std::clamp(spare.width - 3 * gap, narrowest_panel, widest_panel);
    const int message_rows = std::min(spare.height, 2);
    const int air = spare.height > 3 ? 1 : 0;

    const Rect block = room.centred({size.width + gap + panel_width, size.height + air + message_rows});
    board = {block.x, block.y, size.width, size.height};
    messages = {block.x + 1, board.bottom() + 1 + air, room.right() - block.x, message_rows};

    Rect rest{board.right() + 1 + gap, block.y, panel_width, size.height};
    const bool tight = crowding == Crowding::Crowded && size.height < rows_for_any_panel;
    const Rect title = rest.top_rows(tight ? 1 : 3);
    const int title_gap = size.height > full_window.height ? 1 : 0;
    rest = rest.without_top(title.height + title_gap);
    if (!view.has_hands()) {
        const int rows = tight ? 1 : card_rows;
        const int pitch = tight ? rows : rows + 1;
        cards = {rest.top_rows(rows), rest.without_top(pitch).top_rows(rows)};
        rest = rest.without_top(2 * pitch + (tight ? title_gap : 0));
    }
    panel = {title, rest};
}

void BoardLayout::lay_out_small(Rect room, const BoardView& view) {
    constexpr int least_message_rows = 2;
    const int cards_height = view.has_hands() ? 0 : card_rows;
    const Size size = view.size_within({room.width, room.height - cards_height - least_message_rows});
    const int spare_rows = room.height - cards_height - size.height;
    has_header = spare_rows > least_message_rows;
    const int header_rows = has_header ? 1 : 0;
    const int message_rows = std::min(spare_rows - header_rows, 3);

    const Rect block =
        room.without_top(header_rows).centred({size.width, cards_height + size.height + message_rows});
    board = block.without_top(cards_height).top_rows(size.height);
    const int indent = room.width > smallest_window.width ? std::max(board.x, 1) : 0;
    messages = {indent, board.bottom() + 1, room.width - indent, message_rows};
    if (view.has_hands()) return;
    const Rect both = Rect{room.x, block.y, room.width, card_rows}.centred(
        {std::clamp(room.width, size.width, size.width + 6), card_rows});
    const int half = both.width / 2;
    cards = {{both.x, both.y, half, card_rows}, both.without_left(half)};
}

}  // namespace millstack::tui

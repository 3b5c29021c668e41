#include "tui/board/board_widget.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/text.hpp"
#include "tui/board/player_cards.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// Where the parts of a BoardWidget lie in the window.
struct BoardLayout {
    BoardLayout(Size window, const BoardView& view, BoardWidget::Panel kind);

    Rect board;
    Rect messages;
    std::optional<PerSide<Rect>> cards;  ///< Empty if the board shows the hands itself.

    /// A full window has the title above a side panel. A small one has it in a header, if a row is free.
    struct Panel {
        Rect title;
        Rect body;
    };
    std::optional<Panel> panel;
    bool has_header = false;

    /// The row for an alert, where it covers the least.
    Rect alert() const { return panel ? panel->title.row(0) : messages.row(messages.height - 1); }

private:
    void lay_out_full(Rect room, const BoardView& view, BoardWidget::Panel kind);
    void lay_out_small(Rect room, const BoardView& view);
};

BoardLayout::BoardLayout(Size window, const BoardView& view, BoardWidget::Panel kind) {
    const Rect above_keys{0, 0, window.width, window.height - 1};
    window.holds(full_window) ? lay_out_full(above_keys, view, kind) : lay_out_small(above_keys, view);
}

void BoardLayout::lay_out_full(Rect room, const BoardView& view, BoardWidget::Panel kind) {
    constexpr int narrowest_panel = 24;
    constexpr int widest_panel = 36;
    constexpr int rows_for_any_panel = 34;

    const Size size = view.size_within({room.width - narrowest_panel - 1, room.height - 1});
    const Size spare{room.width - size.width, room.height - size.height};
    const int gap = std::clamp((spare.width - narrowest_panel) / 3 + 1, 1, 4);
    const int panel_width = std::clamp(spare.width - 3 * gap, narrowest_panel, widest_panel);
    const int message_rows = std::min(spare.height, 2);
    const int blank_rows = spare.height > 3 ? 1 : 0;

    const Rect block =
        room.centred({size.width + gap + panel_width, size.height + blank_rows + message_rows});
    board = {block.x, block.y, size.width, size.height};
    messages = {block.x + 1, board.bottom() + 1 + blank_rows, room.right() - block.x, message_rows};

    Rect rest{board.right() + 1 + gap, block.y, panel_width, size.height};
    const bool tight = kind == BoardWidget::Panel::Tall && size.height < rows_for_any_panel;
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

/// A title that is too long for one row breaks at its comma.
void paint_title(Canvas& canvas, Rect area, std::string_view title, std::string_view subtitle) {
    if (area.height == 1) {
        canvas.write_right(area, subtitle, Role::Faint);
        area.width -= width_of(subtitle) + 1;
        canvas.write_left(area, width_of(title) > area.width ? title.substr(0, title.find(',')) : title,
                          Role::Strong);
        return;
    }
    const std::size_t comma = width_of(title) > area.width ? title.find(", ") : std::string_view::npos;
    int row = 0;
    canvas.write_left(area.row(row++), title.substr(0, comma), Role::Strong);
    if (comma != std::string_view::npos)
        canvas.write_left(area.row(row++), title.substr(comma + 2), Role::Faint);
    canvas.write_left(area.row(row), subtitle, Role::Faint);
}

/// Paints a note at the bottom of `area`. Returns the area above it.
Rect paint_at_foot(Canvas& canvas, Rect area, const Message& note) {
    const auto rows_of = [&](std::string_view text) {
        return static_cast<int>(wrap(text, area.width).size());
    };
    const std::string whole = fmt::format("{} {}", note.text, note.details);
    const std::string& text = !note.details.empty() && rows_of(whole) <= area.height / 3 ? whole : note.text;
    const int rows = std::min(rows_of(text), area.height / 2);
    canvas.write_wrapped(area.without_top(area.height - rows), text, note.role);
    return area.top_rows(area.height - rows - 1);
}

/// Paints a row for each topple, and highlights the moving piece. A click on a piece is a Key::OnDeal.
void paint_chain(Canvas& canvas, Rect area, const Game& game, const Chain& chain, const Moment& moment) {
    constexpr int label_width = 12;  // "►1 square 5 "
    const std::vector<Deal>& first = chain.front().deals;
    const int column_width = (area.width - label_width) / static_cast<int>(first.size());
    const auto cell = [&](Rect row, int column) {
        return Rect{row.x + label_width + column * column_width, row.y, column_width, 1};
    };

    paint_heading(canvas, area.row(0), "The chain");
    for (int column = 0; column < std::ssize(first); ++column)
        canvas.put(cell(area.row(1), column).centred({2, 1}).centre(), arrow_of(first[column].direction),
                   Role::Strong);

    const int spacing = area.height >= 2 * std::ssize(chain) + 3 ? 2 : 1;
    int number = 0;
    for (int index = 0; index < std::ssize(chain); ++index) {
        const Rect row = area.row(2 + index * spacing);
        const bool present = moment.toppling && moment.topple_number == index + 1;
        const std::string label = fmt::format("{}{} {} {}", present ? "►" : " ", index + 1, game.spot_noun,
                                              game.name_of(chain[index].square));
        canvas.write_left(row, label,
                          present                      ? Role::Strong
                          : number < moment.deals_done ? Role::Faint
                                                       : Role::Text);
        canvas.on_click(row, {.key = Key::OnDeal, .item = number});

        for (int column = 0; column < std::ssize(chain[index].deals); ++column, ++number) {
            const Deal& deal = chain[index].deals[column];
            const Role role = present && number == moment.deals_done ? Role::Focus
                              : number < moment.deals_done           ? Role::Faint
                                                                     : ink_of(deal.owner);
            canvas.write_centred(
                cell(row, column),
                fmt::format("{}{}", letter(deal.owner), deal.to ? game.name_of(*deal.to) : "⌂"), role);
            canvas.on_click(cell(row, column), {.key = Key::OnDeal, .item = number});
        }
    }
    const auto sends_home = [](const Topple& topple) {
        return std::ranges::any_of(topple.deals, [](const Deal& deal) { return !deal.to; });
    };
    const int last_row = 2 + spacing * (static_cast<int>(chain.size()) - 1);
    if (std::ranges::any_of(chain, sends_home))
        canvas.write_left(area.row(last_row + 2), "⌂ goes back to its hand", Role::Faint);
}

}  // namespace

Rect BoardWidget::side_area() const {
    const BoardLayout layout(context_.window, view(), panel_);
    return layout.panel ? layout.panel->body : body_of(context_.window);
}

std::optional<Rect> BoardWidget::paint(Canvas& canvas, BoardContent content) const {
    const BoardLayout layout(canvas.size(), view(), panel_);
    content.board.facts = start_.facts_of(content.board.moment.board);
    view().paint(canvas, layout.board, content.board);
    if (layout.cards) {
        for (const Side side : both_sides)
            paint_player_card(canvas, (*layout.cards)[side], content.board, side);
    }

    std::optional<Rect> free_panel;
    if (layout.panel) {
        paint_title(canvas, layout.panel->title, content.title, content.subtitle);
        Rect body = layout.panel->body;
        if (!fit_together(content.status, content.note, layout.messages.size()))
            body = paint_at_foot(canvas, body, std::exchange(content.note, {}));
        if (content.chain != nullptr) {
            paint_chain(canvas, body, game(), *content.chain, content.board.moment);
        } else {
            free_panel = body;
        }
    } else if (layout.has_header) {
        paint_header(canvas, content.title, content.subtitle);
    } else if (content.tip.text.empty()) {
        content.tip = {content.subtitle, Role::Faint};
    }

    canvas.fill(layout.messages, U' ', Role::Text);  // A ring may reach beyond the smallest board.
    paint_messages(canvas, layout.messages, content.status, content.note, content.tip);
    canvas.write_right(layout.alert(), content.alert, Role::Notice);
    return free_panel;
}

}  // namespace millstack::tui

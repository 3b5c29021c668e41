#include "tui/board/board_widget.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/text.hpp"
#include "tui/board/chain_panel.hpp"
#include "tui/board/player_cards.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// Enough rows of the side panel for the move and the reason of a hint.
constexpr int hint_rows = 5;

/// Where the parts of a BoardWidget lie in the window.
struct BoardLayout {
    BoardLayout(Size window, const BoardView& view, BoardWidget::Panel kind);

    Rect board;
    Rect messages;
    std::optional<PerSide<Rect>> cards;  ///< Empty if the board shows all that they would.
    CardRows card_rows;

    /// A larger window has the title above a side panel. A small one has it in a header, if a row is free.
    struct Panel {
        Rect title;
        Rect body;
    };
    std::optional<Panel> panel;
    bool has_header = false;

    /// The row for an alert, where it covers the least. Under a timeline's heading, that is the slider.
    Rect alert(bool has_timeline) const {
        if (!panel) return messages.row(messages.height - 1);
        return panel->title.row(has_timeline ? panel->title.height / 2 : panel->title.height - 1);
    }

private:
    void lay_out_full(Rect room, const BoardView& view, BoardWidget::Panel kind);
    void lay_out_low_review(Rect room, const BoardView& view);
    void lay_out_small(Rect room, const BoardView& view);
};

BoardLayout::BoardLayout(Size window, const BoardView& view, BoardWidget::Panel kind) {
    const Rect above_keys{0, 0, window.width, window.height - 1};
    constexpr Size roomy_review{100, 32};
    if (!window.holds(panel_window)) {
        lay_out_small(above_keys, view);
    } else if (kind == BoardWidget::Panel::Review && !window.holds(roomy_review)) {
        lay_out_low_review(above_keys, view);
    } else {
        lay_out_full(above_keys, view, kind);
    }
}

/// The panel has the whole height, and the messages stay under the board.
void BoardLayout::lay_out_low_review(Rect room, const BoardView& view) {
    constexpr int narrowest_panel = 29;
    constexpr int widest_panel = 44;
    constexpr int gap = 2;
    constexpr int least_message_rows = 5;
    const Size size =
        view.size_within({room.width - narrowest_panel - gap, room.height - least_message_rows});
    const int panel_width = std::min(room.width - size.width - gap, widest_panel);
    const Rect block = room.centred({size.width + gap + panel_width, room.height});
    board = {block.x, block.y, size.width, size.height};
    const int blank_rows = room.height - size.height > least_message_rows ? 1 : 0;
    messages = Rect{block.x + 1, block.y, size.width - 1, block.height}.without_top(size.height + blank_rows);

    Rect rest{board.right() + gap, block.y, panel_width, block.height};
    const Rect title = rest.row(0);
    rest = rest.without_top(1);
    if (!view.has_hands()) {
        cards = {rest.row(0), rest.row(1)};
        rest = rest.without_top(2);
    }
    panel = {title, rest};
}

void BoardLayout::lay_out_full(Rect room, const BoardView& view, BoardWidget::Panel kind) {
    constexpr int narrowest_panel = 24;
    constexpr int widest_panel = 52;
    constexpr int least_panel_rows = 20;
    constexpr int rows_for_any_panel = 34;
    constexpr Size roomy_panel{40, 38};
    constexpr CardRows usual_card{.pieces = 1, .clock = 3};
    constexpr CardRows roomy_card{.pieces = 3, .clock = 7};

    const Size size = view.size_within({room.width - narrowest_panel - 1, room.height - 1});
    const Size spare{room.width - size.width, room.height - size.height};
    const int gap = std::clamp((spare.width - narrowest_panel) / 3 + 1, 1, 4);
    const int panel_width = std::clamp(spare.width - 3 * gap, narrowest_panel, widest_panel);
    const int message_rows = std::min(spare.height, 2);
    const int blank_rows = spare.height > 3 ? 1 : 0;

    const Rect block =
        room.centred({size.width + gap + panel_width, size.height + blank_rows + message_rows});
    board = {block.x, block.y, size.width, size.height};
    messages = {block.x + 1, board.bottom() + 1 + blank_rows,
                std::min(room.right() - block.x, readable_width), message_rows};

    // Beside a low board, the panel reaches higher.
    const int panel_top = std::clamp(board.bottom() + 1 - least_panel_rows, room.y, board.y);
    Rect rest{board.right() + 1 + gap, panel_top, panel_width, board.bottom() + 1 - panel_top};
    const bool is_tall = kind == BoardWidget::Panel::Tall || kind == BoardWidget::Panel::Review;
    const bool tight = is_tall && size.height < rows_for_any_panel;
    const Rect title = rest.top_rows(tight ? 1 : 3);
    const int title_gap = size.height > full_window.height ? 1 : 0;
    rest = rest.without_top(title.height + title_gap);
    const bool timed = kind == BoardWidget::Panel::Timed;
    if (!view.has_hands() || timed) {
        const bool roomy = rest.size().holds(roomy_panel);
        card_rows = roomy ? roomy_card : usual_card;
        if (view.has_hands() || tight) card_rows.pieces = 0;
        const int rows_left = rest.height - 2 * (card_rows.total() + 1);
        if (!timed || rows_left < hint_rows) card_rows.clock = 0;
        const int pitch = card_rows.total() + (tight ? 0 : 1);
        cards = {rest.top_rows(card_rows.total()), rest.without_top(pitch).top_rows(card_rows.total())};
        rest = rest.without_top(2 * pitch + (tight ? title_gap : 0));
    }
    panel = {title, rest};
}

void BoardLayout::lay_out_small(Rect room, const BoardView& view) {
    constexpr int least_message_rows = 2;
    card_rows = {.pieces = 1};
    const int cards_height = view.has_hands() ? 0 : card_rows.total();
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
    const Rect both = Rect{room.x, block.y, room.width, cards_height}.centred(
        {std::clamp(room.width, size.width, size.width + 9), cards_height});
    const int half = both.width / 2;
    cards = {{both.x, both.y, half, cards_height}, both.without_left(half)};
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
    // A subtitle that is too long loses the part before its colon.
    const std::size_t colon = width_of(subtitle) > area.width ? subtitle.find(": ") : std::string_view::npos;
    canvas.write_left(area.row(row), colon == std::string_view::npos ? subtitle : subtitle.substr(colon + 2),
                      Role::Faint);
}

/// Paints a note at the bottom of `area`. Returns the area above it.
Rect paint_at_foot(Canvas& canvas, Rect area, const Message& note) {
    const auto rows_of = [&](std::string_view text) {
        return static_cast<int>(wrap(text, area.width).size());
    };
    const std::string whole = fmt::format("{} {}", note.text, note.details);
    const std::string& text = !note.details.empty() && rows_of(whole) <= area.height / 3 ? whole : note.text;
    const int rows = std::min(rows_of(text), std::max(area.height / 2, std::min(area.height, hint_rows)));
    canvas.write_wrapped(area.without_top(area.height - rows), text, note.role);
    return area.top_rows(area.height - rows - 1);
}

/// Paints a heading that can't be overlooked. With three rows, it adds a slider on which a click is a
/// Key::OnMove, and the remark.
void paint_timeline(Canvas& canvas, Rect area, const TimelineMark& mark) {
    const bool alerts = area.height == 1 && mark.remark.role == Role::Bad;
    canvas.fill(area.row(0), U' ', Role::Notice);
    canvas.write_left(area.row(0).inset(1, 0), mark.heading, Role::Notice);
    canvas.write_right(area.row(0).inset(1, 0), alerts ? mark.remark.text : mark.place, Role::Notice);
    if (area.height == 1) return;
    canvas.write_left(area.row(2), mark.remark.text, mark.remark.role);
    if (mark.moves == 0) return;

    const Rect slider = area.row(1);
    const int span = slider.width - 1;
    const int knob = mark.moves_shown * span / mark.moves;
    for (int x = 0; x <= span; ++x) {
        canvas.put({slider.x + x, slider.y},
                   x < knob    ? U'═'
                   : x == knob ? U'●'
                               : U'─',
                   x <= knob ? Role::Strong : Role::Grid);
        canvas.on_click({slider.x + x, slider.y, 1, 1},
                        {.key = Key::OnMove, .item = (x * mark.moves + span - 1) / span});
    }
}

/// Paints the lead, and takes its task out of `content` if that fits too. Returns the area below them.
Rect paint_lead(Canvas& canvas, Rect area, BoardContent& content) {
    if (content.lead.empty()) return area;
    area = area.without_top(canvas.write_wrapped(area, content.lead, Role::Text) + 1);
    if (content.task.empty() || std::ssize(wrap(content.task, area.width)) > area.height) return area;
    return area.without_top(canvas.write_wrapped(area, std::exchange(content.task, {}), Role::Remark) + 1);
}

/// Gives the sides their names in every text. Returns the names, which from now on leave the players' own
/// alone.
SideNames name_sides(SideNames sides, BoardContent& content) {
    if (!sides.are_colours()) return sides;
    for (const Side side : both_sides) {
        std::string& name = content.board.players[side].name;
        if (name == controller::Wording().label(side)) name = sides.translate(name);
        sides.protect(name);
    }
    for (std::string* text : {&content.subtitle, &content.lead, &content.task})
        *text = sides.translate(*text);
    if (content.timeline) content.timeline->remark.text = sides.abbreviate(content.timeline->remark.text);
    for (Message* message : {&content.status, &content.note, &content.tip, &content.hint}) {
        if (!message->is_verbatim)
            *message = {sides.translate(message->text), message->role, sides.translate(message->details)};
    }
    return sides;
}

}  // namespace

Rect BoardWidget::board_area() const {
    return BoardLayout(context_.window, view(), panel_).board;
}

Rect BoardWidget::side_area() const {
    const BoardLayout layout(context_.window, view(), panel_);
    return layout.panel ? layout.panel->body : body_of(context_.window);
}

std::optional<Rect> BoardWidget::paint(Canvas& canvas, BoardContent content) const {
    const BoardLayout layout(canvas.size(), view(), panel_);
    content.board.facts = start_.facts_of(content.board.moment.board);
    canvas.set_sides(name_sides(sides(), content));
    BoardViewModel model = content.board;
    if (layout.cards) model.players[Side::X].time = model.players[Side::O].time = "";  // The cards have them.
    view().paint(canvas, layout.board, model);
    if (layout.cards) {
        for (const Side side : both_sides)
            paint_player_card(canvas, (*layout.cards)[side], layout.card_rows, content.board, side);
    }
    if (!layout.panel && !content.hint.text.empty() && !content.note.is_verbatim) content.note = content.hint;

    std::optional<Rect> free_panel;
    Rect messages = layout.messages;
    canvas.fill(messages, U' ', Role::Text);  // A ring may reach beyond the smallest board.
    if (layout.panel) {
        content.timeline ? paint_timeline(canvas, layout.panel->title, *content.timeline)
                         : paint_title(canvas, layout.panel->title, content.title, content.subtitle);
        Rect body = paint_lead(canvas, layout.panel->body, content);
        if (!content.hint.text.empty()) body = paint_at_foot(canvas, body, content.hint);
        if (!fit_together(content.status, content.note, messages.size()))
            body = paint_at_foot(canvas, body, std::exchange(content.note, {}));
        free_panel = paint_cascade(canvas, body, content);
    } else if (content.timeline) {
        paint_timeline(canvas, layout.has_header ? canvas.whole().row(0) : messages.row(0),
                       *content.timeline);
        if (!layout.has_header) messages = messages.without_top(1);
    } else if (layout.has_header) {
        paint_header(canvas, content.title, content.subtitle);
    } else if (content.tip.text.empty()) {
        content.tip = {content.subtitle, Role::Faint};
    }

    const bool is_choosing = content.board.step != Step::Done && content.board.step != Step::Take;
    if (!content.task.empty() && is_choosing) content.status = {content.task, Role::Strong};
    paint_messages(canvas, messages, content.status, content.note, content.tip);
    canvas.write_right(layout.alert(content.timeline.has_value()), content.alert, Role::Notice);
    return free_panel;
}

std::optional<Rect> BoardWidget::paint_cascade(Canvas& canvas, Rect area, const BoardContent& content) const {
    const BoardViewModel& model = content.board;
    if (content.chain == nullptr) return area;
    if (!model.paused) paint_chain_count(canvas, area, model.moment);
    if (model.paused && model.moment.deal)
        paint_chain_account(canvas, area, game(), *content.chain, model.moment);
    return std::nullopt;
}

}  // namespace millstack::tui

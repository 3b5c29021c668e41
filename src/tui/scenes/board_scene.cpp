#include "tui/scenes/board_scene.hpp"

#include "millstack/support/text.hpp"
#include "tui/board/cards.hpp"
#include "tui/board/chain_list.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds frame_time{16};

/// A title that is too long for one row breaks at its comma.
void paint_title(Canvas& canvas, Rect area, std::string_view title, std::string_view corner) {
    if (area.height == 1) {
        canvas.write_right(area, corner, Role::Faint);
        area.width -= width_of(corner) + 1;
        canvas.write_left(area, width_of(title) > area.width ? title.substr(0, title.find(',')) : title,
                          Role::Strong);
        return;
    }
    const std::size_t comma = width_of(title) > area.width ? title.find(", ") : std::string_view::npos;
    int row = 0;
    canvas.write_left(area.row(row++), title.substr(0, comma), Role::Strong);
    if (comma != std::string_view::npos)
        canvas.write_left(area.row(row++), title.substr(comma + 2), Role::Faint);
    canvas.write_left(area.row(row), corner, Role::Faint);
}

/// Returns what is left above it.
Rect paint_at_foot(Canvas& canvas, Rect area, const Message& note) {
    const auto rows_of = [&](std::string_view text) {
        return static_cast<int>(wrap(text, area.width).size());
    };
    const std::string whole = fmt::format("{} {}", note.text, note.rest);
    const std::string& text = !note.rest.empty() && rows_of(whole) <= area.height / 3 ? whole : note.text;
    const int rows = std::min(rows_of(text), area.height / 2);
    canvas.write_wrapped(area.without_top(area.height - rows), text, note.role);
    return area.top_rows(area.height - rows - 1);
}

}  // namespace

BoardScene::BoardScene(Context& context, const Position& start)
    : context_(context),
      game_(start.game()),
      narrator_(narrator_for(start)),
      playback_(context),
      start_(start) {}

Time BoardScene::next_frame() const {
    return context_.now + frame_time;
}

std::optional<Time> BoardScene::next_tick() const {
    return playback_.moving() ? std::optional(next_frame()) : std::nullopt;
}

Rect BoardScene::beside_board() const {
    const BoardLayout layout(context_.window, board(), crowding());
    return layout.panel ? layout.panel->body : body_of(context_.window);
}

void BoardScene::open_over(ScenePtr scene) {
    playback_.pause();
    context_.open(std::move(scene));
}

void BoardScene::add_help_key(KeyTable& table, const History& history) {
    table.add('?', [this, &history] { open_over(make_help(context_, history, keys())); }).pinned("help");
}

void BoardScene::show_animation(View& shown) const {
    const Animation& animation = *playback_.animation();
    const Moment moment = playback_.moment();
    const Caption caption = narrator_.caption(animation, moment);
    shown.picture = {.moment = moment, .players = shown.picture.players, .mover = animation.mover()};
    shown.status = caption.status;
    shown.note = caption.note;
    shown.tip = {};
    if (shown.status.text.empty()) shown.status = {fmt::format("{} is moving.", letter(animation.mover()))};
    if (!animation.is_cascade()) return;
    shown.picture.outlook = outlook_of(animation.before(), animation.events());
    if (playback_.paused()) shown.status.text += " Paused.";
    shown.corner = fmt::format("speed: {}", context_.settings.get(setting::speed()));
}

void BoardScene::paint(Canvas& canvas) const {
    View shown = view();
    if (playback_.animation() != nullptr) show_animation(shown);
    shown.picture.facts = start_.facts_of(shown.picture.moment.table);

    const BoardLayout layout(canvas.size(), board(), crowding());
    board().paint(canvas, layout.board, shown.picture);
    for (const Side side : both_sides) {
        if (layout.cards) paint_player_card(canvas, (*layout.cards)[side], shown.picture, side);
    }
    if (layout.has_header) paint_header(canvas, shown.title, shown.corner);
    if (layout.panel) {
        paint_title(canvas, layout.panel->title, shown.title, shown.corner);
        Rect body = layout.panel->body;
        if (!fit_together(shown.status, shown.note, layout.messages.size()))
            body = paint_at_foot(canvas, body, std::exchange(shown.note, {}));
        if (playback_.in_cascade()) {
            paint_chain(canvas, body, game_, playback_.animation()->chain(), shown.picture.moment);
        } else {
            paint_panel(canvas, body);
        }
    }
    if (!layout.panel && !layout.has_header && shown.tip.text.empty())
        shown.tip = {shown.corner, Role::Faint};
    canvas.fill(layout.messages, U' ', Role::Text);  // A ring may reach beyond the smallest board.
    paint_messages(canvas, layout.messages, shown.status, shown.note, shown.tip);
    canvas.write_right(layout.alarm(), shown.alarm, Role::Notice);
}

}  // namespace millstack::tui

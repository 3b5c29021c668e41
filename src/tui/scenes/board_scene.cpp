#include "tui/scenes/board_scene.hpp"

#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds frame_time{16};

struct Layout {
    Rect board;
    Rect panel;
    Rect messages;
};

/// The board, the panel and the messages stay together in the middle of the window.
Layout lay_out(Size window, const BoardView& board, bool with_panel) {
    const Rect body = body_of(window);
    const int air = window.height >= full_window.height ? 1 : 0;
    const int panel_width = !with_panel ? 0 : window.width >= 110 ? 32 : 27;
    const int least_gap = with_panel ? 2 : 0;
    const int message_rows =
        window.width < full_window.width && window.height > smallest_window.height ? 3 : 2;

    const Size size = board.size_within(
        {body.width - panel_width - least_gap - 2 * air, body.height - message_rows - 2 * air});
    const int gap = std::min(2 * least_gap, body.width - panel_width - size.width - 2 * air);
    const Rect block =
        body.without_top(air).centred({size.width + gap + panel_width, size.height + air + message_rows});
    return {{block.x, block.y, size.width, size.height},
            {block.x + size.width + gap, block.y, panel_width, size.height},
            {body.x, block.y + size.height + air, body.width, message_rows}};
}

/// The lines of as many of the text's sentences as fit.
std::vector<std::string> sentences_within(std::string_view text, Size room) {
    while (!text.empty()) {
        auto lines = wrap(text, room.width);
        if (std::ssize(lines) <= room.height) return lines;
        const std::size_t stop = text.rfind(". ");
        text = text.substr(0, stop == std::string_view::npos ? 0 : stop + 1);
    }
    return {};
}

/// In a narrow window a long note may push the status out: the hands still show whose turn it is.
void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note,
                    const Message& tip) {
    const auto notes = sentences_within(note.text, area.size());
    int row = 0;
    for (const std::string& line :
         sentences_within(status.text, area.without_top(static_cast<int>(notes.size())).size()))
        canvas.write_centred(area.row(row++), line, status.role);
    for (const std::string& line : notes) canvas.write_centred(area.row(row++), line, note.role);
    if (!notes.empty()) return;
    for (const std::string& line : sentences_within(tip.text, area.without_top(row).size()))
        canvas.write_centred(area.row(row++), line, tip.role);
}

}  // namespace

BoardScene::BoardScene(Context& context, const Position& start)
    : context_(context),
      game_(start.game()),
      board_(board_for(start)),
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
    return has_panel() ? lay_out(context_.window, board_, true).panel : body_of(context_.window);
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
    shown.picture = {.moment = moment, .names = shown.picture.names, .mover = animation.mover()};
    shown.status = caption.status;
    shown.note = caption.note;
    shown.tip = {};
    if (shown.status.text.empty()) shown.status = {concat(letter(animation.mover()), " is moving.")};
    if (!animation.is_cascade()) return;
    if (playback_.paused()) shown.status.text += " Paused.";
    if (!shown.corner_stays) shown.corner = concat("speed: ", context_.settings.get(setting::speed()));
}

void BoardScene::paint(Canvas& canvas) const {
    View shown = view();
    if (playback_.animation() != nullptr) show_animation(shown);
    shown.picture.facts = start_.facts_of(shown.picture.moment.table);

    const Layout layout = lay_out(canvas.size(), board_, has_panel());
    paint_header(canvas, shown.title, shown.corner);
    if (has_panel()) paint_panel(canvas, layout.panel);
    paint_messages(canvas, layout.messages, shown.status, shown.note, shown.tip);
    board_.paint(canvas, layout.board, shown.picture);
}

}  // namespace millstack::tui

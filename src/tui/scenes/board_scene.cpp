#include "tui/scenes/board_scene.hpp"

#include "millstack/support/text.hpp"
#include "tui/scenes/scenes.hpp"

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
void paint_messages(Canvas& canvas, Rect area, const Message& status, const Message& note) {
    const auto notes = sentences_within(note.text, area.size());
    int row = 0;
    for (const std::string& line :
         sentences_within(status.text, area.without_top(static_cast<int>(notes.size())).size()))
        canvas.write_centred(area.row(row++), line, status.role);
    for (const std::string& line : notes) canvas.write_centred(area.row(row++), line, note.role);
}

std::string piece_caption(const Game& game, const Moment& moment) {
    const std::string piece = concat("Piece ", moment.piece_number, ": ");
    if (const auto* dealt = std::get_if<event::Dealt>(&*moment.event)) {
        return concat(piece, letter(dealt->owner), " goes ", name_of(dealt->direction), " to ",
                      game.name_of(dealt->to), '.');
    }
    if (const auto* returned = std::get_if<event::Returned>(&*moment.event)) {
        return concat(piece, name_of(returned->direction), " and off, back to ", letter(returned->owner),
                      '.');
    }
    return "The stack is full.";
}

}  // namespace

BoardScene::BoardScene(Context& context, const Position& start)
    : context_(context), game_(start.game()), board_(board_for(start)), playback_(context) {}

Time BoardScene::next_frame() const {
    return context_.now + frame_time;
}

std::optional<Time> BoardScene::next_tick() const {
    return playback_.moving() ? std::optional(next_frame()) : std::nullopt;
}

void BoardScene::open_help(const History& history, std::string_view keys) {
    playback_.pause();
    context_.open(make_help(context_, history, keys));
}

void BoardScene::show_animation(View& shown) const {
    const Animation& animation = *playback_.animation();
    const Moment moment = playback_.moment();
    shown.picture = {.moment = moment, .names = shown.picture.names, .mover = animation.mover()};
    shown.status = {concat(letter(animation.mover()), " is moving.")};
    shown.note = {};
    if (!moment.mills.empty())
        shown.status = {concat(letter(animation.mover()), " closes a mill!"), Role::Accent};
    if (!animation.is_cascade()) return;

    const controller::Effects effects = controller::effects_of(animation.events());
    if (moment.toppling) {
        shown.status = {concat("Topple ", moment.topple_number, " of ", effects.topples.size(), ": ",
                               game_.spot_noun, ' ', game_.name_of(*moment.toppling), '.'),
                        Role::Accent};
        shown.note = {piece_caption(game_, moment)};
    } else if (!moment.event) {
        shown.status = {concat("Settled after ", counted(std::ssize(effects.topples), "topple"), '.'),
                        Role::Accent};
        shown.note = {controller::returns_text(effects)};
    }
    if (playback_.paused()) shown.status.text += " Paused.";
    shown.corner = concat("speed: ", context_.settings.get(setting::speed()));
    shown.keys = playback_.keys();
}

void BoardScene::paint(Canvas& canvas) const {
    View shown = view();
    if (playback_.animation() != nullptr) show_animation(shown);

    const Layout layout = lay_out(canvas.size(), board_, has_panel());
    paint_header(canvas, shown.title, shown.corner);
    if (has_panel()) paint_panel(canvas, layout.panel);
    paint_messages(canvas, layout.messages, shown.status, shown.note);
    board_.paint(canvas, layout.board, shown.picture);
    paint_keys(canvas, shown.keys, {{"?", "help"}, {"q", "quit"}});
}

}  // namespace millstack::tui

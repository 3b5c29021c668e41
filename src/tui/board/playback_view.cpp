#include "tui/board/playback_view.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

void show_animation(BoardContent& content, const Playback& playback, const Narrator& narrator) {
    const Animation& animation = *playback.animation();
    content.board = {.moment = playback.moment(),
                     .players = content.board.players,
                     .mover = animation.mover(),
                     .paused = playback.stop().has_value()};
    content.status = narrator.caption(content.board);
    if (content.status.text.empty())
        content.status = {fmt::format("{} is moving.", letter(animation.mover()))};
    if (animation.chain().empty()) return;
    content.chain = &animation.chain();
    content.subtitle = fmt::format("speed: {}", playback.speed_name());
}

/// Shows the position after `played` moves.
void show_position(BoardContent& content, const History& history, int played, const Narrator& narrator) {
    const PlayerCards players = content.board.players;
    content.board = view_model_of(history.positions()[played]);
    content.board.players = players;
    if (played == 0) {
        content.status = {"This is where the game began.", Role::Strong};
        return;
    }
    mark_last_move(content.board, history, played);
    const int last = played - 1;
    const std::string which =
        played == history.length() ? "The latest move" : fmt::format("Move {}", move_number(history, last));
    content.status = {fmt::format("{}: {} played {}.", which, letter(history.positions()[last].to_move()),
                                  move_text(history.game(), history.moves()[last])),
                      Role::Strong, narrator.account(history.events_of_move(last))};
}

TimelineMark timeline_mark(const Playback& playback) {
    const History& history = playback.timeline().history();
    const int shown = playback.moves_shown().value();
    TimelineMark mark{.heading = playback.left_new_move() ? "LOOKING BACK" : "PAUSED",
                      .place = shown == 0 ? "start" : fmt::format("move {}", move_number(history, shown - 1)),
                      .moves_shown = shown,
                      .moves = history.length(),
                      .remark = {"Enter: back to the game", Role::Faint}};
    if (playback.game_moved_on()) {
        const Side mover = history.positions()[history.length() - 1].to_move();
        mark.remark = {fmt::format("{} has moved: press Enter", letter(mover)), Role::Bad};
    }
    return mark;
}

}  // namespace

void show_playback(BoardContent& content, const Playback& playback, const Narrator& narrator) {
    if (!playback.active()) return;
    content.note = content.tip = content.hint = {};
    if (playback.animation() != nullptr) {
        show_animation(content, playback, narrator);
    } else {
        show_position(content, playback.timeline().history(), playback.stop().value().ply, narrator);
    }
    content.board.looking = playback.looking();
    if (playback.looking()) content.timeline = timeline_mark(playback);
}

}  // namespace millstack::tui

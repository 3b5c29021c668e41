#include "tui/scenes/learn/exercise_board.hpp"

#include "millstack/support/text.hpp"
#include "tui/board/playback_view.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

ExerciseBoard::ExerciseBoard(Scene& owner, Context& context, controller::Referee referee,
                             MatchPresenter::Listener listener)
    : context_(context),
      listener_(std::move(listener)),
      board_(context, referee.match().position()),
      presenter_(context, playback_, std::move(referee), std::bind_front(&ExerciseBoard::on_report, this)),
      overlays_(owner, context, presenter_, playback_) {}

void ExerciseBoard::reset(controller::Referee referee) {
    presenter_.reset(std::move(referee));
    input_.set_enabled(true);
    moves_.scroll_to_end();
    confetti_.stop();
}

void ExerciseBoard::on_report(const controller::Report& report) {
    if (changes_position(report)) {
        moves_.scroll_to_end();
        confetti_.stop();
    }
    listener_(report);
}

KeyTable ExerciseBoard::keys(const Controls& controls, const KeyTable& own_keys) {
    if (has_popup()) return overlays_.popup_keys();
    KeyTable table;
    input_.add_guard_keys(table);
    playback_.add_keys(table, board_.narrator());
    table.append(own_keys);
    KeyTable changing;
    add_exercise_keys(changing, controls);
    table.append(changing, !playback_.looking());
    playback_.add_rewind_keys(table, board_.narrator());
    if (lists_moves_ && has_panel()) moves_.add_keys(table, match().history());
    overlays_.add_keys(table, [controls] {
        return BoardOverlays::Choices{{"Start again", controls.restart},
                                      {controls.next_label, controls.next}};
    });
    return table;
}

void ExerciseBoard::add_exercise_keys(KeyTable& keys, const Controls& controls) {
    const auto paste = [this](const Input& input) {
        if (const auto rest = input_.play_paste(read_paste(input, &match()), MoveInput::PasteLimit::OneMove))
            offer_paste(context_, *rest);
    };
    const auto reveal = [this, controls] {
        if (controls.failed) controls.restart();
        input_.suggest(controls.reveal());
    };
    keys.add(Key::Enter, controls.next).when(controls.solved && !is_animating()).bar("go on");
    keys.add(Key::Enter, controls.restart).when(controls.failed && !is_animating()).bar("try again");
    input_.add_keys(keys);
    input_.add_preview_key(keys);
    keys.add(Key::Paste, paste);
    const bool in_bar = !playback_.takes_keys();  // They would tell how a cascade ends.
    keys.add('i', reveal)
        .when(input_.accepts_moves() || controls.failed)
        .bar(in_bar ? "show me" : "")
        .help("show the move");
    keys.add('u', controls.restart).bar(in_bar && !controls.failed ? "restart" : "").help("start again");
    keys.add('>', controls.next)
        .bar(in_bar && !controls.solved ? "skip" : "")
        .help(lowercase(controls.next_label));
}

void ExerciseBoard::before_key(const Input& input) {
    input_.before_key(input);
}

void ExerciseBoard::tick() {
    playback_.tick();
    input_.tick();
    presenter_.poll();
    confetti_.tick();
}

std::optional<Time> ExerciseBoard::next_tick() const {
    return controller::sooner(controller::sooner(presenter_.next_tick(), confetti_.next_tick()),
                              input_.next_tick());
}

BoardContent ExerciseBoard::content() const {
    BoardContent content = presenter_.content();
    input_.show(content, overlays_.board_has_focus());
    return content;
}

void ExerciseBoard::paint(Canvas& canvas, BoardContent content,
                          const std::function<void(Rect)>& paint_panel) const {
    show_playback(content, playback_, board_.narrator());
    if (const auto panel = board_.paint(canvas, std::move(content)); panel && paint_panel)
        paint_panel(*panel);
    confetti_.paint(canvas, board_.board_area());
    overlays_.popup().paint(canvas, board_.side_area());
}

}  // namespace millstack::tui

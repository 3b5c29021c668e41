#include "tui/scenes/exercise_scene.hpp"

#include "millstack/support/text.hpp"

namespace millstack::tui {

void ExerciseScene::add_keys(KeyTable& keys) {
    const bool settled = playback_.animation() == nullptr;
    keys.add(Key::Enter, [this] { leave_for_next(); }).when(settled && solved()).bar("go on");
    keys.add(Key::Enter, [this] { restart(); }).when(settled && failed()).bar("try again");
    add_move_keys(keys);
    keys.add('i', [this] { show_right_move(); })
        .when(accepts_moves() || failed())
        .bar("show me")
        .help("show the move");
    keys.add('u', [this] { restart(); }).bar(failed() ? "" : "restart").help("start again");
    keys.add('n', [this] { leave_for_next(); }).bar(solved() ? "" : "skip").help(lowercase(next_label()));
}

std::vector<Popup::Choice> ExerciseScene::menu_choices() {
    return {{"Start again", [this] { restart(); }}, {next_label(), [this] { leave_for_next(); }}};
}

void ExerciseScene::show_right_move() {
    if (failed()) restart();
    suggest(right_move());
}

}  // namespace millstack::tui

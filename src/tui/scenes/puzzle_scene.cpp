#include "millstack/controller/training/puzzle_attempt.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/exercise_scene.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

class PuzzleScene final : public ExerciseScene {
public:
    PuzzleScene(Context& context, const std::vector<engine::Puzzle>& puzzles, int index)
        : ExerciseScene(context, controller::PuzzleAttempt(puzzles[index]).referee()),
          attempt_(puzzles[index]),
          index_(index),
          count_(static_cast<int>(puzzles.size())) {}

private:
    const engine::Puzzle& puzzle() const { return attempt_.puzzle(); }
    bool solved() const override { return attempt_.solved(match()); }
    bool failed() const override { return attempt_.failed(); }
    bool accepts_moves() const override { return !attempt_.failed() && referee_.person_to_move(); }

    void person_moved() override {
        attempt_.judge(match());
        if (!solved()) return;
        if (!attempt_.must_hold()) celebrate(attempt_.solver());
        if (!attempt_.helped()) context_.progress.set(puzzle().id, "solved");
    }

    Move right_move() override { return attempt_.reveal(match()); }
    bool is_last() const { return index_ + 1 == count_; }
    std::string next_label() const override { return is_last() ? "Finish" : "Next puzzle"; }

    void restart() override {
        attempt_ = controller::PuzzleAttempt(puzzle());
        referee_ = attempt_.referee();
        clear_display();
    }

    void leave_for_next() override {
        is_last() ? context_.close() : context_.replace(make_puzzle(context_, game_, index_ + 1));
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.corner = fmt::format("puzzle {} of {}", index_ + 1, count_);
        if (solved()) {
            if (attempt_.must_hold())
                shown.status = {"That holds: with best play it is a draw.", Role::Strong};
            shown.note = {attempt_.helped() ? "Now try it without help: press u."
                          : is_last()       ? "Solved! That was the last puzzle."
                                            : "Solved! Press Enter for the next puzzle.",
                          Role::Good};
        } else if (attempt_.failed()) {
            shown.status = {
                attempt_.must_hold() ? "That loses." : fmt::format("That doesn't win in {}.", puzzle().moves),
                Role::Bad, "Press Enter to try again."};
            shown.note = {attempt_.failure(), Role::Remark};
        } else if (!match().turn().begun()) {
            const std::string task = attempt_.must_hold()
                                         ? "one move holds the draw"
                                         : "win in " + counted(attempt_.moves_left(match()), "move");
            shown.status = {fmt::format("{} to move, and {}.", letter(attempt_.solver()), task),
                            Role::Strong};
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        paint_heading(canvas, area.row(0),
                      fmt::format("{}, {}", goal_of(puzzle()), engine::name_of(puzzle().grade)));
        const std::string moves = counted(puzzle().moves, "move");
        const std::string task =
            attempt_.must_hold()
                ? fmt::format("One move draws. After any other, {} wins within {}.",
                              letter(opponent(attempt_.solver())), moves)
                : fmt::format("Only one first move wins within {} of yours, whatever the defence.", moves);
        const int rows = canvas.write_wrapped(area.without_top(1), task, Role::Text);
        paint_moves(canvas, area.without_top(rows + 2));
    }

    controller::PuzzleAttempt attempt_;
    int index_;
    int count_;
};

}  // namespace

std::string goal_of(const engine::Puzzle& puzzle) {
    return puzzle.goal == engine::Goal::Hold ? "Hold the draw" : fmt::format("Win in {}", puzzle.moves);
}

ScenePtr make_puzzle(Context& context, const Game& game, int index) {
    return std::make_unique<PuzzleScene>(context, engine::puzzles(game), index);
}

}  // namespace millstack::tui

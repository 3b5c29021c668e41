#include "millstack/controller/puzzle_attempt.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

class PuzzleScene final : public MatchScene {
public:
    PuzzleScene(Context& context, const std::vector<engine::Puzzle>& puzzles, int index)
        : MatchScene(context, controller::PuzzleAttempt(puzzles[index]).start()),
          attempt_(puzzles[index]),
          index_(index),
          count_(static_cast<int>(puzzles.size())) {}

    void tick() override {
        MatchScene::tick();
        if (playback_.animation() != nullptr) return;
        if (const auto reply = attempt_.reply(match_)) play(*reply);
    }

private:
    const engine::Puzzle& puzzle() const { return attempt_.puzzle(); }
    bool solved() const { return attempt_.solved(match_); }

    bool accepts_moves() const override {
        return !attempt_.failed() && !match_.outcome() && match_.to_move() == attempt_.solver();
    }

    void moved() override {
        attempt_.judge(match_);
        if (!solved()) return;
        celebrate(attempt_.solver());
        if (!attempt_.helped()) context_.progress.set(puzzle().id, "solved");
    }

    bool command(const Input& input) override {
        const bool enter = input.key == Key::Enter && playback_.animation() == nullptr;
        if (input.letter() == 'n' || (enter && solved())) {
            index_ + 1 < count_ ? context_.replace(make_puzzle(context_, game_, index_ + 1))
                                : context_.close();
        } else if (input.letter() == 'u' || (enter && attempt_.failed())) {
            attempt_ = controller::PuzzleAttempt(puzzle());
            match_ = attempt_.start();
            clear_display();
        } else if (input.letter() == 'i' && accepts_moves()) {
            suggest(attempt_.reveal(match_));
        } else {
            return false;
        }
        return true;
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.title = concat("Win in ", puzzle().moves, ", ", controller::game_title(puzzle().position));
        shown.corner = concat("puzzle ", index_ + 1, " of ", count_);
        if (solved()) {
            shown.note = {attempt_.helped() ? "Now try it without help: press u."
                                            : "Solved! Press Enter for the next puzzle.",
                          Role::Good};
            shown.keys = {{"enter", "next", Key::Enter}, {"u", "again"}, {"w", "watch again"}};
        } else if (attempt_.failed()) {
            shown.status = {concat("That doesn't win in ", puzzle().moves, '.'), Role::Bad};
            shown.note = {"Press Enter to try again."};
            shown.keys = {{"enter", "try again", Key::Enter}, {"n", "next"}};
        } else {
            if (!match_.turn().begun())
                shown.status.text = concat(letter(attempt_.solver()), " to move, and win in ",
                                           counted(attempt_.moves_left(match_), "move"), '.');
            shown.keys.insert(shown.keys.end(), {{"u", "restart"}, {"i", "show"}, {"n", "next"}});
        }
        shown.keys.emplace_back("esc", "list", Key::Escape);
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        paint_heading(canvas, area.row(0),
                      concat("Puzzle ", index_ + 1, ", ", engine::name_of(puzzle().grade)));
        const int rows =
            canvas.write_wrapped(area.without_top(1),
                                 concat("Only one first move wins within ", counted(puzzle().moves, "move"),
                                        " of yours, whatever the defence."),
                                 Role::Text);
        paint_moves(canvas, area.without_top(rows + 2));
    }

    std::string_view help_page() const override { return "practice-keys"; }

    controller::PuzzleAttempt attempt_;
    int index_;
    int count_;
};

}  // namespace

ScenePtr make_puzzle(Context& context, const Game& game, int index) {
    return std::make_unique<PuzzleScene>(context, engine::puzzles(game), index);
}

}  // namespace millstack::tui

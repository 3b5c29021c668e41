#include "millstack/engine/puzzles.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

class PuzzleScene final : public MatchScene {
public:
    PuzzleScene(Context& context, const std::vector<engine::Puzzle>& puzzles, int index)
        : MatchScene(context, match_for(puzzles[index])),
          puzzle_(puzzles[index]),
          index_(index),
          count_(static_cast<int>(puzzles.size())) {}

    void tick() override {
        MatchScene::tick();
        // After a wrong move the defence is played too, since it shows why the move was wrong.
        if (playback_.animation() == nullptr && !match_.outcome() && match_.to_move() != solver()) {
            play(engine::stubborn_reply(match_.position(), moves_left()));
        }
    }

private:
    static controller::Match match_for(const engine::Puzzle& puzzle) {
        PerSide<Player> players{{.name = "Defender"}, {.name = "Defender"}};
        players[puzzle.position.to_move()].name = "You";
        return controller::Match({History(puzzle.position, false), players});
    }

    Side solver() const { return puzzle_.position.to_move(); }
    int moves_left() const { return puzzle_.moves - (match_.history().length() + 1) / 2; }
    bool solved() const { return !failed_ && match_.outcome(); }

    bool accepts_moves() const override {
        return !failed_ && !match_.outcome() && match_.to_move() == solver();
    }

    void moved() override {
        const History& history = match_.history();
        failed_ = !engine::wins_within(history.positions()[history.length() - 1], history.moves().back(),
                                       moves_left() + 1);
        if (!solved()) return;
        celebrate(solver());
        if (!helped_) context_.solved_puzzles.set(puzzle_.id, "solved");
    }

    bool command(const Input& input) override {
        const bool enter = input.key == Key::Enter && playback_.animation() == nullptr;
        if (input.letter() == 'n' || (enter && solved())) {
            index_ + 1 < count_ ? context_.replace(make_puzzle(context_, game_, index_ + 1))
                                : context_.close();
        } else if (input.letter() == 'u' || (enter && failed_)) {
            match_ = match_for(puzzle_);
            failed_ = helped_ = false;
            clear_display();
        } else if (input.letter() == 'i' && accepts_moves()) {
            suggested_ = spots_of(engine::winning_moves(match_.position(), moves_left()).front());
            helped_ = true;
        } else {
            return false;
        }
        return true;
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.title = concat("Win in ", puzzle_.moves, ", ", controller::game_title(puzzle_.position));
        shown.corner = concat("puzzle ", index_ + 1, " of ", count_);
        if (solved()) {
            shown.note = {
                helped_ ? "Now try it without help: press u." : "Solved! Press Enter for the next puzzle.",
                Role::Good};
            shown.keys = {{"enter", "next", Key::Enter}, {"u", "again"}, {"w", "watch again"}};
        } else if (failed_) {
            shown.status = {concat("That doesn't win in ", puzzle_.moves, '.'), Role::Bad};
            shown.note = {"Press Enter to try again."};
            shown.keys = {{"enter", "try again", Key::Enter}, {"n", "next"}};
        } else {
            if (!match_.turn().begun())
                shown.status.text =
                    concat(letter(solver()), " to move, and win in ", counted(moves_left(), "move"), '.');
            shown.keys.insert(shown.keys.end(), {{"u", "restart"}, {"i", "show"}, {"n", "next"}});
        }
        shown.keys.emplace_back("esc", "list", Key::Escape);
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        paint_heading(canvas, area.row(0),
                      concat("Puzzle ", index_ + 1, ", ", engine::name_of(puzzle_.grade)));
        const int rows =
            canvas.write_wrapped(area.without_top(1),
                                 concat("Only one first move wins within ", counted(puzzle_.moves, "move"),
                                        " of yours, whatever the defence."),
                                 Role::Text);
        paint_moves(canvas, area.without_top(rows + 2));
    }

    std::string_view help_page() const override { return "practice-keys"; }

    engine::Puzzle puzzle_;
    int index_;
    int count_;
    bool failed_ = false;
    bool helped_ = false;
};

}  // namespace

ScenePtr make_puzzle(Context& context, const Game& game, int index) {
    return std::make_unique<PuzzleScene>(context, engine::puzzles(game), index);
}

}  // namespace millstack::tui

#include "millstack/controller/training/lesson_attempt.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/exercise_scene.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

class LessonScene final : public ExerciseScene {
public:
    LessonScene(Context& context, controller::LessonAttempt attempt, int index, int count)
        : ExerciseScene(context, attempt.first_page()),
          attempt_(std::move(attempt)),
          index_(index),
          count_(count) {}

    KeyTable keys() override {
        if (!reading_first()) return MatchScene::keys();
        KeyTable table;
        table.add(confirm_keys(), [this] { read_ = true; }).bar("show board");
        context_.add_back_key(table);
        context_.add_quit_key(table);
        return table;
    }

    void tick() override {
        MatchScene::tick();
        if (playback_.animation() == nullptr && attempt_.task_done(match())) go_on();
    }

    void paint(Canvas& canvas) const override {
        if (!reading_first()) return MatchScene::paint(canvas);
        paint_header(canvas, lesson().title, progress());
        const Rect body = body_of(canvas.size()).inset(1, 1);
        paint_panel(canvas, body.centred({std::min(body.width, 50), std::min(body.height, 12)}));
    }

private:
    const controller::Lesson& lesson() const { return attempt_.lesson(); }
    const controller::LessonPage& page() const { return attempt_.page(); }
    bool is_last_lesson() const { return index_ + 1 == count_; }

    /// "lesson 2 of 5 ■■··", with a mark for each page.
    std::string progress() const {
        std::string text = fmt::format("lesson {} of {} ", index_ + 1, count_);
        for (int number = 0; number < std::ssize(lesson().pages); ++number)
            text += number <= attempt_.page_number() ? "■" : "·";
        return text;
    }

    /// Without a panel, the text of each page is shown before its board.
    bool reading_first() const { return !has_panel() && !read_; }

    bool accepts_moves() const override { return attempt_.wants_move(match()); }
    bool lists_moves() const override { return false; }

    void add_keys(KeyTable& keys) override {
        const bool reading = page().task.empty();
        keys.add(confirm_keys(), [this] { go_on(); }).when(reading).bar("go on");
        ExerciseScene::add_keys(keys);
    }

    Move right_move() override { return attempt_.reveal(match()); }
    std::string next_label() const override { return is_last_lesson() ? "Play a real game" : "Next lesson"; }
    void restart() override { show_page(attempt_.first_page()); }
    void go_on() { attempt_.on_last_page() ? leave_for_next() : show_page(attempt_.next_page(match())); }

    void show_page(controller::Referee referee) {
        referee_ = std::move(referee);
        read_ = false;
        clear_display();
        if (!attempt_.on_last_page()) return;
        if (is_last_lesson()) celebrate(attempt_.learner());
        context_.progress.set(lesson().id, "done");
    }

    void leave_for_next() override {
        context_.replace(is_last_lesson() ? make_setup(context_, game_)
                                          : make_lesson(context_, game_, index_ + 1));
    }

    void person_moved() override { attempt_.judge(referee_, context_.now); }

    /// Only a wrong move is ever taken back here.
    void reported(const controller::Report& report) override {
        if (!std::holds_alternative<controller::report::Jumped>(report)) return;
        note_ = {"Not that one. Try the marked move.", Note::Kind::Refusal};
        suggest(right_move());
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.title = fmt::format("{}, {}", lesson().title, game_.title);
        shown.corner = progress();
        if (page().task.empty()) {
            const char* next = !attempt_.on_last_page() ? "go on"
                               : is_last_lesson()       ? "play a real game"
                                                        : "start the next lesson";
            shown.note = {fmt::format("Press Enter to {}.", next), Role::Strong};
        } else if (match().turn().step() != Step::Take) {
            shown.status = {page().task, Role::Strong};
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        canvas.write_wrapped(area, page().text, Role::Text);
    }

    controller::LessonAttempt attempt_;
    int index_;
    int count_;
    bool read_ = false;
};

}  // namespace

ScenePtr make_lesson(Context& context, const Game& game, int index) {
    const std::vector<controller::Lesson> lessons = controller::lessons(game);
    return std::make_unique<LessonScene>(context, controller::LessonAttempt(lessons[index]), index,
                                         static_cast<int>(lessons.size()));
}

}  // namespace millstack::tui

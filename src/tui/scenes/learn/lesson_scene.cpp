// A lesson: pages of text beside a board, some of which ask for a move.
#include "millstack/controller/training/lesson_attempt.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/learn/exercise_board.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

class LessonScene final : public Scene {
public:
    LessonScene(Context& context, const std::vector<controller::Lesson>& lessons, int index)
        : context_(context),
          attempt_(lessons[index]),
          index_(index),
          count_(static_cast<int>(std::ranges::count(lessons, false, &controller::Lesson::is_extra))),
          board_(*this, context, attempt_.first_page(), std::bind_front(&LessonScene::on_report, this)) {
        board_.hide_move_list();
        begin_task();
    }

    KeyTable keys() override {
        KeyTable table;
        if (shows_text_only()) {
            table.add(confirm_keys(), [this] { text_was_read_ = true; }).bar("show board");
            context_.add_back_key(table);
            context_.add_quit_key(table);
            return table;
        }
        table.add(confirm_keys(), [this] { turn_page(); }).when(page().task.empty()).bar("go on");
        return board_.keys({.next_label = is_last_lesson() ? "Play a real game" : "Next lesson",
                            .restart = [this] { show_page(attempt_.first_page()); },
                            .next = [this] { next_lesson(); },
                            .reveal = [this] { return attempt_.reveal(board_.match()); }},
                           table);
    }

    void before_key(const Input& input) override { board_.before_key(input); }
    std::optional<Time> next_tick() const override { return board_.next_tick(); }

    void tick() override {
        board_.tick();
        if (!board_.is_animating() && attempt_.task_done(board_.match())) turn_page();
    }

    void paint(Canvas& canvas) const override {
        if (!shows_text_only()) return board_.paint(canvas, content());
        paint_header(canvas, lesson().title, progress());
        const Rect body = body_of(canvas.size()).inset(1, 1);
        canvas.write_wrapped(body.centred({std::min(body.width, 50), std::min(body.height, 12)}),
                             context_.settings.side_names(board_.game())
                                 .translate(fmt::format("{} {}", page().text, page().task)),
                             Role::Text);
    }

private:
    const controller::Lesson& lesson() const { return attempt_.lesson(); }
    const controller::LessonPage& page() const { return attempt_.page(); }
    bool is_last_lesson() const { return index_ + 1 >= count_; }

    /// "lesson 2 of 5 ■■··", with a mark for each page.
    std::string progress() const {
        std::string text =
            lesson().is_extra() ? "lesson " : fmt::format("lesson {} of {} ", index_ + 1, count_);
        for (int number = 0; number < std::ssize(lesson().pages); ++number)
            text += number <= attempt_.page_number() ? "■" : "·";
        return text;
    }

    /// Without a side panel, each page shows its text first and then its board.
    bool shows_text_only() const { return !board_.has_panel() && !text_was_read_; }

    void update_input() { board_.input().set_enabled(attempt_.wants_move(board_.match())); }

    /// The cursor begins off the answer, so that Enter alone doesn't do the task.
    void begin_task() {
        update_input();
        board_.input().set_cursor(attempt_.wrong_spot(board_.match(), board_.input().cursor()));
    }

    void turn_page() {
        attempt_.on_last_page() ? next_lesson() : show_page(attempt_.next_page(board_.match()));
    }

    void show_page(controller::Referee referee) {
        board_.reset(std::move(referee));
        begin_task();
        text_was_read_ = false;
        if (!attempt_.on_last_page()) return;
        if (is_last_lesson()) board_.celebrate(attempt_.learner());
        context_.progress.set(lesson().id, "done");
    }

    void next_lesson() {
        if (lesson().is_extra())
            context_.settings.set(setting::variant(board_.game()), lesson().start().variant());
        context_.replace(is_last_lesson() ? make_setup(context_, board_.game())
                                          : make_lesson(context_, board_.game(), index_ + 1));
    }

    void on_report(const controller::Report& report) {
        MatchPresenter& presenter = board_.presenter();
        if (presenter.is_persons_move(report)) attempt_.judge(presenter.referee(), context_.now);
        update_input();
        // In a lesson, an undo means that judge() has taken a wrong move back.
        if (!std::holds_alternative<controller::report::Jumped>(report)) return;
        presenter.set_note({"Not that one. Try the marked move.", Note::Kind::Refusal});
        board_.input().suggest(attempt_.reveal(board_.match()));
    }

    BoardContent content() const {
        BoardContent content = board_.content();
        content.title = fmt::format("{}, {}", lesson().title, lesson().start().variant_facts().title);
        content.subtitle = progress();
        content.lead = page().text;
        content.task = page().task;
        if (page().task.empty()) {
            const char* next = !attempt_.on_last_page() ? "go on"
                               : is_last_lesson()       ? "play a real game"
                                                        : "start the next lesson";
            content.note = {fmt::format("Press Enter to {}.", next), Role::Strong};
        }
        return content;
    }

    Context& context_;
    controller::LessonAttempt attempt_;
    int index_;
    int count_;  ///< Without the extra lessons.
    bool text_was_read_ = false;
    ExerciseBoard board_;
};

}  // namespace

ScenePtr make_lesson(Context& context, const Game& game, int index) {
    return std::make_unique<LessonScene>(context, controller::lessons(game), index);
}

}  // namespace millstack::tui

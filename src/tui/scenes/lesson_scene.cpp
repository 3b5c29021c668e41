#include "millstack/controller/lesson.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

class LessonScene final : public MatchScene {
public:
    LessonScene(Context& context, std::vector<controller::Lesson> lessons, int index)
        : MatchScene(context, match_from(*lessons[index].pages.front().position)),
          lessons_(std::move(lessons)),
          index_(index) {}

    void tick() override {
        MatchScene::tick();
        if (answered_ && playback_.animation() == nullptr && !replied_ && !page().reply.empty()) {
            play(records::with_moves(match_.history(), page().reply).moves().back());
            replied_ = true;
        }
        if (answered_ && playback_.animation() == nullptr) turn_to(page_ + 1);
    }

    void paint(Canvas& canvas) const override {
        if (!reading_first()) return MatchScene::paint(canvas);
        paint_header(canvas, lesson().title, progress());
        const Rect body = body_of(canvas.size()).inset(1, 1);
        paint_panel(canvas, body.centred({std::min(body.width, 50), std::min(body.height, 12)}));
        paint_keys(canvas, {{"enter", "show the board", Key::Enter}}, {{"q", "quit"}});
    }

private:
    static controller::Match match_from(const Position& position) {
        return controller::Match({History(position, false), {{.name = "You"}, {.name = "Teacher"}}});
    }

    const controller::Lesson& lesson() const { return lessons_[index_]; }
    const controller::LessonPage& page() const { return lesson().pages[page_]; }
    bool on_last_page() const { return page_ + 1 == std::ssize(lesson().pages); }
    bool is_last_lesson() const { return index_ + 1 == std::ssize(lessons_); }
    std::string progress() const { return concat("lesson ", index_ + 1, " of ", lessons_.size()); }

    /// Without a panel, the text of each page is shown before its board.
    bool reading_first() const { return !has_panel() && !read_; }

    bool accepts_moves() const override { return !page().task.empty() && !answered_ && !reading_first(); }

    void turn_to(int number) {
        page_ = number;
        answered_ = replied_ = read_ = false;
        note_ = {};
        if (page().position) {
            match_ = match_from(*page().position);
            clear_display();
        }
        if (!on_last_page()) return;
        if (is_last_lesson()) celebrate(Side::X);
        context_.progress.set(lesson().id, "done");
    }

    void next_lesson() {
        context_.replace(is_last_lesson() ? make_setup(context_, game_)
                                          : make_lesson(context_, game_, index_ + 1));
    }

    void show_answer() {
        for (const Move& move : match_.position().moves()) {
            if (page().accepts(game_, move)) return suggest(move);
        }
    }

    void moved() override {
        answered_ = page().accepts(game_, match_.history().moves().back());
        if (answered_) return;
        match_.undo();
        clear_display();
        note_ = {"Not that one. Try the marked move.", Role::Bad};
        show_answer();
    }

    bool command(const Input& input) override {
        if (input.confirms() && reading_first()) {
            read_ = true;
        } else if (input.confirms() && page().task.empty()) {
            on_last_page() ? next_lesson() : turn_to(page_ + 1);
        } else if (input.letter() == 'n') {
            next_lesson();
        } else if (input.letter() == 'u') {
            turn_to(0);
        } else if (input.letter() == 'i' && accepts_moves()) {
            show_answer();
        } else {
            return false;
        }
        return true;
    }

    View view() const override {
        View shown = MatchScene::view();
        shown.title = concat(lesson().title, ", ", game_.title);
        shown.corner = progress();
        if (page().task.empty()) {
            const char* next = !on_last_page()    ? "go on"
                               : is_last_lesson() ? "play a real game"
                                                  : "start the next lesson";
            shown.note = {concat("Press Enter to ", next, '.'), Role::Strong};
            shown.keys = {{"enter", "go on", Key::Enter}, {"w", "watch again"}};
        } else {
            if (!match_.turn().begun()) shown.status = {page().task, Role::Strong};
            shown.keys.emplace_back("i", "show me");
        }
        shown.keys.insert(shown.keys.end(), {{"u", "restart"}, {"esc", "menu", Key::Escape}});
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        paint_heading(canvas, area.row(0), lesson().title);
        canvas.write_wrapped(area.without_top(2), page().text, Role::Text);
        Point dot{area.x, area.bottom()};
        for (int number = 0; number < std::ssize(lesson().pages); ++number, dot.x += 2) {
            canvas.put(dot, number <= page_ ? U'■' : U'·', number <= page_ ? Role::Accent : Role::Faint);
        }
    }

    std::string_view help_page() const override { return "practice-keys"; }

    std::vector<controller::Lesson> lessons_;
    int index_;
    int page_ = 0;
    bool read_ = false;
    bool answered_ = false;
    bool replied_ = false;
};

}  // namespace

ScenePtr make_lesson(Context& context, const Game& game, int index) {
    return std::make_unique<LessonScene>(context, controller::lessons(game), index);
}

}  // namespace millstack::tui

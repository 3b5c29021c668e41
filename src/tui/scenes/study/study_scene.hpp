#pragma once

#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/study/analyst.hpp"
#include "millstack/controller/study/study.hpp"
#include "tui/board/tree_list.hpp"
#include "tui/scenes/match_scene.hpp"

namespace millstack::tui {

/// The board for replaying, reviewing and studying. Its referee has a person on both sides, and holds the
/// game up to the study's place: a move on the board takes the study along, and a jump seats a new referee.
class StudyScene final : public MatchScene {
public:
    StudyScene(Context& context, const records::Record& record, const StudyOptions& options);
    ~StudyScene() override;

    void tick() override;
    std::optional<Time> next_tick() const override;
    void tick_unseen() override;
    std::optional<Loss> flush() override;

private:
    using Node = controller::Study::Node;

    const records::MoveTree& tree() const { return study_.tree(); }
    const History& main_line() const { return study_.game().history; }

    /// Whether the player has begun a move. A record may end in the middle of one too.
    bool has_begun_move() const;

    /// Whether the arrows move the cursor, rather than go through the moves.
    bool pointing() const { return cursor_is_out_ || has_begun_move(); }

    /// The review's opinion of the move just played. Null if it has none.
    const engine::Judgement* judgement_here() const;
    const engine::Judgement* error_here() const;

    // study_scene.cpp: the place.
    void reported(const controller::Report& news) override;
    void jump(Node node);
    void step_to(Node next);
    void step_forward();
    void step_back();
    void move_through_list(int rows);
    void toggle_autoplay();
    void watch_line();
    void keep_backup_current();

    // study_opinions.cpp: the engine and the review.
    void consult_engine();
    void toggle_review();
    void keep_review_current();
    void go_to_error(int step);
    void say_none_found(const char* verdict);

    // study_keys.cpp: the keys, the menu, and what leads to other scenes.
    void add_keys(KeyTable& keys) override;
    void add_browsing_keys(KeyTable& keys);
    void add_review_keys(KeyTable& keys);
    void add_viewing_keys(KeyTable& keys) override;
    std::vector<Popup::Choice> menu_choices() override;
    std::string_view menu_help() const override {
        return "the menu: promote a line, edit the position, copy";
    }
    bool accepts_lines() const override { return true; }
    Opener paste_opener() const override { return make_study; }
    void paste_with_annotations(const Input& input);
    void toggle_verdicts();
    void ask_to_delete();
    void edit_comment();
    void play_from_here();
    void try_again();
    void save();

    // study_view.cpp: what is shown.
    View view() const override;
    BoardLayout::Crowding crowding() const override { return BoardLayout::Crowding::Crowded; }
    void paint_panel(Canvas& canvas, Rect area) const override;
    std::string place_text() const;
    std::string last_move_text() const;
    Message browsing_status() const;
    void show_judgement(View& shown, const engine::Judgement& judged) const;
    Rect paint_engine(Canvas& canvas, Rect area, int rows) const;

    controller::Study study_;
    controller::Saver saver_;
    records::StudyBackup backup_;
    int backed_up_revision_ = 0;
    std::filesystem::path suggested_file_;
    mutable TreeList list_;  ///< It keeps its layout from one frame to the next.
    bool cursor_is_out_ = false;

    /// The moves that autoplay has still to show, with the next one last.
    std::vector<Node> autoplay_;
    std::optional<Time> next_move_due_;

    std::optional<controller::Analyst> analyst_;
    std::optional<Node> analysed_;
    controller::Analyst::Findings findings_;  ///< Only the moves that go on with a half-made turn.
    double x_chance_ = 0.5;                   ///< It outlasts a position, so that the bar doesn't flicker.
    bool shows_verdicts_ = false;

    std::optional<controller::Review> review_;
    std::vector<Move> reviewed_moves_;
    std::span<const engine::Judgement> judgements_;
};

}  // namespace millstack::tui

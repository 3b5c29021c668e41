#pragma once

#include <optional>
#include <span>
#include <vector>

#include "millstack/controller/study/reviewer.hpp"
#include "millstack/controller/study/study.hpp"
#include "millstack/controller/training/retry.hpp"
#include "tui/board/board_widget.hpp"

namespace millstack::tui {

/// Runs the review of a study's main line, and shows its judgements. It opens with a summary, which stays
/// until the player goes to another move.
class ReviewPanel {
public:
    /// `own_side` is the player's side, if the record doesn't show which that is.
    ReviewPanel(Context& context, const controller::Study& study, std::optional<Side> own_side)
        : context_(context), study_(study), own_side_(own_side) {}

    bool is_on() const { return reviewer_.has_value(); }
    void toggle();

    /// Reads the judgements again if the engine has learned something. If the main line has changed, the
    /// review restarts, and skips what is known. When it finishes, the player's mistakes are kept as puzzles.
    void tick();

    /// The judgements so far, from the first move.
    std::span<const engine::Judgement> judgements() const { return judgements_; }

    /// The player's own errors.
    std::vector<controller::Mistake> mistakes() const;

    /// Such as "checking 40%". Empty unless the review is running.
    std::string progress_text() const;

    /// The judgement of the study's current move if that is an error and is shown, or else null.
    const engine::Judgement* current_error() const;

    /// Whether that error is one of mistakes().
    bool is_at_own_error() const { return current_error() != nullptr && is_own(current_index()); }

    /// The next error if `step` is 1, or the previous one if it is -1. The player's own come first.
    std::optional<controller::Study::Node> find_error(int step) const;

    /// Has a note explain why no error was found, until the next key. `conclusion` is the text for a review
    /// that has judged every move.
    void report_none_found(std::string conclusion);
    void show_none_found(BoardContent& content) const;
    void before_key() { none_found_.reset(); }

    bool shows_summary() const;

    /// Ends the summary, even if the player stays at the same move.
    void close_summary() { opened_at_.reset(); }

    /// Adds the summary, or else the current move's judgement, and for an error the better move.
    void show(BoardContent& content) const;

    /// Paints the graph, and the table too if there is room or the summary is shown. `height` is that of the
    /// whole side panel. Returns the rest of the area.
    Rect paint(Canvas& canvas, Rect area, int height) const;

private:
    struct NoneFound {
        std::string text;
        bool was_early;  ///< Whether some moves had no verdict yet, so that the text may not be true.
    };

    const History& main_line() const { return study_.game().history; }
    int current_index() const { return study_.tree().ply(study_.node()) - 1; }
    bool has_judged_all() const { return is_on() && std::ssize(judgements_) == main_line().length(); }
    const engine::Judgement* current_judgement() const;
    bool is_own(int index) const;
    std::vector<int> errors_in_order() const;
    void start();
    void keep_puzzles();
    void show_summary(BoardContent& content) const;

    Context& context_;
    const controller::Study& study_;
    std::optional<Side> own_side_;

    std::optional<controller::Reviewer> reviewer_;
    std::vector<Move> reviewed_moves_;
    bool finished_ = false;

    std::vector<engine::Judgement> judgements_;
    std::optional<std::uint64_t> revision_;  ///< Of the knowledge that they were read from.

    std::optional<controller::Study::Node> opened_at_;
    int puzzles_kept_ = 0;
    std::optional<NoneFound> none_found_;
};

}  // namespace millstack::tui

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/study/study.hpp"
#include "tui/board/board_widget.hpp"

namespace millstack::tui {

/// Runs the review of a study's main line, and shows its judgements and their graph.
class ReviewPanel {
public:
    ReviewPanel(Context& context, const controller::Study& study) : context_(context), study_(study) {}

    bool is_on() const { return review_.has_value(); }
    bool is_running() const { return review_ && review_->running(); }
    void toggle();

    /// Collects new judgements. If the main line has changed, the review restarts at the first changed move.
    void tick();

    /// The judgements so far, from the first move.
    std::span<const engine::Judgement> judgements() const { return judgements_; }

    /// Whether the review is on, and has judged every move.
    bool is_complete() const { return is_on() && std::ssize(judgements_) == main_line().length(); }

    /// The judgement of the study's current move, or null. The second returns it only if it is an error.
    const engine::Judgement* current_judgement() const;
    const engine::Judgement* current_error() const;

    /// The next error in the main line if `step` is 1, or the previous one if it is -1.
    std::optional<controller::Study::Node> find_error(int step) const;

    /// Has a note explain why no error was found, until the next key. `conclusion` is the text for a finished
    /// review. If the review is still running, the note goes when it ends.
    void report_none_found(std::string conclusion);
    void show_none_found(BoardContent& content) const;
    void before_key() { none_found_.reset(); }

    /// Adds the current move's judgement, if it has one, and for an error the better move.
    void show(BoardContent& content) const;

    /// Paints who stood better through the game. A click is a Key::OnGraph with a number of moves.
    void paint(Canvas& canvas, Rect area) const;

private:
    struct NoneFound {
        std::string text;
        bool was_early;  ///< Whether the review was still running, so that the text may not be true.
    };

    const History& main_line() const { return study_.game().history; }
    int current_index() const { return study_.tree().ply(study_.node()) - 1; }
    void start(std::vector<engine::Judgement> known);

    Context& context_;
    const controller::Study& study_;
    std::optional<controller::Review> review_;
    std::vector<Move> reviewed_moves_;
    std::optional<NoneFound> none_found_;
    std::span<const engine::Judgement> judgements_;  ///< Points into `review_`.
};

/// Paints the graph of a game of `length` moves, with a vertical line after `played` moves. X's bars rise
/// from the axis, and O's hang from it. On the axis, each column marks its worst error.
void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played);

}  // namespace millstack::tui

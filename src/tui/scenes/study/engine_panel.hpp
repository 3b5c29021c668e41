#pragma once

#include <optional>
#include <vector>

#include "millstack/controller/study/analyst.hpp"
#include "millstack/controller/study/study.hpp"
#include "tui/board/match_presenter.hpp"

namespace millstack::tui {

/// Runs the engine on the study's position, and shows its evaluation and its best lines.
class EnginePanel {
public:
    /// The number of lines that it shows.
    static constexpr int line_count = 3;

    EnginePanel(Context& context, const MatchPresenter& presenter)
        : context_(context), presenter_(presenter) {}

    /// Reads what is known of the position, and starts a new search if `node` has changed.
    void tick(controller::Study::Node node);

    /// Stops an unfinished search. The next tick() starts it again.
    void suspend();

    /// The scored moves that continue the current turn, best first. Empty until the engine has results.
    const std::vector<engine::ScoredMove>& moves() const { return known_.moves; }

    /// Whether each spot on the board is labelled with its score. Showing that switches the engine on.
    bool shows_verdicts() const { return shows_verdicts_; }
    void toggle_verdicts();

    /// Adds the labels on the spots. If there is no note, it may add one on how to read the scores.
    void show(BoardContent& content) const;

    /// The evaluation and the best move in one line, for a window without a side panel. May be empty.
    Message summary() const;

    /// Paints at most `rows` rows, leaving out first the heading and then the lines. Returns the rest of the
    /// area. A click on a line is a Key::OnLine with its index in moves().
    Rect paint(Canvas& canvas, Rect area, int rows) const;

private:
    const controller::Match& match() const { return presenter_.match(); }
    std::string evaluation_text() const;
    std::string depth_text() const;

    Context& context_;
    const MatchPresenter& presenter_;
    std::optional<controller::Analyst> analyst_;
    std::optional<controller::Study::Node> analysed_;
    controller::Analyst::Status status_;
    engine::Assessment known_;  ///< Of the position, or of the moves that continue a turn that has begun.
    double x_chance_ = 0.5;  ///< Kept until the next position has a score, so that the bar doesn't flicker.
    bool shows_verdicts_ = false;
};

}  // namespace millstack::tui

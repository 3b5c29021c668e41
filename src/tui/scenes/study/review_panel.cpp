#include "tui/scenes/study/review_panel.hpp"

#include <algorithm>

#include "millstack/controller/study/verdicts.hpp"
#include "millstack/controller/text/commentary.hpp"
#include "millstack/controller/training/personal_puzzles.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/study/review_charts.hpp"

namespace millstack::tui {

void ReviewPanel::toggle() {
    if (!is_on()) {
        opened_at_ = study_.node();
        return start();
    }
    reviewer_.reset();
    judgements_.clear();
}

void ReviewPanel::start() {
    reviewer_.emplace(main_line(), context_.knowledge, context_.waker);
    reviewed_moves_.assign(main_line().moves().begin(), main_line().moves().end());
    finished_ = false;
    revision_.reset();
}

void ReviewPanel::tick() {
    if (!is_on()) return;
    if (!std::ranges::equal(reviewed_moves_, main_line().moves())) start();
    if (opened_at_ != study_.node()) close_summary();
    const bool has_just_finished = !finished_ && reviewer_->has_finished();
    if (const std::uint64_t revision = context_.knowledge.revision();
        std::exchange(revision_, revision) != revision)
        judgements_ = engine::judgements_of(main_line(), context_.knowledge);
    if (!has_just_finished) return;
    finished_ = true;
    keep_puzzles();
}

void ReviewPanel::keep_puzzles() {
    try {
        puzzles_kept_ += controller::keep_as_puzzles(context_.mistakes, mistakes());
    } catch (const Error& error) {
        context_.warn_once(fail(error));
    }
}

std::vector<controller::Mistake> ReviewPanel::mistakes() const {
    return controller::mistakes_in(study_.game(), judgements_, own_side_);
}

std::string ReviewPanel::progress_text() const {
    if (!is_on() || finished_) return "";
    return has_judged_all() ? fmt::format("checking {:.0f}%", 100 * reviewer_->progress().done) : "judging";
}

bool ReviewPanel::shows_summary() const {
    return is_on() && (opened_at_ == study_.node() || study_.node() == controller::Study::Node::Root);
}

const engine::Judgement* ReviewPanel::current_judgement() const {
    const int index = current_index();
    const bool judged =
        !study_.in_variation() && !shows_summary() && index >= 0 && index < std::ssize(judgements_);
    return judged ? &judgements_[index] : nullptr;
}

const engine::Judgement* ReviewPanel::current_error() const {
    const engine::Judgement* judged = current_judgement();
    return judged != nullptr && judged->is_error() ? judged : nullptr;
}

bool ReviewPanel::is_own(int index) const {
    return controller::is_own_side(study_.game(), own_side_, judgements_[index].mover);
}

std::vector<int> ReviewPanel::errors_in_order() const {
    std::vector<int> errors;
    for (int index = 0; index < std::ssize(judgements_); ++index) {
        if (judgements_[index].is_error()) errors.push_back(index);
    }
    std::stable_partition(errors.begin(), errors.end(), [this](int index) { return is_own(index); });
    return errors;
}

std::optional<controller::Study::Node> ReviewPanel::find_error(int step) const {
    std::vector<int> errors = errors_in_order();
    // In a variation, a backward search begins with the main-line move that the variation follows.
    int here = study_.tree().ply(study_.branching_point()) - (step < 0 && study_.in_variation() ? 0 : 1);
    if (step > 0 && shows_summary()) here = -1;
    if (step < 0 && shows_summary()) ++here;

    auto found = errors.end();
    if (current_error() != nullptr) {
        if (step < 0) std::ranges::reverse(errors);
        found = std::ranges::find(errors, here) + 1;
    } else {
        // From any other move, it is the nearest of the player's own, or else the nearest of the rest.
        const auto distance = [&](int index) { return std::pair(!is_own(index), step * index); };
        std::erase_if(errors, [&](int index) { return step * (index - here) <= 0; });
        found = std::ranges::min_element(errors, {}, distance);
    }
    return found == errors.end() ? std::nullopt : std::optional(study_.main_move(*found + 1));
}

void ReviewPanel::report_none_found(std::string conclusion) {
    none_found_ = {!is_on() ? "Press v to review the game first." : std::move(conclusion),
                   is_on() && !has_judged_all()};
}

void ReviewPanel::show_none_found(BoardContent& content) const {
    if (!none_found_ || (none_found_->was_early && has_judged_all())) return;
    content.note = {none_found_->was_early ? "The review is still judging the moves." : none_found_->text,
                    Role::Remark};
}

void ReviewPanel::show_summary(BoardContent& content) const {
    if (!has_judged_all() || judgements_.empty()) return;
    const std::optional<int> index = turning_point(judgements_);
    content.status = {"Neither side made an error.", Role::Strong};
    if (index) {
        const engine::Judgement& judged = judgements_[*index];
        content.status = {fmt::format("Turning point: {}{}", numbered_move_label(main_line(), *index),
                                      mark_of(judged.verdict)),
                          Role::Strong};
        content.note = {
            controller::swing_text(main_line().game(), judged, controller::Wording(study_.game().players)),
            Role::Text};
    }
    if (puzzles_kept_ > 0) {
        content.note.details =
            fmt::format("Puzzles now has {} from this game.", in_words(puzzles_kept_, "mistake"));
    }
    // Without the panel, there is no table.
    if (!context_.window.holds(panel_window)) content.note = {controller::accuracy_text(judgements_)};
}

void ReviewPanel::show(BoardContent& content) const {
    if (shows_summary()) return show_summary(content);
    const engine::Judgement* judged = current_judgement();
    if (judged == nullptr) return;
    const std::string mark(mark_of(judged->verdict));
    const std::string move = numbered_move_label(main_line(), current_index()) + mark;
    const std::string swing =
        controller::swing_text(main_line().game(), *judged, controller::Wording(study_.game().players));
    if (!judged->is_error()) {
        content.status = {fmt::format("{}: {} move.", move, name_of(judged->verdict)), Role::Strong, swing};
        return;
    }
    content.status = {fmt::format("{} {}. Better was {}.", move, capitalised(name_of(judged->verdict)),
                                  move_text(main_line().game(), judged->best)),
                      Role::Bad};
    content.board.correction = {judged->mover, mark, judged->best};
    const controller::Explanation why =
        controller::explanation_of(main_line().positions()[current_index()], *judged);
    if (context_.window.holds(panel_window)) {
        content.note = {std::string(trim(fmt::format("{} {}", swing, why.allowed))), Role::Text, why.better};
    } else {
        const bool fits_one_row = !why.allowed.empty() && width_of(why.allowed) < context_.window.width - 2;
        content.note = {fits_one_row ? why.allowed : "Press y to see what it allowed."};
    }
}

Rect ReviewPanel::paint(Canvas& canvas, Rect area, int height) const {
    constexpr int tall_panel = 32;
    if (shows_summary() || height >= tall_panel) {
        paint_review_table(canvas, area, judgements_);
        area = area.without_top(review_table_rows + 1);
    }
    const int graph_rows = height >= tall_panel + 4 ? 7 : 5;
    paint_review_graph(canvas, area.top_rows(graph_rows), judgements_, main_line().length(),
                       study_.tree().ply(study_.branching_point()));
    return area.without_top(graph_rows);
}

}  // namespace millstack::tui

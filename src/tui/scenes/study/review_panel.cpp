#include "tui/scenes/study/review_panel.hpp"

#include <algorithm>
#include <cmath>

#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"

namespace millstack::tui {
namespace {

/// Paints a bar from the middle of `column`, up for X or down for O, to the nearest half row.
void paint_bar(Canvas& canvas, Rect column, double x_chance) {
    const int reach = column.height / 2;
    const Side leader = x_chance >= 0.5 ? Side::X : Side::O;
    const int halves = static_cast<int>(std::lround(std::abs(x_chance - 0.5) * 4 * reach));
    for (int row = 0; row * 2 < halves; ++row) {
        const char32_t half = leader == Side::X ? U'▄' : U'▀';
        const int y = leader == Side::X ? column.y + reach - 1 - row : column.y + reach + 1 + row;
        canvas.put({column.x, y}, halves - row * 2 > 1 ? U'█' : half, ink_of(leader));
    }
}

/// A sign of one cell for a verdict. Question marks are avoided, since two neighbours would read as "??".
char32_t sign_of(engine::Verdict verdict) {
    return std::u32string_view(U"──·•×")[static_cast<int>(verdict)];
}

void paint_legend(Canvas& canvas, Rect row) {
    using enum engine::Verdict;
    Point next{row.x, row.y};
    const bool roomy = row.width >= 34;
    for (const engine::Verdict verdict : {Inaccuracy, Mistake, Blunder}) {
        const std::string_view name = roomy || verdict != Inaccuracy ? name_of(verdict) : mark_of(verdict);
        canvas.put(next, sign_of(verdict), Role::Strong);
        next = canvas.write(next + Point{2, 0}, name, Role::Faint) + Point{roomy ? 2 : 1, 0};
    }
}

}  // namespace

void paint_review_graph(Canvas& canvas, Rect area, std::span<const engine::Judgement> judgements, int length,
                        int played) {
    paint_legend(canvas, area.row(0));
    const Rect plot = area.without_top(1).without_left(2);
    canvas.put({area.x, plot.y}, canvas.sides().initial(Side::X), ink_of(Side::X));
    canvas.put({area.x, plot.bottom()}, canvas.sides().initial(Side::O), ink_of(Side::O));
    canvas.fill(plot.row(plot.height / 2), U'─', Role::Grid);
    if (length == 0) return;

    for (int x = 0; x < plot.width; ++x) {
        // A column stands for several moves of a long game, or for part of one move of a short one.
        const int first = x * length / plot.width;
        const int end = std::max((x + 1) * length / plot.width, first + 1);
        const bool begins_move = x == 0 || (x - 1) * length / plot.width < first;
        const Rect column{plot.x + x, plot.y, 1, plot.height};
        const bool is_here = begins_move && played > first && played <= end;
        if (is_here) canvas.fill(column, U'│', Role::Strong);

        int shown = end - 1;
        if (end <= std::ssize(judgements)) {
            // The column shows its worst error, or else its last move.
            for (int index = end - 1; index >= first; --index) {
                if (judgements[index].is_error() && judgements[index].verdict > judgements[shown].verdict)
                    shown = index;
            }
            const engine::Judgement& judged = judgements[shown];
            paint_bar(canvas, column, judged.x_chance());
            if (begins_move && judged.is_error())
                canvas.put(column.centre(), sign_of(judged.verdict), ink_of(judged.mover));
        }
        canvas.on_click(column, {.key = Key::OnGraph, .item = shown + 1});
    }
}

void ReviewPanel::toggle() {
    if (!is_on()) return start({});
    judgements_ = {};
    review_.reset();
}

void ReviewPanel::start(std::vector<engine::Judgement> known) {
    judgements_ = {};
    review_.emplace(main_line(), std::move(known), context_.waker);
    reviewed_moves_.assign(main_line().moves().begin(), main_line().moves().end());
}

void ReviewPanel::tick() {
    if (!is_on()) return;
    if (!std::ranges::equal(reviewed_moves_, main_line().moves())) {
        const auto same =
            std::ranges::mismatch(reviewed_moves_, main_line().moves()).in1 - reviewed_moves_.begin();
        start({judgements_.begin(), judgements_.begin() + std::min(same, std::ssize(judgements_))});
    }
    judgements_ = review_->judgements();
}

const engine::Judgement* ReviewPanel::current_judgement() const {
    const int index = current_index();
    const bool judged = !study_.in_variation() && index >= 0 && index < std::ssize(judgements_);
    return judged ? &judgements_[index] : nullptr;
}

const engine::Judgement* ReviewPanel::current_error() const {
    const engine::Judgement* judged = current_judgement();
    return judged != nullptr && judged->is_error() ? judged : nullptr;
}

std::optional<controller::Study::Node> ReviewPanel::find_error(int step) const {
    // In a variation, a backward search begins with the main-line move that the variation follows.
    const int here = study_.tree().ply(study_.branching_point()) - 1;
    const int first = step < 0 && study_.in_variation() ? here : here + step;
    for (int index = first; index >= 0 && index < std::ssize(judgements_); index += step) {
        if (judgements_[index].is_error()) return study_.main_move(index + 1);
    }
    return std::nullopt;
}

void ReviewPanel::report_none_found(std::string conclusion) {
    none_found_ = {!is_on() ? "Press v to review the game first." : std::move(conclusion), is_running()};
}

void ReviewPanel::show_none_found(BoardContent& content) const {
    if (!none_found_ || (none_found_->was_early && !is_running())) return;
    content.note = {none_found_->was_early ? "The review is still judging the moves." : none_found_->text,
                    Role::Remark};
}

void ReviewPanel::show(BoardContent& content) const {
    const engine::Judgement* judged = current_judgement();
    if (judged == nullptr) return;
    const bool has_panel = context_.window.holds(panel_window);
    const std::string mark(mark_of(judged->verdict));
    const std::string move = numbered_move_label(main_line(), current_index()) + mark;
    const std::string swing = controller::swing_text(*judged);
    if (!judged->is_error()) {
        // The engine's bar already says who stands better, and from a deeper search.
        const bool bar_says_it =
            has_panel && context_.settings.engine() && !controller::was_far_behind(*judged);
        content.status = {fmt::format("{}: {} move.", move, name_of(judged->verdict)), Role::Strong,
                          bar_says_it ? "" : swing};
        return;
    }
    content.status = {fmt::format("{} {}. Better was {}.", move, capitalised(name_of(judged->verdict)),
                                  move_text(main_line().game(), judged->best)),
                      Role::Bad};
    content.board.correction = {judged->mover, mark, judged->best};
    const controller::Explanation why =
        controller::explanation_of(main_line().positions()[current_index()], *judged);
    if (has_panel) {
        content.note = {std::string(trim(fmt::format("{} {}", swing, why.allowed))), Role::Text, why.better};
    } else {
        const bool fits_one_row = !why.allowed.empty() && width_of(why.allowed) < context_.window.width - 2;
        content.note = {fits_one_row ? why.allowed : "Press y to see what it allowed."};
    }
}

void ReviewPanel::paint(Canvas& canvas, Rect area) const {
    paint_review_graph(canvas, area, judgements_, main_line().length(),
                       study_.tree().ply(study_.branching_point()));
}

}  // namespace millstack::tui

#include "tui/scenes/study/engine_panel.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

/// Fills the row with X's colour in proportion to X's chance of winning, and the rest with O's.
void paint_evaluation_bar(Canvas& canvas, Rect row, double x_chance, std::string_view verdict) {
    std::string words = canvas.sides().translate(verdict);
    if (width_of(words) > row.width) words = canvas.sides().abbreviate(verdict);
    // Only a certain win fills the whole bar.
    const int margin = x_chance > 0 && x_chance < 1 ? 1 : 0;
    const int x_cells =
        std::clamp(static_cast<int>(std::lround(x_chance * row.width)), margin, row.width - margin);
    const int start = (row.width - width_of(words)) / 2;
    for (int x = 0; x < row.width; ++x) {
        const Point place{row.x + x, row.y};
        const Side side = x < x_cells ? Side::X : Side::O;
        const bool in_words = x >= start && x - start < std::ssize(words);
        const char32_t filler = side == Side::O && !canvas.mode().colour ? U'·' : U' ';
        canvas.put(place, in_words ? static_cast<char32_t>(words[x - start]) : filler, piece_of(side));
    }
}

void paint_engine_lines(Canvas& canvas, Rect area, const Position& position,
                        std::span<const engine::ScoredMove> moves) {
    for (int index = 0; index < std::min<std::ptrdiff_t>(area.height, std::ssize(moves)); ++index) {
        const Rect row = area.row(index);
        const engine::ScoredMove& scored = moves[index];
        const std::string label =
            canvas.sides().abbreviate(controller::standing_label(scored.score, position.to_move()));
        canvas.write_right(row, label, index == 0 ? Role::Strong : Role::Text);
        Point next{row.x, row.y};
        for (const Move& move : scored.line) {
            const std::string text = move_text(position.game(), move);
            if (next.x + width_of(text) > row.right() - width_of(label)) break;
            next = canvas.write(next, text, next.x == row.x ? Role::Strong : Role::Faint) + Point{1, 0};
        }
        canvas.on_click(row, {.key = Key::OnLine, .item = index});
    }
}

/// Labels each spot that can be chosen next with the score of the best move that uses it.
std::map<Spot, SpotVerdict> spot_verdicts(const Position& position, const Turn& turn,
                                          std::span<const engine::ScoredMove> moves) {
    const Side mover = position.to_move();
    std::map<Spot, SpotVerdict> verdicts;
    for (const engine::ScoredMove& scored : moves) {
        const engine::Verdict verdict = judgement_of(position, scored, moves.front()).verdict;
        const Role fill = verdict == engine::Verdict::Best   ? Role::Option
                          : verdict == engine::Verdict::Good ? Role::Bright
                                                             : Role::Shelf;
        verdicts.try_emplace(turn.choice_in(scored.move),
                             SpotVerdict{controller::standing_label(scored.score, mover),
                                         controller::standing_tag(scored.score, mover), fill});
    }
    return verdicts;
}

}  // namespace

void EnginePanel::tick(controller::Study::Node node) {
    if (!context_.settings.engine() || match().outcome()) {
        if (std::exchange(analysed_, std::nullopt)) analyst_->stop();
        status_ = {};
        known_ = {};
        return;
    }
    if (!analyst_) analyst_.emplace(context_.knowledge, context_.waker);
    if (std::exchange(analysed_, node) != node) analyst_->start(match().history());
    status_ = analyst_->status();
    known_ = context_.knowledge.assessment_of(match().history()).value_or(engine::Assessment());
    controller::keep_to(match().turn(), known_.moves);
    if (moves().empty()) return;
    if (match().turn().begun()) known_.score = moves().front().score;
    const double chance = practical_chance(match().position(), known_.score);
    x_chance_ = match().to_move() == Side::X ? chance : 1 - chance;
}

void EnginePanel::suspend() {
    if (!analyst_ || !status_.searching) return;
    analyst_->stop();
    analysed_.reset();
}

void EnginePanel::toggle_verdicts() {
    shows_verdicts_ = !shows_verdicts_ || !context_.settings.engine();
    if (!context_.settings.engine()) context_.settings.set(setting::engine(), "on");
}

void EnginePanel::show(BoardContent& content) const {
    if (shows_verdicts_) content.board.verdicts = spot_verdicts(match().position(), match().turn(), moves());
    if (!content.note.text.empty() || moves().empty()) return;
    const auto is_number = [](const engine::ScoredMove& scored) {
        return scored.score.kind == engine::Score::Kind::Estimate;
    };
    if (shows_verdicts_ && std::ranges::any_of(moves(), is_number)) {
        content.note = {"Plus is good for X, minus for O.", Role::Faint};
    } else if (known_.score.draw_looms) {
        content.note = {"A draw rule may end the game before it is won.", Role::Faint};
    }
}

Message EnginePanel::summary() const {
    if (moves().empty()) return {};
    return {fmt::format("{}. Best: {}.", evaluation_text(), move_text(match().game(), moves().front().move)),
            Role::Faint};
}

std::string EnginePanel::evaluation_text() const {
    return moves().empty() ? "" : controller::bar_text(match().game(), known_.score, match().to_move());
}

std::string EnginePanel::depth_text() const {
    const engine::Score& best = moves().front().score;
    if (best.looked_up) return " exact";
    if (status_.depth == 0) return "";
    if (status_.searching) return fmt::format(" at depth {}", status_.depth);
    return best.exact_length ? " certain" : fmt::format(" done, depth {}", status_.depth);
}

Rect EnginePanel::paint(Canvas& canvas, Rect area, int rows) const {
    if (!context_.settings.engine()) {
        canvas.write_left(area.row(0), "Engine off (Esc, e)", Role::Faint);
        return area.without_top(1);
    }
    if (rows > line_count + 1) {
        paint_heading(canvas, area.row(0), "Engine");
        if (!moves().empty()) canvas.write_right(area.row(0), depth_text(), Role::Faint);
        area = area.without_top(1);
    }
    if (const auto outcome = match().outcome(); !outcome) {
        paint_evaluation_bar(canvas, area.row(0), x_chance_, evaluation_text());
    } else if (const auto winner = outcome->winner) {
        paint_evaluation_bar(canvas, area.row(0), winner == Side::X ? 1 : 0,
                             fmt::format("{} has won", letter(*winner)));
    } else {
        paint_evaluation_bar(canvas, area.row(0), 0.5, "It is a draw");
    }
    const Rect lines = area.without_top(1).top_rows(std::clamp(rows - 1, 0, line_count));
    paint_engine_lines(canvas, lines, match().position(), moves());
    return area.without_top(1 + lines.height);
}

}  // namespace millstack::tui

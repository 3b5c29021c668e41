// What StudyScene shows.
#include "millstack/controller/study/verdicts.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/engine_panel.hpp"
#include "tui/board/move_list.hpp"
#include "tui/board/review_graph.hpp"
#include "tui/scenes/study/study_scene.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

/// With its heading.
constexpr int least_list_rows = 4;

/// No panel has room for more of a comment.
constexpr std::size_t longest_shown_comment = 1000;

/// Returns what is left above it.
Rect paint_comment(Canvas& canvas, Rect area, std::string_view comment, int most_rows) {
    if (comment.empty() || most_rows < 1) return area;
    std::vector<std::string> lines = wrap(printable(comment, longest_shown_comment), area.width);
    if (std::ssize(lines) > most_rows) {
        lines[most_rows - 1] += fmt::format(" {}", lines[most_rows]);  // Too long now, so it ends in dots.
        lines.resize(most_rows);
    }
    int row = area.height - static_cast<int>(lines.size());
    const Rect above = area.top_rows(row - 1);
    for (const std::string& line : lines) canvas.write_left(area.row(row++), line, Role::Text);
    paint_heading(canvas, area.row(above.height), "Comment");
    return above;
}

}  // namespace

std::string StudyScene::last_move_text() const {
    const History& history = match().history();
    return fmt::format("{}. {}", move_number(history, history.length() - 1),
                       move_label(history, history.length() - 1));
}

std::string StudyScene::place_text() const {
    if (review_ && std::ssize(judgements_) < main_line().length()) {
        return fmt::format("judging {} of {}", move_number(main_line(), static_cast<int>(judgements_.size())),
                           last_move_number(main_line()));
    }
    if (study_.in_variation()) return "variation";
    if (main_line().length() == 0)
        return fmt::format("{} {}", main_line().start().variant(), game_.variant.name);
    return fmt::format("move {} of {}", last_move_number(match().history()), last_move_number(main_line()));
}

Message StudyScene::browsing_status() const {
    const std::string turn = fmt::format("{} to move.", letter(match().to_move()));
    const std::vector<Node> ways = tree().children(study_.node());
    std::vector<std::string> others;
    for (std::size_t way = 1; way < ways.size(); ++way)
        others.push_back(move_text(game_, tree().move(ways[way])));

    std::string outlook = study_.in_variation() ? "The line ends here." : "The record ends here.";
    if (!ways.empty()) outlook = fmt::format("Next is {}.", move_text(game_, tree().move(ways.front())));
    if (!others.empty()) outlook += fmt::format(" Variations: {}.", join(others, ", "));
    if (study_.node() == Node::Root) return {turn, Role::Strong, outlook};
    return {fmt::format("{}{}. {}", last_move_text(), tree().notes(study_.node()).mark, turn), Role::Strong,
            outlook};
}

void StudyScene::show_judgement(View& shown, const engine::Judgement& judged) const {
    const std::string mark(mark_of(judged.verdict));
    const std::string move = fmt::format("{}{}", last_move_text(), mark);
    if (!judged.is_error()) {
        // The bar says who stands better, and from a deeper search.
        const bool bar_says_it =
            has_panel() && context_.settings.engine() && !controller::was_far_behind(judged);
        shown.status = {fmt::format("{}: {} move.", move, name_of(judged.verdict)), Role::Strong,
                        bar_says_it ? "" : controller::swing_text(judged)};
        return;
    }
    const Position& before = main_line().positions()[tree().ply(study_.node()) - 1];
    shown.status = {fmt::format("{} {}. Better was {}.", move, capitalised(name_of(judged.verdict)),
                                move_text(game_, judged.best)),
                    Role::Bad};
    const std::string swing = controller::swing_text(judged);
    const controller::Explanation why = controller::explanation_of(before, judged);
    shown.note = {std::string(trim(fmt::format("{} {}", swing, why.allowed))), Role::Text, why.better};
    if (!has_panel()) {
        // There is one row for it.
        const bool fits = !why.allowed.empty() && width_of(why.allowed) < context_.window.width - 2;
        shown.note = {fits ? why.allowed : "Press w to see what it allowed."};
    }
    if (!shows_verdicts_) shown.picture.correction = {judged.mover, mark, judged.best};
}

BoardScene::View StudyScene::view() const {
    View shown = MatchScene::view();
    Picture& picture = shown.picture;
    const controller::Wording players(study_.game().players);
    shown.title = fmt::format("{}{}", review_ ? "Review, " : "Study, ", game_.title);
    shown.corner = place_text();
    picture.players = picture_of(match().position(), players).players;
    const auto& moves = findings_.analysis.moves;
    if (shows_verdicts_) picture.verdicts = spot_verdicts(match().to_move(), match().turn(), moves);

    const auto outcome = study_.declared_here() ? study_.declared_here() : match().outcome();
    if (!pointing()) {
        picture.cursor.reset();
        picture.outlook.reset();
        if (!typing_.is_pending()) shown.note = {note_.text, note_.role()};
        shown.tip = {};
        if (!match().turn().begun()) shown.status = browsing_status();
        const bool may_judge =
            !match().turn().begun() && note_.kind != Note::Kind::Refusal && !typing_.is_pending();
        if (const engine::Judgement* judged = judgement_here(); judged != nullptr && may_judge)
            show_judgement(shown, *judged);
        if (review_ && study_.node() == Node::Root && std::ssize(judgements_) == main_line().length())
            shown.status.rest = controller::errors_text(judgements_);
    }
    if (outcome && (match().outcome() || !pointing())) {
        picture.mover.reset();
        if (!picture.correction) shown.status = {players.result(*outcome), Role::Strong};
    }
    const auto is_number = [](const engine::ScoredMove& scored) {
        return scored.score.kind == engine::Score::Kind::Estimate;
    };
    if (shows_verdicts_ && shown.note.text.empty() && std::ranges::any_of(moves, is_number))
        shown.note = {"Plus is good for X, minus for O.", Role::Faint};
    if (shown.note.text.empty() && !moves.empty() && moves.front().score.draw_looms)
        shown.note = {"A draw rule may end the game before it is won.", Role::Faint};
    if (has_panel()) return shown;

    if (shown.note.text.empty())
        shown.note = {printable(tree().notes(study_.node()).text(), context_.window.width - 10)};
    if (!moves.empty() && shown.note.text.empty()) {
        shown.note = {
            fmt::format("{}. Best: {}.",
                        capitalised(controller::standing_text(moves.front().score, match().to_move())),
                        move_text(game_, moves.front().move)),
            Role::Faint};
    }
    return shown;
}

/// With few rows it does without its heading, and then without lines. Returns the rest of the area.
Rect StudyScene::paint_engine(Canvas& canvas, Rect area, int rows) const {
    if (!context_.settings.engine()) {
        canvas.write_left(area.row(0), "Engine off (i starts it)", Role::Faint);
        return area.without_top(1);
    }
    const auto& moves = findings_.analysis.moves;
    if (rows > engine_lines + 1) {
        paint_heading(canvas, area.row(0), "Engine");
        if (!moves.empty()) {
            const bool certain = !findings_.searching && moves.front().score.exact_length;
            canvas.write_right(area.row(0),
                               moves.front().score.looked_up ? " exact"
                               : certain
                                   ? " certain"
                                   : fmt::format("{}{}", findings_.searching ? " at depth " : " done, depth ",
                                                 findings_.analysis.depth),
                               Role::Faint);
        }
        area = area.without_top(1);
    }
    if (const auto outcome = match().outcome()) {
        const double x_share = !outcome->winner ? 0.5 : outcome->winner == Side::X ? 1 : 0;
        paint_evaluation_bar(
            canvas, area.row(0), x_share,
            outcome->winner ? fmt::format("{} has won", letter(*outcome->winner)) : "It is a draw");
    } else {
        paint_evaluation_bar(
            canvas, area.row(0), x_chance_,
            moves.empty() ? ""
                          : capitalised(controller::standing_text(moves.front().score, match().to_move())));
    }
    const Rect lines = area.without_top(1).top_rows(std::clamp(rows - 1, 0, engine_lines));
    paint_engine_lines(canvas, lines, match().position(), moves);
    return area.without_top(1 + lines.height);
}

void StudyScene::paint_panel(Canvas& canvas, Rect area) const {
    if (popup_.is_open()) return;
    // The whole panel's height decides, not the area's: that shrinks when a note comes, and the graph would
    // jump.
    const int height = beside_board().height;
    const int gap = height >= 26 ? 1 : 0;
    if (review_) {
        const int rows = height >= 30 ? 8 : 6;
        paint_review_graph(canvas, area.top_rows(rows), judgements_, main_line().length(),
                           tree().ply(study_.branching_point()));
        area = area.without_top(rows + gap);
    }
    const int wanted = engine_lines + (review_ && gap == 0 ? 1 : 2);
    area = paint_engine(canvas, area, std::min(wanted, area.height - least_list_rows - gap)).without_top(gap);
    area = paint_comment(canvas, area, tree().notes(study_.node()).text(),
                         std::min(area.height - least_list_rows - 1, area.height / 2));
    list_.paint(canvas, area, study_, judgements_, pointing() ? Role::Lit : Role::Focus);
}

}  // namespace millstack::tui

// StudyScene's place in the study.
#include "tui/scenes/study/study_scene.hpp"

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::tui {
namespace {

constexpr std::chrono::milliseconds autoplay_pause{600};

/// Further on, the line that a search expects says little about the move that began it.
constexpr std::size_t longest_watched_line = 12;

}  // namespace

StudyScene::StudyScene(Context& context, const records::Record& record, const StudyOptions& options)
    : MatchScene(context, controller::free_board({record.history.prefix(0)})),
      study_(record),
      saver_(options.source),
      backup_(context.archive.back_up_study(game_)),
      suggested_file_(options.file.value_or(fmt::format("{}-study.pgn", game_.id))) {
    jump(options.at_end ? tree().last() : Node::Root);
    cursor_is_out_ = !tree().next(study_.node()) && !record.outcome();
    if (options.review) toggle_review();
}

StudyScene::~StudyScene() {
    if (!study_.is_changed()) {
        backup_.discard();
        return;
    }
    try {
        const std::filesystem::path& file = backup_.keep(study_.record());
        context_.notices.post(
            fmt::format("The study was not saved, so it is kept as {}", printable(file.string())));
    } catch (const Error&) {
        context_.unsaved_games.push_back(study_.record());
    }
}

std::optional<Loss> StudyScene::flush() {
    if (!study_.is_changed()) return std::nullopt;
    return Loss{"The moves and comments that you changed in this study would be lost.",
                {"Save", [this] { save(); }, 's'},
                [this] { study_.mark_saved(); }};
}

void StudyScene::tick() {
    MatchScene::tick();
    if (!autoplay_.empty() && playback_.animation() == nullptr) {
        if (!next_move_due_) next_move_due_ = context_.now + autoplay_pause;
        if (context_.now >= *next_move_due_) {
            std::vector<Node> rest = std::move(autoplay_);
            step_to(rest.back());
            rest.pop_back();
            autoplay_ = std::move(rest);
            next_move_due_.reset();
        }
    }
    keep_backup_current();
    keep_review_current();
    consult_engine();
}

void StudyScene::keep_backup_current() {
    if (!study_.is_changed()) return backup_.discard();
    if (std::exchange(backed_up_revision_, study_.revision()) != study_.revision())
        backup_.update(study_.record());
}

std::optional<Time> StudyScene::next_tick() const {
    if (!autoplay_.empty() && playback_.animation() == nullptr) return next_move_due_.value_or(context_.now);
    return MatchScene::next_tick();
}

/// Nobody is looking, and a game above this one needs the processor.
void StudyScene::tick_unseen() {
    autoplay_.clear();
    if (!analyst_ || !findings_.searching) return;
    analyst_->rest();
    analysed_.reset();
}

void StudyScene::consult_engine() {
    if (!context_.settings.engine() || match().outcome()) {
        if (std::exchange(analysed_, std::nullopt)) analyst_->rest();
        findings_ = {};
        return;
    }
    if (!analyst_) analyst_.emplace(context_.waker);
    if (std::exchange(analysed_, study_.node()) != study_.node()) analyst_->look_at(match().history());
    findings_ = analyst_->findings();
    std::erase_if(findings_.analysis.moves, [this](const engine::ScoredMove& scored) {
        return std::ranges::count(match().turn().candidates(), scored.move) == 0;
    });
    if (findings_.analysis.moves.empty()) return;
    const double chance = winning_chance(findings_.analysis.moves.front().score);
    x_chance_ = match().to_move() == Side::X ? chance : 1 - chance;
}

void StudyScene::reported(const controller::Report& /*news*/) {
    autoplay_.clear();
    try {
        for (const Move& move : match().history().moves().subspan(tree().ply(study_.node())))
            study_.play(move);
    } catch (const Error& error) {
        jump(study_.node());
        note_ = {as_sentence(error.what()), Note::Kind::Refusal};
    }
}

void StudyScene::jump(Node node) {
    study_.go_to(node);
    referee_ = controller::free_board(study_.game_so_far());
    autoplay_.clear();
    clear_display();
}

void StudyScene::step_to(Node next) {
    if (match().outcome()) return;  // A variation that was written without the draw rules may go on past one.
    if (next == tree().last() && study_.game().capture_due) return jump(next);
    study_.go_to(next);
    submit(controller::action::Play{tree().move(next)});
}

void StudyScene::step_forward() {
    autoplay_.clear();
    playback_.finish();
    if (const auto next = tree().next(study_.node())) step_to(*next);
}

bool StudyScene::has_begun_move() const {
    const auto due = study_.game().capture_due;
    const bool is_the_records = due && study_.node() == tree().last() && match().turn().capture_due() == due;
    return match().turn().begun() && !is_the_records;
}

void StudyScene::step_back() {
    jump(has_begun_move() ? study_.node() : tree().parent(study_.node()));
}

void StudyScene::move_through_list(int rows) {
    const std::vector<records::MoveTree::Step> steps = tree().in_reading_order();
    const auto here = std::ranges::find(steps, study_.node(), &records::MoveTree::Step::node);
    const std::ptrdiff_t index =
        std::min((here == steps.end() ? -1 : here - steps.begin()) + rows, std::ssize(steps) - 1);
    jump(index < 0 ? Node::Root : steps[index].node);
}

void StudyScene::toggle_autoplay() {
    if (!autoplay_.empty()) return autoplay_.clear();
    const auto is_end = [this](Node node) { return node == tree().last() || !tree().next(node); };
    if (is_end(study_.node())) jump(Node::Root);
    for (Node node = study_.node(); !is_end(node);) autoplay_.push_back(node = *tree().next(node));
    std::ranges::reverse(autoplay_);
    next_move_due_ = context_.now;
}

/// What the mistake allowed, or else the engine's best line.
void StudyScene::watch_line() {
    std::span<const Move> line;
    if (const engine::Judgement* error = error_here()) line = std::span(error->played_line).subspan(1);
    if (line.empty() && !findings_.analysis.moves.empty()) line = findings_.analysis.moves.front().line;
    if (line.empty()) {
        note_ = {match().outcome() ? "The game is over here."
                                   : "The engine has no line yet. Press i to switch it on or off."};
        return;
    }
    const Node end = study_.lend_line(line.first(std::min(line.size(), longest_watched_line)));
    jump(study_.node());
    for (Node node = end; node != study_.node(); node = tree().parent(node)) autoplay_.push_back(node);
    next_move_due_ = context_.now;
    cursor_is_out_ = false;
}

ScenePtr make_study(Context& context, const records::Record& record, const StudyOptions& options) {
    return std::make_unique<StudyScene>(context, record, options);
}

}  // namespace millstack::tui

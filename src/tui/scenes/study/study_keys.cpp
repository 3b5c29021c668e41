// StudyScene's keys and menu, and what leads from it to other scenes.
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"
#include "tui/scenes/study/study_scene.hpp"

namespace millstack::tui {

void StudyScene::add_keys(KeyTable& keys) {
    const bool begun = has_begun_move();
    const auto put_cursor_away = [this] {
        jump(study_.node());
        cursor_is_out_ = false;
    };
    keys.add(Key::Paste, [this](const Input& input) { paste_with_annotations(input); });
    keys.add(KeySet::characters("iz"), [] {}).when(typing_.is_pending()).as_guard();  // Both set the engine.
    add_browsing_keys(keys);
    keys.begin_section("With the cursor");
    add_move_keys(keys);
    keys.add(Key::Tab, put_cursor_away).when(pointing()).bar(begun ? "" : "list").help("put the cursor away");
    keys.add(KeySet('u') | '[', [this] { step_back(); })
        .bar(pointing() ? "back" : "")
        .help("one move back, forward");
    keys.add(']', [this] { step_forward(); }).help("one move back, forward");
    keys.begin_section(KeyTable::main_section);

    keys.add('m', [this] { jump(study_.branching_point()); })
        .when(study_.in_variation())
        .bar("main line")
        .help("back to the main line");
    add_review_keys(keys);
    keys.add('z', [this] { toggle_verdicts(); })
        .bar(shows_verdicts_ ? "hide" : fmt::format("all {}s", game_.spot_noun))
        .help(fmt::format("a verdict on every {}", game_.spot_noun));
    keys.add('i', [this] { toggle(setting::engine()); }).bar("engine").help("engine on or off");
    keys.add('t', [this] { play_from_here(); }).bar("play on").help("play from here");
    keys.add(KeySet(Key::Delete) | Key::Backspace, [this] { ask_to_delete(); })
        .when(study_.node() != Node::Root)
        .help("delete from this move on");
    keys.add(';', [this] { edit_comment(); }).help("write a comment");
    keys.add('s', [this] { save(); }).bar(study_.is_changed() ? "save" : "").help("save to a file");
}

/// These have the arrows while the cursor is away.
void StudyScene::add_browsing_keys(KeyTable& keys) {
    const bool browsing = !pointing();
    const bool at_error = error_here() != nullptr;
    const auto play_line = [this](const Input& click) {
        // The lines may have changed since they were drawn.
        if (click.item < std::ssize(findings_.analysis.moves))
            submit(controller::action::Play{findings_.analysis.moves[click.item].move});
    };
    const auto take_cursor_out = [this] {
        autoplay_.clear();
        playback_.finish();
        cursor_is_out_ = true;
    };
    // Space and Enter may only be ending a move that was typed.
    const KeySet ending_a_name = typing_.joining_keys(match().turn().step(), context_.now);
    const auto is_free = [&](const KeySet& key) {
        return browsing && !typing_.is_pending() && !ending_a_name.contains(key.inputs.front());
    };

    keys.add(Key::Right, [this] { step_forward(); })
        .when(browsing)
        .bar("next")
        .help("next move, previous move");
    keys.add(Key::Left, [this] { step_back(); })
        .when(browsing)
        .bar(at_error ? "" : "back")
        .help("next move, previous move");
    keys.add((KeySet(Key::Down) | Key::Up).called({"↑↓"}),
             [this](const Input& input) { move_through_list(input.rows_moved(1)); })
        .when(browsing)
        .help("through the list, and into variations");
    keys.add(KeySet(Key::PageUp) | Key::PageDown | Key::WheelUp | Key::WheelDown,
             [this](const Input& input) { move_through_list(input.rows_moved(10)); });
    keys.add(Key::Home, [this] { jump(Node::Root); }).help("the start, the end");
    keys.add(Key::End, [this] { jump(tree().last()); }).help("the start, the end");
    keys.add(KeySet(Key::Enter) | Key::Tab, take_cursor_out)
        .when(is_free(Key::Enter))
        .bar(review_ ? "" : "try a move")
        .help("take the cursor out, to try a move");
    keys.add(' ', [this] { toggle_autoplay(); })
        .when(is_free(' '))
        .bar(autoplay_.empty() ? "" : "pause")
        .help("autoplay on or off");
    keys.add(KeySet(Key::OnItem).called({"click"}),
             [this](const Input& click) { jump(static_cast<Node>(click.item)); })
        .help(has_panel() ? "a move, a line or the graph" : "");
    keys.add(Key::OnStep, [this](const Input& click) { jump(study_.main_move(click.item)); });
    keys.add(Key::OnLine, play_line);
}

void StudyScene::add_review_keys(KeyTable& keys) {
    const bool at_error = error_here() != nullptr && !pointing();
    const bool reviewing = review_ && !pointing();
    keys.begin_section("Review");
    keys.add('v', [this] { toggle_review(); })
        .bar(review_ || pointing() ? "" : "review")
        .help("review on or off");
    keys.add('n', [this] { go_to_error(1); })
        .bar(reviewing ? "next mistake" : "")
        .help("next, previous mistake");
    keys.add('p', [this] { go_to_error(-1); }).help("next, previous mistake");
    keys.add('w', [this] { watch_line(); })
        .bar(at_error ? "why" : "")
        .help("watch what a mistake allowed, or else the engine's line");
    keys.add('r', [this] { try_again(); }).bar(reviewing ? "try again" : "").help("try your mistakes again");
    keys.begin_section(KeyTable::main_section);
}

void StudyScene::add_viewing_keys(KeyTable& keys) {
    playback_.add_speed_keys(keys, !autoplay_.empty(), false);
    keys.add('o', [this] { open_over(make_settings(context_, match().position())); }).help("settings");
}

std::vector<Popup::Choice> StudyScene::menu_choices() {
    autoplay_.clear();
    const auto copy = [this](const char* title, std::string text) {
        open_over(make_copy_page(context_, title, std::move(text)));
    };
    std::vector<Popup::Choice> choices;
    if (study_.in_variation()) choices.push_back({"Promote line", [this] { study_.promote(); }, 'p'});
    if (study_.node() != Node::Root) choices.push_back({"Delete move", [this] { ask_to_delete(); }, 'd'});
    if (error_here() != nullptr) choices.push_back({"Why?", [this] { watch_line(); }, 'w'});
    if (review_) choices.push_back({"Try again", [this] { try_again(); }, 'r'});
    choices.insert(
        choices.end(),
        {{"Comment", [this] { edit_comment(); }, 'c'},
         {context_.settings.engine() ? "Engine off" : "Engine on",
          [this] { context_.settings.cycle(setting::engine(), 1); }, 'i'},
         {review_ ? "Review off" : "Review", [this] { toggle_review(); }, 'v'},
         {"Play from here", [this] { play_from_here(); }, 't'},
         {"Edit position", [this] { open_over(make_editor(context_, match().position())); }, 'e'},
         {"Copy position", [this, copy] { copy("The position", match().position().text()); }, 'y'},
         {"Copy game", [this, copy] { copy("The game", records::record_text(study_.record())); }, 'g'},
         {"Save", [this] { save(); }, 's'}});
    return choices;
}

/// The board takes only the main line of pasted moves, so the rest is added afterwards.
void StudyScene::paste_with_annotations(const Input& input) {
    records::Record before = match().record();
    paste(input);
    if (match().history().length() <= before.history.length()) return;
    const records::Reading pasted = records::play_on(std::move(before), input.text);
    context_.notices.post(pasted.note);
    study_.merge(pasted.record.annotations);
}

void StudyScene::toggle_verdicts() {
    shows_verdicts_ = !shows_verdicts_ || !context_.settings.engine();
    if (!context_.settings.engine()) context_.settings.set(setting::engine(), "on");
}

void StudyScene::ask_to_delete() {
    autoplay_.clear();
    const int after = tree().count_from(study_.node()) - 1;
    const auto erase = [this] {
        study_.erase();
        jump(study_.node());
    };
    popup_.open({"Delete",
                 fmt::format("{}{} will go.", last_move_text(),
                             after > 0 ? fmt::format(" and the {} after it", counted(after, "move")) : ""),
                 {{"Keep", {}, 'n'}, {"Delete", erase, 'y'}}});
}

void StudyScene::edit_comment() {
    const std::string title = study_.node() == Node::Root ? "The start" : last_move_text();
    open_over(make_comment_dialog(context_, title, tree().notes(study_.node()).text(),
                                  [this](std::string_view text) { study_.set_comment(text); }));
}

void StudyScene::play_from_here() {
    if (match().outcome()) {
        note_ = {"The game is over here. Go back a move to play on.", Note::Kind::Refusal};
        return;
    }
    playback_.finish();
    context_.open(make_setup_from(context_, match().record()));
}

void StudyScene::try_again() {
    std::vector<controller::Mistake> mistakes = controller::slips_in(study_.game(), judgements_);
    const auto here = std::ranges::find(mistakes, tree().ply(study_.node()) - 1, &controller::Mistake::index);
    const int first = here == mistakes.end() ? 0 : static_cast<int>(here - mistakes.begin());
    const bool waiting = review_ && review_->running() && error_here() == nullptr;
    if (mistakes.empty() || waiting) return say_none_found("The review found no mistake of yours.");
    playback_.finish();
    context_.open(make_retry(context_, study_.game(), std::move(mistakes), first));
}

void StudyScene::save() {
    const auto save_as = [this](const std::filesystem::path& file) {
        auto saved = saver_.save_as(file, study_.record());
        if (saved) study_.mark_saved();
        return saved;
    };
    open_over(make_save_dialog(
        context_, {"study", suggested_file_, saver_, [this] { return study_.record(); }, save_as}));
}

}  // namespace millstack::tui

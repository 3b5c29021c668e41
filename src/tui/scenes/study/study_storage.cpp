#include "tui/scenes/study/study_storage.hpp"

#include "millstack/support/unicode.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {

StudyStorage::StudyStorage(Context& context, controller::Study& study, const StudyOptions& options)
    : context_(context),
      study_(study),
      saver_(options.source),
      backup_(context.archive.back_up_study(study.game().history.game())),
      suggested_file_(options.file.value_or(fmt::format("{}-study.pgn", study.game().history.game().id))) {}

StudyStorage::~StudyStorage() {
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

void StudyStorage::update_backup() {
    if (!study_.is_changed()) return backup_.discard();
    if (std::exchange(backed_up_revision_, study_.revision()) != study_.revision())
        backup_.update(study_.record());
}

ScenePtr StudyStorage::save_dialog() {
    const auto save = [this](const std::filesystem::path& file) {
        auto saved = saver_.save_as(file, study_.record());
        if (saved) study_.mark_saved();
        return saved;
    };
    return make_save_dialog(context_,
                            {"study", suggested_file_, saver_, [this] { return study_.record(); }, save});
}

}  // namespace millstack::tui

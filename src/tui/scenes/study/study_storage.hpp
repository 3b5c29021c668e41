#pragma once

#include <filesystem>

#include "millstack/controller/study/study.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

/// Saves a study when the player asks, and keeps a backup of unsaved changes in case the program is ended.
class StudyStorage {
public:
    StudyStorage(Context& context, controller::Study& study, const StudyOptions& options);
    StudyStorage(const StudyStorage&) = delete;
    StudyStorage& operator=(const StudyStorage&) = delete;

    /// Keeps the backup if the study has unsaved changes, and says where it is.
    ~StudyStorage();

    void update_backup();
    ScenePtr save_dialog();

private:
    Context& context_;
    controller::Study& study_;
    controller::Saver saver_;
    records::StudyBackup backup_;
    int backed_up_revision_ = 0;
    std::filesystem::path suggested_file_;
};

}  // namespace millstack::tui

// The two dialogs that ask for a file's name: to save a game, and to open one.
#include "millstack/records/reader.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/folder_list.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

/// Asks for a file's name, over a list of the folder.
class FileDialog : public TextDialog {
public:
    KeyTable keys() override {
        KeyTable table = TextDialog::keys();
        table.add(Key::Tab, [this] { go_to(folder_.completed()); }).bar("complete");
        table
            .add(list_keys(),
                 [this](const Input& input) { pick(folder_.step(input.rows_moved(listed_rows))); })
            .bar("choose");
        table.add(Key::OnItem, [this](const Input& click) {
            pick(folder_.select(click.item));
            if (text().ends_with('/')) edited();
        });
        return table;
    }

protected:
    FileDialog(Context& context, Labels labels, std::string suggestion)
        : TextDialog(context, std::move(labels), std::move(suggestion)) {
        folder_.follow(text().substr(0, text().rfind('/') + 1));
    }

    /// Called for Enter, with anything but a folder.
    virtual void accept_file(const std::filesystem::path& file) = 0;

private:
    static constexpr int listed_rows = 8;

    void accept(std::string_view name) final {
        if (name.empty()) return;
        const std::filesystem::path file = controller::typed_path(name);
        std::error_code unknown;
        if (!std::filesystem::is_directory(file, unknown)) return accept_file(file);
        go_to(fmt::format("{}{}", name, name.ends_with('/') ? "" : "/"));
    }

    void go_to(std::string path) {
        // Tab with nothing to add leaves a suggestion, or a file that was chosen from the list, as it is.
        if (path.size() >= text().size() || !text().starts_with(path)) set_text(std::move(path));
        if (!is_suggestion()) edited();
    }

    void pick(std::optional<std::string> path) {
        if (path) set_text(std::move(*path));
    }

    void edited() final { folder_.follow(text()); }
    int extra_rows() const final { return listed_rows + 2; }
    void paint_extra(Canvas& canvas, Rect area) const final { folder_.paint(canvas, area); }

    FolderList folder_;
};

class SaveDialog final : public FileDialog {
public:
    SaveDialog(Context& context, Saving saving)
        : FileDialog(context, {"Save the " + saving.noun, "File name", "save"},
                     saving.saver.own_file().value_or(saving.suggestion).string()),
          saving_(std::move(saving)) {}

    KeyTable keys() override {
        if (!to_replace_) return FileDialog::keys();
        KeyTable table;
        table.add('y', [this] { attempt([this] { save(*std::exchange(to_replace_, std::nullopt)); }); })
            .pinned("yes");
        table.add(KeySet('n') | Key::Escape, [this] { to_replace_.reset(); }).pinned("no");
        table.add(Key::Paste, [] {});
        return table;
    }

private:
    Message advice() const override {
        if (!to_replace_) return {"Open it later from Past games or Study, or with --load.", Role::Faint};
        return {fmt::format("That file {}. {} (y/n)", asked_.state, asked_.question), Role::Remark};
    }

    void accept_file(const std::filesystem::path& file) override {
        const auto question = saving_.saver.question_before_saving(file, saving_.record());
        if (!question) return save(file);
        to_replace_ = file;
        asked_ = *question;
    }

    void save(const std::filesystem::path& file) {
        if (const auto saved = saving_.save(file); !saved) throw Error(saved.error());
        std::error_code unknown;
        context_.notices.post(
            fmt::format("Saved to {}", printable(std::filesystem::absolute(file, unknown).string())));
        context_.close();
    }

    Saving saving_;
    std::optional<std::filesystem::path> to_replace_;
    controller::ReplaceQuestion asked_;
};

class OpenDialog final : public FileDialog {
public:
    OpenDialog(Context& context, Opener opener, std::string folder)
        : FileDialog(context, {"Open a file", "File name", "open"}, folder), opener_(opener) {
        set_text(std::move(folder));  // What is typed goes on with it.
    }

private:
    Message advice() const override {
        return {opener_ == make_opened
                    ? "An unfinished game goes on, and a finished one is replayed. The file stays as it is."
                    : "The file stays as it is, unless you save the study over it.",
                Role::Faint};
    }

    void accept_file(const std::filesystem::path& file) override {
        // Reading a pipe or a terminal would hold the screen for ever.
        std::error_code unknown;
        if (std::filesystem::is_other(file, unknown)) throw Error("That is not an ordinary file.");
        const GameList list{file,
                            std::make_shared<records::Collection>(records::Collection::load(file)),
                            {.guess_game = true}};
        if (list.games->size() > 1) return context_.replace(make_game_list(context_, list, opener_));
        const records::Reading reading = records::read_game(*list.games, list.assumptions);
        context_.notices.post(reading.note);
        context_.replace(opener_(context_, reading.record, {.file = file, .source = reading.source}));
    }

    Opener opener_;
};

}  // namespace

ScenePtr make_save_dialog(Context& context, Saving saving) {
    return std::make_unique<SaveDialog>(context, std::move(saving));
}

ScenePtr make_open_dialog(Context& context, Opener opener, std::string folder) {
    return std::make_unique<OpenDialog>(context, opener, std::move(folder));
}

}  // namespace millstack::tui

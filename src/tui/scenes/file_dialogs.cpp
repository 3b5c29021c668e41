// The two dialogs that ask for a file's name: to save a game, and to open one.
#include "millstack/records/reader.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

class SaveDialog final : public TextDialog {
public:
    SaveDialog(Context& context, controller::Referee& referee)
        : TextDialog(context, {"Save the game", "File name", "save"},
                     referee.saver().own_file().value_or(concat(referee.match().game().id, ".pgn")).string()),
          referee_(referee) {}

    KeyTable keys() override {
        if (!to_replace_) return TextDialog::keys();
        KeyTable table;
        table.add('y', [this] { attempt([this] { save(*std::exchange(to_replace_, std::nullopt)); }); })
            .pinned("replace it");
        table.add(KeySet('n') | Key::Escape, [this] { to_replace_.reset(); }).pinned("keep it");
        return table;
    }

private:
    Message advice() const override {
        if (to_replace_) return {"That file exists. Replace it? (y/n)", Role::Remark};
        return {"Open it later from Past games, or with --load.", Role::Faint};
    }

    void accept(std::string_view name) override {
        if (name.empty()) return;
        const std::filesystem::path file = controller::typed_path(name);
        if (!referee_.saver().would_replace_another(file)) return save(file);
        to_replace_ = file;
    }

    void save(const std::filesystem::path& file) {
        if (const auto failure = referee_.save_as(file, context_.now)) throw Error(*failure);
        std::error_code unknown;
        context_.notices.post(
            concat("Saved to ", printable(std::filesystem::absolute(file, unknown).string())));
        context_.close();
    }

    controller::Referee& referee_;
    std::optional<std::filesystem::path> to_replace_;
};

class OpenDialog final : public TextDialog {
public:
    explicit OpenDialog(Context& context) : TextDialog(context, {"Open a file", "File name", "open"}, "") {}

private:
    Message advice() const override {
        return {"An unfinished game goes on, and a finished one is replayed. The file stays as it is.",
                Role::Faint};
    }

    void accept(std::string_view name) override {
        if (name.empty()) return;
        const std::filesystem::path file = controller::typed_path(name);
        // Reading a pipe or a terminal would hold the screen for ever.
        std::error_code unknown;
        if (std::filesystem::is_other(file, unknown)) throw Error("That is not an ordinary file.");
        const records::Record record = records::load_record(file);
        context_.replace(record.outcome() ? make_replay(context_, record) : make_new_game(context_, record));
    }
};

}  // namespace

ScenePtr make_save_dialog(Context& context, controller::Referee& referee) {
    return std::make_unique<SaveDialog>(context, referee);
}

ScenePtr make_open_dialog(Context& context) {
    return std::make_unique<OpenDialog>(context);
}

}  // namespace millstack::tui

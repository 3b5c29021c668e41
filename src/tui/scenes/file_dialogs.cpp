// The two dialogs that ask for a file's name: to save a game, and to open one.
#include "millstack/records/reader.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {
namespace {

class FileDialog : public Scene {
public:
    bool handle(const Input& input) override {
        if (input.key == Key::Enter && !trim(name_).empty()) {
            accept();
        } else if (input.key == Key::Escape) {
            context_.close();
        } else {
            edit(input);
        }
        return true;
    }

protected:
    FileDialog(Context& context, std::string suggestion) : context_(context), name_(std::move(suggestion)) {}

    virtual void accept() = 0;

    std::filesystem::path file() const { return controller::typed_path(trim(name_)); }

    /// The name, and under it the last failure or else `advice`.
    void paint_dialog(Canvas& canvas, std::string_view title, std::string_view advice,
                      Role role = Role::Faint) const {
        paint_header(canvas, title);
        const Rect inside = paint_card(
            canvas, canvas.whole().centred({std::min(canvas.size().width - 2, 64), 9}), "File name");

        // The end of a long name is the part that is being typed.
        const std::string shown = printable(name_);
        std::string_view tail = shown;
        while (width_of(tail) >= inside.width) take_character(tail);
        canvas.put(canvas.write_left(inside.row(1), tail, suggested_ ? Role::Selected : Role::Strong), U'_',
                   Role::Cursor);
        canvas.write_wrapped(inside.without_top(3), failure_ ? *failure_ : advice,
                             failure_ ? Role::Bad : role);
    }

    Context& context_;
    std::optional<std::string> failure_;

private:
    void edit(const Input& input) {
        constexpr std::size_t longest = 4096;
        if (input.key == Key::Character) {
            if (suggested_) name_.clear();  // Typing replaces a suggestion, as it does a selection.
            if (name_.size() < longest) name_ += input.character;
        } else if (input.key == Key::Backspace) {
            while (!name_.empty() && (name_.back() & 0xC0) == 0x80) name_.pop_back();
            if (!name_.empty()) name_.pop_back();
        }
        suggested_ = false;
    }

    std::string name_;
    bool suggested_ = true;
};

class SaveDialog final : public FileDialog {
public:
    SaveDialog(Context& context, const records::Record& record, controller::Saver& saver)
        : FileDialog(context, saver.own_file().value_or(concat(record.history.game().id, ".pgn")).string()),
          record_(record),
          saver_(saver) {}

    bool handle(const Input& input) override {
        if (!confirming_) return FileDialog::handle(input);
        if (input.letter() == 'y') save();
        confirming_ = input.letter() != 'y' && input.letter() != 'n' && input.key != Key::Escape;
        return true;
    }

    void paint(Canvas& canvas) const override {
        if (confirming_) {
            paint_dialog(canvas, "Save the game", "That file exists. Replace it? (y/n)", Role::Accent);
            paint_keys(canvas, {}, {{"y", "replace it"}, {"n", "keep it"}});
        } else {
            paint_dialog(canvas, "Save the game", "Open it later from Past games, or with --load.");
            paint_keys(canvas, {}, {{"enter", "save", Key::Enter}, {"esc", "cancel", Key::Escape}});
        }
    }

private:
    void accept() override {
        failure_.reset();
        confirming_ = saver_.would_replace_another(file());
        if (!confirming_) save();
    }

    void save() {
        failure_ = saver_.save_as(file(), record_);
        if (failure_) return;
        std::error_code unknown;
        context_.notice = concat("Saved to ", printable(std::filesystem::absolute(file(), unknown).string()));
        context_.close();
    }

    const records::Record& record_;
    controller::Saver& saver_;
    bool confirming_ = false;
};

class OpenDialog final : public FileDialog {
public:
    explicit OpenDialog(Context& context) : FileDialog(context, "") {}

    void paint(Canvas& canvas) const override {
        paint_dialog(canvas, "Open a file",
                     "An unfinished game goes on, and a finished one is replayed. The file stays as it is.");
        paint_keys(canvas, {}, {{"enter", "open", Key::Enter}, {"esc", "cancel", Key::Escape}});
    }

private:
    void accept() override try {
        // Reading a pipe or a terminal would hold the screen for ever.
        std::error_code unknown;
        if (std::filesystem::is_other(file(), unknown)) throw Error("That is not an ordinary file.");
        const records::Record record = records::load_record(file());
        context_.replace(record.outcome() ? make_replay(context_, record) : make_new_game(context_, record));
    } catch (const Error& error) {
        failure_ = error.what();
    }
};

}  // namespace

ScenePtr make_save_dialog(Context& context, const records::Record& record, controller::Saver& saver) {
    return std::make_unique<SaveDialog>(context, record, saver);
}

ScenePtr make_open_dialog(Context& context) {
    return std::make_unique<OpenDialog>(context);
}

}  // namespace millstack::tui
